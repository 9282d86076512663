"""People take things back: "...no wait, archer 2"."""

from dataclasses import replace

from intents.gathering.restatements import named_in
from intents.parsing.fitting import fitting
from intents.parsing.parts import Clause, Line, Piece, piece_at, tagged
from intents.parsing.purposes import USES


def correct(old: Clause, new: Clause) -> Clause:
    """The new action, aimed as the old one was unless it says otherwise."""
    same_kind = (old.intent in USES or old.intent == "charge") == (
        new.intent in USES or new.intent == "charge"
    )
    if same_kind and old.intent != "move" and new.intent in USES | {"charge"} and not named_in(new):
        new.details += tagged(old.said, "CREATURE", "PLACE")
    if (
        same_kind
        and new.intent == "attack"
        and old.intent in USES
        and named_in(new)
        and not new.has("WEAPON", "ARMS", "BASIC")
    ):
        return amend(old, new.said)
    if new.subject is None and old.subject:
        new.subject, new.actor = old.subject, new.actor
    return new


def amend(clause: Clause, replacement: list[Piece]) -> Clause:
    """ "...no wait, archer 2": swaps the parts of the same kind."""
    for kinds in (
        ("CREATURE", "PLACE", "UNKNOWN"),
        ("NUMBER",),
        ("CONDITION",),
        ("TYPE",),
        ("UNTIL",),
    ):
        new = tagged(replacement, *kinds)
        old = [
            p
            for p in tagged(clause.core[clause.head :] + clause.details, *kinds)
            if not p.has("POWER")
        ]
        if new and len(old) > 1:
            old = [p for p in old if p.has("ALLY") == new[0].has("ALLY")] or old
        if (
            new
            and not old
            and "states" in clause.flags
            and clause.subject
            and new[0].has("CREATURE")
        ):
            clause.core[clause.core.index(clause.subject)] = clause.subject = new[0]
        elif new and old:
            where = clause.core if old[-1] in clause.core else clause.details
            where[where.index(old[-1])] = new[0]
        elif new:
            clause.details += new
    return clause


def is_cut_short(clause: Clause) -> bool:
    """ "I'm going to shoot--" with nothing said of what or whom."""
    last = piece_at(clause.core, len(clause.core) - 1)
    return (
        clause.ending.startswith("--") and not clause.has("POWER", "NAMED") and not last.has("DEED")
    )


def renumber(clause: Clause, correction: Clause, line: Line) -> bool:
    """ "...raider 1, sorry, 2"."""
    named, number = tagged(clause.said, "NAMED")[-1:], correction.core[0].number
    if len(correction.core) > 1 or not named or not named[0].references[0].numbered:
        return False
    kin = line.roster.kin(named[0].references[0].names[0])
    names = tuple(name for name in kin if line.roster.numbers[name] == number)
    if names:
        named[0].references = (replace(named[0].references[0], names=names, count=1),)
    return bool(names)


def take_one_action(first: Clause, second: Clause, line: Line) -> bool:
    """Whether a turn has room for only one of them."""
    if first.intent not in USES or first.actor is None:
        return True
    costs = [
        {p.power.action for p in fitting(one, first.actor, line).profiles}
        for one in (first, second)
    ]
    return not costs[0].isdisjoint(costs[1])
