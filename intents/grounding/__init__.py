"""From a clause to the actions that it could mean in this scene."""
