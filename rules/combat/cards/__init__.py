"""Powers at work: aiming them, their clauses, their zones and their triggers."""
