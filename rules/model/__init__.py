"""The data that the game is made of. Nothing here rolls a die or applies a rule."""
