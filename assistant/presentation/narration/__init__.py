"""Turns events into prose, with the arithmetic beside it."""
