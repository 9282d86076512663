"""Second thoughts about an attack that is over: "that had cover", "Shield makes that a miss"."""

from itertools import pairwise

from intents.answering.stock_answers import mentions
from intents.grounding.candidates import Candidate, Context, Option, only, rivals
from intents.grounding.effects import about, seeker_for, stated
from intents.parsing.hindsight import HAS_COVER
from intents.parsing.parts import Clause, Piece, piece_at, tagged
from intents.readings import Doubt
from rules.model.actions import Amend
from rules.model.terms import Outcome

_OPPOSITES: dict[Outcome, Outcome] = {"hit": "miss", "miss": "hit", "critical": "hit"}
# After one of these, "I" is the DM and no party to the attack.
_AS_THE_DM = ("forget", "LEAD", "SAY", "GIVE", "rule", "call_it")


def amend(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    action = _verdict(words)
    if action == Amend():
        return []
    attacker, target = _parties(words, action)
    seeker = seeker_for(clause, context)
    by, on = (seeker.find(piece) if piece else [Option(())] for piece in (attacker, target))
    if len(by) > 1 or len(on) > 1:
        # The attack itself will tell which of several it was.
        by, on = (found if len(found) == 1 else [Option(())] for found in (by, on))
    return only(action.but(attacker=next(iter(by[0].value), None), targets=on[0].value))


def _verdict(words: list[Piece]) -> Amend:
    covers = [piece.tags["COVER"] for piece in tagged(words, "COVER")]
    covers += [cover for key, cover in HAS_COVER.items() if tagged(words, key)]
    action = Amend(circumstance=covers[0] if covers else None)
    if signed := tagged(words, "SIGNED"):
        return action.but(bonus=signed[0].number or 0)
    if outcome := _outcome(words):
        return action.but(outcome=outcome)
    numbers = tagged(words, "NUMBER:plain")
    denied = [one for before, one in pairwise(words) if before.has("NOT") and one in numbers]
    denied += [
        one for one, after in pairwise(words) if after.has("WAS", "HEDGE") and one in numbers
    ]
    meant = [piece for piece in numbers if piece not in denied][-1:]
    if not meant:
        return action
    new = meant[0].number or 0
    is_a_roll = meant[0].has("DETERMINED") or tagged(words, "roll", "NATURAL", "to")
    if denied and is_a_roll and not tagged(words, "DAMAGE"):
        return action.but(bonus=new - (denied[0].number or 0))
    # Cover that is blamed for less damage must not turn the hit into a miss.
    return Amend(amount=new)


def _outcome(words: list[Piece]) -> Outcome | None:
    """The last one said. The "hit" of "Pip's hit" and of "to hit" is none."""
    for index in reversed(range(len(words))):
        before, after = piece_at(words, index - 1), piece_at(words, index + 1)
        is_noun = before.has("to", "'s", "MY", "NAMED") or after.has("WAS", "HEDGE", "on")
        if words[index].has("OUTCOME") and not is_noun:
            outcome: Outcome = words[index].tags["OUTCOME"]
            is_denied = tagged(words[max(index - 3, 0) : index], "NOT")
            return _OPPOSITES[outcome] if is_denied else outcome
    return None


def _parties(words: list[Piece], action: Amend) -> tuple[Piece | None, Piece | None]:
    """Who attacked and who was attacked, as far as they are named."""
    attacker = target = None
    for index, piece in enumerate(words):
        before, after = piece_at(words, index - 1), piece_at(words, index + 1)
        if not (piece.has("NAMED") or (piece.has("I", "me") and not after.has(*_AS_THE_DM))):
            continue
        has_the_edge = action.circumstance == "combat advantage" or action.bonus > 0
        attacks = after.has("'s", "ATTACK", "POWER", "OTHERS_POWER", "roll", "DEAL")
        if (attacks and not after.has("SUFFER")) or (
            has_the_edge and not before.has("AT", "COVER")
        ):
            attacker = attacker or piece
        else:
            target = target or piece
    return attacker, target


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
    also = mentions(context.line.text, "ALSO")
    found = about(clause, context, lambda names: [Amend(catches=names, also=also)], caught[0])
    more = tuple(
        name for piece in caught[1:] for name in seeker_for(clause, context).find(piece)[0].value
    )
    return [
        one.giving(*(a.but(catches=(*a.catches, *more)) for a in one.value if isinstance(a, Amend)))
        for one in found
    ]
