"""Attacks and other powers: which one, on whom, and with what dice."""

from dataclasses import replace
from typing import cast

from intents.grounding import aiming
from intents.grounding.candidates import (
    RANK_STEP,
    UNLIKELY,
    Candidate,
    Context,
    Option,
    made_of,
    rivals,
)
from intents.grounding.creatures import Seeker
from intents.grounding.dice import told_in
from intents.grounding.maneuvers import improvise
from intents.grounding.places import Course, bands_in, courses, nearer_edge, zone_in
from intents.grounding.targeting import aims
from intents.parsing.fitting import Fit, fitting
from intents.parsing.parts import Clause, Line, tagged, value_of
from intents.parsing.repertoire import Profile, repertoire
from intents.readings import Doubt, Lesson
from rules.model.actions import Use
from rules.model.base import Names

_SPENT = 2.0
_POWERS_OFFERED = 8


def use(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    fit = fitting(clause, actor, context.line)
    may_be_drunk = any(profile.helpful or profile.personal for profile in fit.profiles)
    if clause.intent == "potion" and fit.by == "guess" and not may_be_drunk:
        return improvise(clause, actor, context)  # none is on the sheet, so the DM rules on it
    if not fit.profiles:
        roles = aiming.roles_in(clause, None)
        seeker = Seeker(context, clause, actor, "enemy", single=True)
        found = aiming.targets_for(seeker, roles) if roles.targets else [Option(())]
        return [one.giving(Use(actor=actor, targets=one.value)) for one in found]
    if fit.by in ("basic", "weapon") and all(profile.power.basic for profile in fit.profiles):
        return _basic(clause, actor, fit, context)
    if len(fit.profiles) == 1 and fit.by != "guess":
        return _with_power(clause, actor, fit.profiles[0], context)
    return _with_any(clause, actor, fit, context)


def borrowed(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    """Somebody else's power: its owner is acting out of turn, or the rules will refuse it."""
    line = context.line
    piece = tagged(clause.core, "OTHERS_POWER")[0]
    power = piece.powers[0]
    owners = [name for name in line.roster.owners.get(power) if context.fight.is_up(name)]
    friends = [name for name in owners if not context.fight.are_enemies(actor, name)]
    if "bare" not in clause.flags or not owners:
        seeker = Seeker(context, clause, actor, single=True)
        found = aiming.targets_for(seeker, aiming.roles_in(clause, None))
        doubt = Doubt("power", line.quote([piece]))
        stated = [one.giving(Use(actor=actor, power=power, targets=one.value)) for one in found]
        return (
            stated
            if len(piece.words) > 1 or "cast" in clause.flags
            else [replace(one, doubt=doubt, unsure=True) for one in stated]
        )
    is_clear = piece.has("TRIGGERED") and len(owners) == 1
    found_for = []
    for owner in rivals(
        friends or owners, Doubt("actor", line.quote([piece])), unsure=not is_clear
    ):
        profiles = repertoire(line.roster.sheets[owner.value], line.scene.referee)
        profile = next(profile for profile in profiles if profile.name == power)
        mark_sides(clause, owner.value, line)
        found_for += [
            made_of(one.value, owner, one)
            for one in _with_power(clause, owner.value, profile, context)
        ]
    return found_for


def mark_sides(clause: Clause, actor: str, line: Line) -> None:
    for piece in tagged(clause.said, "NAMED"):
        is_enemy = line.scene.fight.are_enemies(actor, piece.references[0].names[0])
        piece.unmark("ENEMY", "ALLY")
        piece.mark("ENEMY" if is_enemy else "ALLY")


def _with_any(clause: Clause, actor: str, fit: Fit, context: Context) -> list[Candidate]:
    """Several powers fit the words. Only one that is spent, or cannot reach, loses unasked."""
    line = context.line
    head = clause.core[clause.head :][:3]
    doubt = Doubt(
        "power", fit.unknown or line.quote([p for p in head if not p.has("CREATURE", "AT")])
    )
    is_aimed = bool(tagged(clause.said, "CREATURE"))
    found = []
    for rank, profile in enumerate(fit.profiles):
        candidates = _with_power(clause, actor, profile, context, may_ask=False)
        least = min((one.cost for one in candidates), default=0.0)
        cost = RANK_STEP * rank + _SPENT * line.scene.referee.is_spent(actor, profile.power)
        for place, one in enumerate(candidates):
            action = cast("Use", one.value[0])
            misses = is_aimed and _cannot_reach(profile, action.targets, actor, context)
            found.append(
                replace(
                    one,
                    cost=cost + one.cost - least + 0.1 * min(place, 5) + UNLIKELY * misses,
                    doubt=doubt,
                    unsure=one.unsure or fit.by == "guess",
                    lesson=Lesson(fit.unknown.casefold(), profile.name)
                    if fit.unknown
                    else one.lesson,
                )
            )
    return found


def _cannot_reach(profile: Profile, targets: Names, actor: str, context: Context) -> bool:
    if profile.personal or not targets:
        return profile.personal
    wrong_side = profile.helpful and context.fight.are_enemies(actor, targets[0])
    wrong_side = wrong_side or (
        profile.hostile and not context.fight.are_enemies(actor, targets[0])
    )
    return wrong_side or aiming.reach_of(profile, actor, context)(targets[0]) >= aiming.OUT_OF_REACH


def _basic(clause: Clause, actor: str, fit: Fit, context: Context) -> list[Candidate]:
    """The first listed that suits each target: a blade for a neighbour, else whatever reaches."""
    reaches = {profile: aiming.reach_of(profile, actor, context) for profile in fit.profiles}
    last = context.fight.statuses[actor].last_power

    def best(target: str) -> tuple[float, Profile]:
        def drawback(profile: Profile) -> tuple[bool, bool, bool]:
            cost = reaches[profile](target)
            in_hand = "melee" in profile.shapes and cost == 0
            return (
                cost >= aiming.OUT_OF_REACH,
                not in_hand,
                not (clause.has("AGAIN") and profile.name == last),
            )

        profile = min(fit.profiles, key=drawback)
        has_blade = any("melee" in one.shapes for one in fit.profiles)
        provokes = (
            has_blade and "melee" not in profile.shapes and context.fight.adjacent_enemies(actor)
        )
        return max(reaches[profile](target), UNLIKELY * bool(provokes)), profile

    first = fit.profiles[0]
    seeker = Seeker(context, clause, actor, "enemy", lambda name: best(name)[0], single=True)
    roles = aiming.roles_in(clause, first)
    found = aiming.targets_for(seeker, roles) if roles.targets else seeker.implied() or [Option(())]
    return [
        one.giving(
            *_actions(
                clause,
                Use(
                    actor=actor,
                    power=(best(one.value[0])[1] if one.value else first).name,
                    targets=one.value,
                ),
                seeker,
            )
        )
        for one in found
    ]


def _with_power(
    clause: Clause, actor: str, profile: Profile, context: Context, *, may_ask: bool = True
) -> list[Candidate]:
    roles = aiming.roles_in(clause, profile)
    single = aiming.most_targets(profile) == 1
    reach = aiming.reach_of(profile, actor, context)
    side, focus = aiming.side_of(profile), context.line.focus
    if (
        side == "any"
        and not clause.has("NAMED", "CREATURE:self")
        and focus
        and context.fight.are_enemies(actor, focus)
    ):
        side = "enemy"
    seeker = Seeker(context, clause, actor, side, reach, single)
    if profile.personal:
        ways = (
            courses(clause, clause.said[1:], actor, context)
            if _moves(profile)
            else [Option(Course())]
        )
        return [
            way.giving(
                _steered(Use(actor=actor, power=profile.name, told=told_in(clause)), way.value)
            )
            for way in ways
        ]

    way = (
        courses(clause, roles.steering, actor, context)[0].value
        if roles.steering and _moves(profile)
        else Course()
    )
    others = aiming.first_found(replace(seeker, side="any", reach=None, single=False), roles.others)
    found = []
    for band in bands_in(clause.said, None, context):
        for aimed in aims(clause, profile, seeker, roles, may_ask=may_ask):
            targets, second = aimed.value, others.value
            if single and len(targets) > 1 and "SECOND" in profile.features:
                targets, second = targets[:1], targets[1:] + second
            action = _steered(
                Use(actor=actor, power=profile.name, targets=targets, others=second), way
            )
            shoved = tagged(clause.said[1:], "SHOVE", "knock", "send") or tagged(
                clause.said[:1], "SHOVE"
            )
            if shoved and clause.has("DEED:flee"):
                action = action.but(shove="far", shove_band=nearer_edge(targets, context))
            elif zone := shoved and zone_in(clause.said[clause.said.index(shoved[0]) :], context):
                action = action.but(shove_zone=zone)
            elif band.value is not None and shoved:
                action = action.but(shove="far", shove_band=band.value)
            elif band.value is not None and (
                (profile.card.is_area and not targets) or _moves(profile)
            ):
                action = action.but(band=band.value)
            elif band.value is not None and any(
                key.startswith("SHOVE") for key in profile.features
            ):
                action = action.but(shove="far", shove_band=band.value)
            found.append(made_of(_actions(clause, action, seeker), aimed, band))
    return found


def _moves(profile: Profile) -> bool:
    return profile.power.action == "move" or any(
        key.startswith("MOVE:") for key in profile.features
    )


def _steered(action: Use, way: Course) -> Use:
    return action.but(to=way.to, away_from=way.away_from, band=way.band) if way else action


def _actions(clause: Clause, action: Use, seeker: Seeker) -> list[Use]:
    """Adds what any power may be told besides its target."""
    reach = value_of(clause.said, "SHOVE_REACH")
    fallback = aiming.first_found(replace(seeker, reach=None), clause.fallback).value
    return [
        action.but(
            told=told_in(clause, _attack_rolls(action, seeker.context)),
            fallback=tuple(name for name in fallback if name not in action.targets),
            shove=reach or action.shove,
            knock_out=clause.has("SUBDUE")
            or (clause.has("knock") and clause.has("out", "unconscious")),
        )
    ]


def _attack_rolls(action: Use, context: Context) -> int | None:
    """How many d20s it takes, where that is known beforehand."""
    power = context.fight.sheets[action.actor or ""].power(action.power or "")
    card = context.line.scene.referee.card(power) if power else None
    if card is None or card.attack is None or card.is_area:
        return None
    return max(card.attack.count, len(action.targets))
