"""Gives "I use it" and "I'll do that" the action that the line has just spoken of."""

from intents.parsing.parts import Clause, Piece, piece_at, tagged

_NAMING = ("POWER", "HINT", "USAGE", "BREATH", "POTION")
_DESCRIBING = ("TYPE", "SHAPE", "HEAL")


def stands_for(clause: Clause, earlier: list[Clause]) -> str | None:
    """The intent of what "it" is, whose words are added to the clause."""
    verb = piece_at(clause.core, clause.verb)
    is_it = piece_at(clause.core, clause.verb + 1).has("it", "THAT", "this_one", "that_one")
    ends = piece_at(clause.core, clause.verb + 2).has("END", "AT", "TO", "AGAIN")
    if not (is_it and ends and verb.has("USE", "CAST", "ATTACK:thrown", "fire", "drink")):
        return None
    if "bare" in clause.flags:
        return None
    for other in reversed(earlier):
        if other.intent and other.mood == "declared" and "states" not in other.flags:
            return None
        if words := _power_words(other):
            aims = [] if tagged(clause.predicate, "NAMED") else tagged(other.predicate, "NAMED")
            clause.details += [*words, *aims]
            return "described"
        if deed := _deed_named(other):
            return deed
        if verb.has("do") and tagged(other.core, "attack") and "first_person" in other.flags:
            return "attack"
    return None


def _deed_named(clause: Clause) -> str | None:
    deeds = tagged(clause.core, "DEED:second_wind", "DEED:action_point", "DEED:total_defense")
    return deeds[0].tags["DEED"] if len(deeds) == 1 and clause.mood != "negated" else None


def _power_words(clause: Clause) -> list[Piece]:
    if clause.mood == "negated":
        return []
    named = [piece for piece in tagged(clause.core, *_NAMING) if not piece.has("ARMS")]
    is_described = bool(tagged(clause.core, "THING", "POWERWORD"))
    return named or (tagged(clause.core, *_DESCRIBING) if is_described else [])
