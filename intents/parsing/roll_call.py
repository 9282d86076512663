"""A whole line of names and their initiative counts."""

from intents.parsing.parts import Line, tagged

_LINKS = ("INITIATIVE", "ROLLED", "BE", "AT", "TO", "MY", "have", "SET", "go", "is_at")


def take_roll_call(line: Line) -> bool:
    """If it is one, its first clause takes all its words."""
    pieces = [piece for clause in line.clauses for piece in clause.core]
    named, counts = tagged(pieces, "CREATURE"), tagged(pieces, "NUMBER")
    is_list = len(tagged(named, "NAMED")) > 2 and not tagged(pieces, "SIGNED", "AT")
    if not (tagged(pieces, "INITIATIVE") or is_list) or not named or len(named) != len(counts):
        return False
    if not all(piece.has("CREATURE", "NUMBER", *_LINKS) for piece in pieces):
        return False
    first = next(clause for clause in line.clauses if clause.core)
    first.intent, first.mood, first.details = "initiative", "declared", pieces
    first.flags.add("states")
    line.clauses[:] = [first]
    return True
