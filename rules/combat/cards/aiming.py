"""Whom a power can be used on, and whom it is used on (C11)."""

from dataclasses import replace
from typing import Literal

from rules.battlefield import Area
from rules.binding import weapon_of
from rules.combat import bonuses, economy, facts
from rules.combat.cards.casting import Casting
from rules.combat.evaluation import meets, rules_on, verdict
from rules.combat.facts import is_on_side
from rules.combat.situation import Act, Situation
from rules.house_rules import battlefield
from rules.kit import kit_of, reaches
from rules.model.base import Names
from rules.model.card import Card
from rules.model.effects import MakeZone, Summon
from rules.model.expressions import Reach
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import Play, RefusedError
from rules.purposes import answers_its_trigger, clauses_of, is_healing, is_hostile

OUT_OF_SIGHT = 999
AT_RANGE = ("ranged", "area burst", "wall")
DISTANT = 2  # squares


def origin_of(fight: Fight, name: str, card: Card) -> str:
    """Whose place the power reaches from."""
    return (facts.companion_of(fight, name) if card.from_companion else None) or name


def with_reach(fight: Fight, name: str, card: Card, reach: Reach) -> Reach:
    """As riders lengthen it, or a distant implement."""
    sheet = fight.sheets[name]
    if card.reach.shape in AT_RANGE and any("distant" in one.kinds for one in sheet.weapons):
        own = next((power for power, one in kit_of(fight, name).cards if one is card), None)
        if own and card.attack and facts.is_through(own, weapon_of(sheet, own), "distant"):
            return reach.but(squares=reach.squares + DISTANT)
    if reach.shape != "melee" or not bonuses.could_change(fight, name, "reach"):
        return reach
    power = next((power for power, one in kit_of(fight, name).cards if one is card), None)
    at = Situation(fight, name, act=Act(name, power=power, shape="melee", is_attack=True))
    return reach.but(squares=max(1, reach.squares + bonuses.bonus(at, name, "reach")))


def aim_of(card: Card, reach: Reach) -> Reach:
    """A burst that picks its targets is a range (B4)."""
    if reach.shape in ("melee", "ranged") or card.is_area:
        return reach
    return Reach(shape="melee" if reach.squares <= 1 else "ranged", squares=max(reach.squares, 1))


def out_of_reach(fight: Fight, name: str, card: Card, target: str) -> Refusal | None:
    if not fight.is_present(target) or not fight.is_present(name):
        gone = name if fight.is_present(target) else target
        return Refusal(key="gone", actor=gone, word=fight.statuses[gone].fate, final=True)
    if "removed from play" in fight.conditions(target):
        return Refusal(key="cannot", rule="C9", actor=target, word="removed from play", final=True)
    if fight.sheets[target].form == "conjuration" and card.attack:
        return Refusal(key="only_a_conjuration", rule="C13", targets=(target,), final=True)
    if "attacks" in fight.sheets[target].immune and card.attack:
        return Refusal(key="immune_to_attacks", rule="C14", targets=(target,), final=True)
    if fight.sheets[target].trap and card.attack and card.attack.defense == "will":
        word = "an object, with no Will"
        return Refusal(key="cannot", rule="C14", actor=target, word=word, final=True)
    origin = origin_of(fight, name, card)
    could_call = (
        any(_summons(one) for _, one in kit_of(fight, name).cards) if card.from_companion else False
    )
    if origin == name and could_call and not _summons(card):
        return Refusal(key="no_companion", rule="C13", actor=name)
    if (
        target == origin
        or card.reach.shape == "personal"
        or (card.from_companion and origin == name)
    ):
        return None
    aims = (with_reach(fight, name, card, aim_of(card, one)) for one in reaches(card))
    refusals = [battlefield(fight).out_of_reach(fight, origin, target, aim) for aim in aims]
    return refusals[-1] if all(refusals) else None


def _summons(card: Card) -> bool:
    return any(isinstance(clause, Summon) for clause in clauses_of(card))


def reachability(fight: Fight, name: str, card: Card, target: str) -> Literal["now", "move", "no"]:
    refusal = out_of_reach(fight, name, card, target)
    if refusal is None:
        return "now"
    mover = origin_of(fight, name, card)
    if refusal.final or refusal.key == "no_companion" or card.reach.shape != "melee":
        return "no"
    speed = 0 if "prone" in fight.conditions(mover) else bonuses.speed(fight, mover)
    reach = with_reach(fight, name, card, card.reach).squares
    return (
        "move"
        if speed and battlefield(fight).can_close(fight, mover, target, speed, reach)
        else "no"
    )


def can_charge(fight: Fight, name: str, target: str) -> bool:
    basics, speed = kit_of(fight, name).basic_attacks("melee"), bonuses.speed(fight, name, "charge")
    if not (basics and speed and fight.is_present(name) and fight.is_present(target)):
        return False
    reach = basics[0][1].reach.squares
    return name != target and not battlefield(fight).cannot_charge(
        fight, name, target, speed, reach
    )


def is_unfit(
    fight: Fight, casting: Casting, target: str, play: Play | None = None
) -> Refusal | None:
    """Why the power's target line leaves this creature out. A hole is asked about only in play."""
    user, card = casting.user, casting.card
    targeting = card.targeting
    could_be_barred = card.attack and (user in fight.lastings or target in fight.lastings)
    if could_be_barred and (bar := barring(fight, casting.act(fight, target))):
        return Refusal(key="cannot_target", rule="C11", actor=user, targets=(target,), power=bar)
    fits = is_on_side(fight, user, target, targeting.side) or (targeting.or_user and target == user)
    fits = fits or "dominated" in fight.conditions(user) or _summons(card)
    tests = targeting.only_if + tuple(one for one in card.requires if facts.is_about_target(one))
    if fits and not tests:
        return None
    at = casting.situation(fight, target, play)
    if fits and (meets(at, tests) if play else verdict(at, tests) is not False):
        return None
    wanted = casting.power.target or casting.power.requirement
    return Refusal(
        key="unfit_target", rule="C11", targets=(target,), power=casting.power.name, word=wanted
    )


def barring(fight: Fight, attack: Act) -> str | None:
    """The power that keeps the attacker from this victim."""
    user, victim = attack.doer or "", attack.victim or ""
    if user not in fight.lastings and victim not in fight.lastings:
        return None
    at = Situation(fight, user, victim, attack)
    bars = rules_on(at, user, "no targeting") + rules_on(at, victim, "untargetable")
    return bars[0].at.label if bars else None


def nearest_first(fight: Fight, name: str, others: list[str]) -> list[str]:
    field = battlefield(fight)
    return sorted(others, key=lambda one: one != name and field.squares_between(fight, name, one))


def neediest_first(fight: Fight, names: list[str]) -> list[str]:
    return sorted(names, key=lambda one: fight.statuses[one].hp / fight.sheets[one].max_hp)


def candidates(fight: Fight, casting: Casting, *, may_move: bool) -> list[str]:
    """Sensible targets, best first. Those in reach now crowd out those that take a move."""
    user, card = casting.user, casting.card
    if is_hostile(card):
        pool = nearest_first(fight, user, fight.enemies(user))
    else:
        pool = neediest_first(fight, [*fight.allies(user), user])
    if fight.sheets[user].side == "party":
        pool = [name for name in pool if not fight.statuses[name].secret]
    pool = [name for name in pool if not is_unfit(fight, casting, name)]
    reach = {name: reachability(fight, user, card, name) for name in pool}
    now = [name for name in pool if reach[name] == "now"]
    return now or [name for name in pool if may_move and reach[name] == "move"]


def pick_targets(play: Play, casting: Casting, *, may_move: bool) -> Names:
    """Those named; or else the one that the scene settles, or the player's choice."""
    fight, user, card, power = play.fight, casting.user, casting.card, casting.power.name
    named = tuple(dict.fromkeys(casting.wishes.targets))
    most = max(card.targeting.most or 1, card.attack.count if card.attack else 1)
    if card.reach.shape == "personal":
        return (user,)
    if _summons(card) and not named:
        return _place_for_a_summon(play, casting)
    if len(named) > most:
        play.forbid(Refusal(key="too_many_targets", rule="C11", power=power, limit=most))
    if named or card.targeting.as_named:
        return named
    happening = casting.happening
    if happening and answers_its_trigger(card):
        cause = facts.triggering(fight, happening.act, user, card.targeting.side)
        if cause:
            return (cause,)
    options = candidates(fight, casting, may_move=may_move)
    if is_healing(card):
        hurt = [one for one in options if fight.statuses[one].hp < fight.sheets[one].max_hp]
        options = hurt or options
    if not options:
        raise RefusedError(
            Refusal(key="no_target", rule="C11", actor=user, power=power, final=True)
        )
    default = most if card.attack and card.attack.count == 1 else 1
    choice = Choice(
        key="which_target",
        actor=user,
        power=power,
        options=tuple(options),
        most=most,
        default=default,
    )
    return play.ask(choice)


def _place_for_a_summon(play: Play, casting: Casting) -> Names:
    """Whom it appears next to."""
    fight, user, wishes = play.fight, casting.user, casting.wishes
    if wishes.to or wishes.others or wishes.band is not None:
        return (*wishes.to, *wishes.others)[:1]
    foes = [one for one in fight.enemies(user) if not fight.statuses[one].secret]
    others = (*nearest_first(fight, user, foes), user, *fight.allies(user))
    options = tuple(one for one in others if not out_of_reach(fight, user, casting.card, one))
    return play.ask(
        Choice(key="which_place", actor=user, power=casting.power.name, options=options)
    )


def pick_centre(play: Play, casting: Casting) -> Names:
    """An area at range needs somewhere to land; a close one does not."""
    fight, wishes = play.fight, casting.wishes
    if wishes.targets or wishes.band is not None or casting.card.reach.shape.startswith("close"):
        return wishes.targets
    user, power = casting.user, casting.power.name
    options = candidates(fight, casting, may_move=False)
    if not options:
        raise RefusedError(
            Refusal(key="no_target", rule="C11", actor=user, power=power, final=True)
        )
    return play.ask(Choice(key="which_centre", actor=user, power=power, options=tuple(options)))


def area_of(casting: Casting, aimed_at: Names) -> Area:
    card, power = casting.card, casting.power.name
    hurts = is_hostile(card) or any(
        isinstance(one, MakeZone) and one.region.side != "ally" for one in card.effect
    )
    affects = card.targeting.side if hurts else "ally"
    return Area(
        casting.origin or casting.user, power, card.reach, affects, aimed_at, casting.wishes.band
    )


def catch(play: Play, casting: Casting, area: Area) -> None:
    """Find who is in the area, and which of them the target line names."""
    fight, user = play.fight, casting.user
    decreed = [one for one in play.amendments if one.catches and one.attacker in (None, user)]
    # Once the DM has said whom it gets, the battlefield has nothing left to ask.
    unattended, play.unattended = play.unattended, play.unattended or bool(decreed)
    try:
        caught = battlefield(fight).catch(play, area)
    finally:
        play.unattended = unattended
    if decreed:
        caught = tuple(name for name in decreed[-1].catches if fight.is_present(name))
    casting.caught = tuple(filter(fight.is_creature, caught))
    casting.targets = tuple(
        name
        for name in casting.caught
        if not is_unfit(fight, casting, name, play)
        and "removed from play" not in fight.conditions(name)
        and (name != area.caster or area.reach.shape in ("area burst", "wall"))
    )
    if casting.cup.d20s:  # told dice follow the order in which the player named them
        named = [name for name in casting.wishes.targets if name in casting.targets]
        casting.targets = tuple(dict.fromkeys([*named, *casting.targets]))
    if casting.card.targeting.or_user and user not in casting.targets:
        casting.targets = (user, *casting.targets)


def spread(play: Play, casting: Casting, reach: Reach, centre: str) -> tuple[Area, Names]:
    """An area on a creature, or a blast toward it, and who is in it. The creature may have died."""
    fight, user = play.fight, casting.user
    is_there = fight.is_present(centre)
    aimed = (centre,) if is_there and reach.shape != "close burst" else ()
    area = Area(user, casting.power.name, reach, "creature", aimed)
    if not is_there:
        earlier = play.last_seen.get(centre, fight)
        radius = reach.size // 2 if reach.shape == "close blast" else reach.size
        caught = [one for one in fight.present() if facts.is_within(earlier, centre, one, radius)]
        area = replace(area, band=earlier.footings[centre].band)
    else:
        caught = list(aimed)
        with play.nested():
            play.attempt(lambda: caught.extend(battlefield(fight).catch(play, area)))
    outside = user if reach.shape.startswith("close") else None
    return area, tuple(
        one for one in dict.fromkeys(caught) if fight.is_creature(one) and one != outside
    )


def one_of(play: Play, name: str, deed: str, named: Names, options: list[str]) -> str:
    """The creature named, or the one that the player picks from those who would do."""
    fight = play.fight
    for one in named:
        if not fight.is_present(one):
            play.forbid(economy.cannot_act(fight, one))
    pool = tuple(one for one in named if one != name) or tuple(nearest_first(fight, name, options))
    if not pool:
        raise RefusedError(Refusal(key="no_target", rule="C10", actor=name, power=deed, final=True))
    return play.ask(Choice(key="which_target", actor=name, power=deed, options=pool))[0]
