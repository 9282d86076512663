"""The trained reader: mentions, the model, and what its steps mean in a scene."""
