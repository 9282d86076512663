"""Second thoughts about an attack that is over: "that had cover", "Shield makes that a miss"."""

from intents.grounding.candidates import Candidate, Context, only, rivals
from intents.grounding.effects import about, seeker_for, stated
from intents.parsing.parts import Clause, piece_at, tagged, value_of
from intents.readings import Doubt
from rules.model.actions import Amend

_OPPOSITES = {"hit": "miss", "miss": "hit", "critical": "hit"}


def amend(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    outcomes = [
        piece
        for index, piece in enumerate(words)
        if piece.has("OUTCOME") and not piece_at(words, index - 1).has("to")
    ]
    outcome = outcomes[-1].tags["OUTCOME"] if outcomes else None
    if outcome and tagged(words, "NOT"):
        outcome = _OPPOSITES[outcome]
    signed, plain = tagged(words, "SIGNED"), tagged(words, "NUMBER:plain")
    action = Amend(
        outcome=None if signed else outcome,
        circumstance=value_of(words, "COVER"),
        bonus=(signed[0].number or 0) if signed else 0,
        amount=plain[0].number if plain and tagged(words, "DAMAGE") else None,
    )
    named = tagged(words, "NAMED")
    if not named:
        return only(action)
    attacks = piece_at(words, words.index(named[0]) + 1).has("'s") or (
        named[0] is words[0] and action.circumstance == "combat advantage"
    )
    if not attacks:
        return about(clause, context, lambda names: [action.but(targets=names)], named[0])
    targets = seeker_for(clause, context).find(named[1])[0].value if named[1:] else ()
    return about(
        clause, context, lambda names: [action.but(attacker=names[0], targets=targets)], named[0]
    )


def interrupt(clause: Clause, context: Context) -> list[Candidate]:
    words, fight = stated(clause), context.fight
    piece = tagged(words, "TRIGGERED")[0]
    owners = context.line.roster.owners.get(piece.powers[0])
    named = [name for one in tagged(words, "NAMED") for name in one.references[0].names]
    just_hit = [
        name
        for name in owners
        if any(name in status.last_targets for status in fight.statuses.values())
    ]
    likely = [name for name in owners if name in named] or just_hit or owners
    users = rivals(likely, Doubt("actor", context.line.quote([piece])))
    return [user.giving(Amend(actor=user.value, power=piece.powers[0])) for user in users]


def area(clause: Clause, context: Context) -> list[Candidate]:
    caught = [piece for piece in tagged(stated(clause), "CREATURE") if not piece.has("it")]
    if not caught:
        return []
    found = about(clause, context, lambda names: [Amend(catches=names)], caught[0])
    more = tuple(
        name for piece in caught[1:] for name in seeker_for(clause, context).find(piece)[0].value
    )
    return [
        one.giving(*(a.but(catches=(*a.catches, *more)) for a in one.value if isinstance(a, Amend)))
        for one in found
    ]
