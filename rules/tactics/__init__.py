"""Creatures that play themselves."""
