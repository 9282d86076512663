"""Answers questions about the fight, from its state."""
