"""From the clauses of a line to one clause for each action."""
