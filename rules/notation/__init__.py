"""Reads the text of powers, traits and auras into effects."""
