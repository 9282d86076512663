"""Encounter files, as people write and save them."""
