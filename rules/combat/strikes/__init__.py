"""Attack rolls, damage and healing."""
