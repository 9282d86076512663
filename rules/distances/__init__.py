"""The Distances house rules (D1–D17)."""
