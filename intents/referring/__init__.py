"""Phrases that stand for creatures, and everyone whom each could fit."""
