"""The story of a saved fight, in formats worth posting."""
