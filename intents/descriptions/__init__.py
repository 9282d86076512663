"""Reads descriptions of an encounter, for `mapless new`."""
