"""The Bands house rules (B1–B24)."""
