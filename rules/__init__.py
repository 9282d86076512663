"""The game: state, actions and dice in; events out. Private to mapless."""
