"""Charges, grabs and the like; skill checks; stunts."""

from dataclasses import replace
from itertools import takewhile

from intents.grounding import aiming
from intents.grounding.candidates import UNLIKELY, Candidate, Context, Option, only
from intents.grounding.creatures import Seeker
from intents.grounding.dice import told_in
from intents.grounding.places import bands_in
from intents.parsing.parts import Clause, piece_at, tagged, value_of
from intents.parsing.repertoire import repertoire
from rules.model.actions import Charge, Check, Improvise, Maneuver, Move


def charge(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    referee = context.line.scene.referee

    def reach(target: str) -> float:
        return aiming.OUT_OF_REACH * (not referee.can_charge(actor, target))

    seeker = Seeker(context, clause, actor, "enemy", reach, single=True)
    roles = aiming.roles_in(clause, None)
    found = aiming.targets_for(seeker, roles) if roles.targets else seeker.implied() or [Option(())]
    action = Charge(
        actor=actor,
        power=_named_power(clause, actor, context),
        running=clause.has("running_charge", "MOVE:run") or clause.core[clause.head].has("run"),
        told=told_in(clause),
    )
    return [one.giving(action.but(targets=one.value)) for one in found]


def _named_power(clause: Clause, actor: str, context: Context) -> str | None:
    profiles = repertoire(context.fight.sheets[actor], context.line.scene.referee)
    named = {name for piece in tagged(clause.said, "POWER") for name in piece.powers}
    melee = [profile for profile in profiles if profile.name in named]
    return min(melee, key=lambda profile: profile.power.basic).name if melee else None


def maneuver(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    fight = context.fight
    action = Maneuver(actor=actor, do=clause.do, told=told_in(clause))

    def reach(target: str) -> float:
        if clause.intent == "coup_de_grace" and "helpless" in fight.conditions(target):
            return 0.0
        return UNLIKELY * (
            1 + (clause.intent == "coup_de_grace") - fight.are_adjacent(actor, target)
        )

    seeker = Seeker(context, clause, actor, "enemy", reach, single=clause.intent != "mark")
    creatures = [p for p in tagged(clause.said, "CREATURE", "UNKNOWN") if not p.has("I")]
    if clause.intent == "aid":
        enemies = aiming.first_found(seeker, [p for p in creatures if not p.has("ALLY")]).value
        seeker, action = replace(seeker, side="ally"), action.but(others=enemies)
        friends = tagged(creatures, "ALLY")
        found = seeker.find(friends[0]) if friends else seeker.implied()
        return [one.giving(action.but(targets=one.value)) for one in found if one.value != (actor,)]
    as_many = clause.intent == "mark" and (
        clause.has("many")
        or (
            clause.has("them_all", "all_of_them") and not context.line.focus and not context.actions
        )
        or (
            creatures
            and not creatures[0].has("NAMED", "CREATURE:pronoun")
            and creatures[0].has("PLURAL")
        )
    )
    if as_many or (clause.intent == "release" and not tagged(creatures, "NAMED")):
        return only(action)
    roles = aiming.roles_in(clause, None)
    if clause.intent == "mark":
        roles.targets, roles.spare = roles.targets + roles.spare, []
    if clause.intent == "release":
        roles.targets = creatures[:1]
    found = aiming.targets_for(seeker, roles) if roles.targets else seeker.implied()
    return [one.giving(action.but(targets=one.value)) for one in found] or only(action)


def check(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    said = clause.said
    skill = value_of(said, "SKILL")
    limits = [
        piece_at(said, index + 1).number for index, piece in enumerate(said) if piece.has("DC")
    ]
    action = Check(actor=actor, skill=skill, dc=next(iter(limits), None), told=told_in(clause))
    creatures = [
        piece
        for index, piece in enumerate(said)
        if piece.has("CREATURE")
        and not piece.has("I", "CREATURE:self")
        and not piece_at(said, index - 1).has("BESIDE")
    ]
    named = tagged(context.line.pieces, "NAMED")
    if (
        not creatures
        and len(enemies := tagged(named, "ENEMY")) == 1
        and len(context.line.declared) == 1
    ):
        creatures = enemies
    if skill == "stealth":
        return _hiding(action, clause, context)
    if not creatures:
        return only(action)
    seeker = Seeker(context, clause, actor, "ally" if skill == "heal" else "enemy")
    found = seeker.find(creatures[0])
    if len(found) != 1 and not (creatures[0].has("NAMED") or skill == "heal"):
        return only(action)
    return [one.giving(action.but(targets=one.value)) for one in found]


def _hiding(check: Check, clause: Clause, context: Context) -> list[Candidate]:
    """Hiding in another band is a move there first."""
    actor = check.actor or ""
    here, has_moved = context.fight.footings[actor].band, context.last_move(actor)
    return [
        band.giving(check)
        if has_moved or band.value in (None, here)
        else band.giving(Move(actor=actor, band=band.value), check)
        for band in bands_in(clause.said, None, context)
    ]


def improvise(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    """The DM gets the sentence from its verb on, and whoever it is plainly aimed at."""
    line = context.line
    first, *later = line.from_clause(clause)
    run = [
        first,
        *takewhile(lambda one: one.sentence == clause.sentence and one not in line.declared, later),
    ]
    words = [piece for one in run for piece in one.predicate]
    named = tagged(words, "NAMED")
    targets = aiming.first_found(Seeker(context, clause, actor, "enemy"), named).value
    action = Improvise(actor=actor, text=line.quote(words), targets=targets)
    return only(action)
