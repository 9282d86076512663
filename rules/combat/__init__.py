"""4e combat (C1–C12), the same under any battlefield."""
