"""What a clause that could not be read might mean, to be put to the DM and never acted on."""

from dataclasses import replace

from intents.grounding import effects, maneuvers, moves, uses
from intents.grounding.candidates import Candidate, Context
from intents.parsing.descriptions import fitting
from intents.parsing.parts import Clause, tagged
from intents.readings import Doubt
from rules.model.actions import Use

_STEP = 0.15  # between one kind of guess and the next


def guess(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    """A place suggests a move, an enemy an attack, and a friend some help; or it is a stunt."""
    stunt = maneuvers.improvise(clause, actor, context)
    named = tagged(clause.said, "NAMED", "PLACE")
    kinds = _described(clause, actor, context)
    if named and named[-1].has("PLACE"):
        kinds += [moves.move(clause, actor, context), stunt]
    elif named and named[0].has("ENEMY"):
        attack, *others = _basic_attacks(clause, actor, context)
        kinds += [stunt, attack] if clause.has("PROP") else [attack, stunt]
        kinds += [*others, moves.move(clause, actor, context)]
    elif named:
        helping = maneuvers.maneuver(replace(clause, intent="aid"), actor, context)
        kinds += [helping, moves.move(clause, actor, context), stunt]
    return ranked(kinds or [stunt], clause, context)


def _described(clause: Clause, actor: str, context: Context) -> list[list[Candidate]]:
    described = replace(clause, intent="described")
    if fitting(described, actor, context.line).by not in ("name", "description"):
        return []
    return [[one] for one in _one_of_each(uses.use(described, actor, context))]


def _one_of_each(found: list[Candidate]) -> list[Candidate]:
    by_power: dict[str | None, Candidate] = {}
    for one in sorted(found, key=lambda candidate: candidate.cost):
        by_power.setdefault(getattr(one.value[0], "power", None), one)
    return list(by_power.values())[:2]


def _basic_attacks(clause: Clause, actor: str, context: Context) -> list[list[Candidate]]:
    """The one that suits the target, then the others."""
    suited = uses.use(replace(clause, intent="attack"), actor, context)
    if not suited or not isinstance(action := suited[0].value[0], Use):
        return [suited]
    basics = [power.name for power in context.fight.sheets[actor].powers if power.basic]
    others = [name for name in basics if name != action.power][:1]
    return [suited, *([suited[0].giving(action.but(power=name))] for name in others)]


def guess_number(clause: Clause, context: Context) -> list[Candidate]:
    """A creature and a number: damage, most likely."""
    intents = ["damage", "heal", "temp_hp"]
    intents.sort(
        key=lambda one: not clause.has({"heal": "HEAL", "temp_hp": "TEMP"}.get(one, "DAMAGE"))
    )
    kinds = [effects.hit_points(replace(clause, intent=one), context) for one in intents]
    return ranked([*kinds, effects.set_number(clause, context)], clause, context)


def guess_condition(clause: Clause, context: Context) -> list[Candidate]:
    """A creature and a condition: it ends if the creature has it."""
    kinds = [effects.afflict(clause, context), effects.relieve(clause, context)]
    names = tagged(clause.core, "NAMED")[0].references[0].names
    had = {condition for name in names for condition in context.fight.conditions(name)}
    if any(piece.tags["CONDITION"] in had for piece in tagged(clause.core, "CONDITION")):
        kinds.reverse()
    return ranked(kinds, clause, context)


def ranked(kinds: list[list[Candidate]], clause: Clause, context: Context) -> list[Candidate]:
    """The best of each kind, in the order given."""
    doubt = Doubt("reading", context.line.quote(clause.pieces))
    return [
        replace(min(found, key=lambda one: one.cost), cost=_STEP * rank, doubt=doubt, unsure=True)
        for rank, found in enumerate(filter(None, kinds))
    ]
