"""Run a D&D 4th Edition fight without a map, in plain English."""
