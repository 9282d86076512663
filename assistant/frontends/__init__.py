"""Thin skins on a seat."""
