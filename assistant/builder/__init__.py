"""Builds an encounter from descriptions, a line at a time."""
