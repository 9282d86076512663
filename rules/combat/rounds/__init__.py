"""The order of play, and the upkeep of each turn."""
