"""Traps and hazards: creatures with fewer rights, which are found, sprung and disabled (C14)."""

from collections.abc import Sequence

from rules import by_level
from rules.combat import bonuses, economy, movement
from rules.combat.cards import aiming, powers, using
from rules.combat.rounds import initiative
from rules.combat.strikes import harm
from rules.combat.verbs import checks, rulings
from rules.house_rules import battlefield
from rules.model.actions import Disable, Use
from rules.model.events import Event, Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.sheet import Power, Trap
from rules.model.terms import SKILLS, Skill
from rules.play import YES_OR_NO, Play, RefusedError

NEAR = 3  # squares
BOTCH = 5  # a check that fails by this much sets it off
PASSIVE = 10


def attack(play: Play, name: str, action: Use) -> None:
    """Whom the DM names it catches, wherever they stand. Only its own turn costs it an action."""
    fight = play.fight
    play.forbid(economy.cannot_act(fight, name))
    power = powers.find_power(fight, name, action.power) if action.power else _ready(fight, name)
    if power is None:
        raise RefusedError(Refusal(key="trap_is_spent", rule="C14", actor=name, final=True))
    is_its_turn = fight.actor == name
    if is_its_turn and (fight.statuses[name].automatic or not action.targets):
        using.use(play, name, action.but(power=power.name))
        return
    play.forbid(economy.cannot_use(fight, name, power))
    casting = powers.casting_of(fight, name, power, action)
    near = aiming.nearest_first(fight, name, fight.enemies(name))
    named = rulings.subjects(fight, action) if action.targets else ()
    casting.targets = named or (aiming.one_of(play, name, power.name, (), near),)
    casting.caught, casting.since = casting.targets, fight.last_id
    if is_its_turn:
        economy.spend(play, name, power.action)
    economy.expend(play, name, power)
    play.update(name, secret=False)
    with play.nested():
        powers.land(play, casting)
    economy.mark_used(play, name, initiative.SPRUNG)
    if not any(slot.name == name for slot in fight.clock.order):
        initiative.join(play, [name])


def disable(play: Play, name: str, action: Disable) -> None:
    fight = play.fight
    known = [one for one in _traps(fight) if not fight.statuses[one].secret]
    target = aiming.one_of(play, name, "Disable", action.targets, known)
    trap = fight.sheets[target].trap
    if trap is None:
        raise RefusedError(Refusal(key="not_a_trap", rule="C14", targets=(target,), final=True))
    if not movement.get_beside(play, name, target):
        return
    economy.spend(play, name, "standard")
    usual = {"thievery": by_level.difficulty_class(fight.sheets[target].level, "hard")}
    dcs: dict[Skill, int] = {
        skill: dc for skill in SKILLS if (dc := (trap.disable or usual).get(skill)) is not None
    }
    skill = max(dcs, key=lambda one: bonuses.skill_bonus(fight, name, one) - dcs[one])
    start = len(play.events)
    if checks.roll_check(play, name, skill, dcs[skill], (target,), action.told):
        _tamper(play, name, target, trap)
        return
    check = next(one for one in play.events[start:] if one.kind == "check")
    if check.die is not None and check.die + check.bonus <= dcs[skill] - BOTCH:
        _spring(play, target, name)


def _tamper(play: Play, name: str, target: str, trap: Trap) -> None:
    done = play.fight.statuses[target].tampered + 1
    play.update(target, tampered=done, secret=False)
    if done < trap.successes:
        play.record(Noted(key="tampered", actor=name, targets=(target,), number=done))
    else:
        play.record(Noted(key="disabled", actor=name, targets=(target,)))
        harm.take_out(play, target, "disabled")


def take_note(play: Play, events: Sequence[Event]) -> None:
    """Whoever has just searched may find a trap, and whoever has come near may set it off."""
    fight = play.fight
    for name in _traps(fight) if not play.quiet else ():
        for event in events:
            if event.kind == "check" and event.skill == "perception":
                _notice(play, event.actor, name, (event.die or 0) + event.bonus)
            elif event.kind == "move" and event.succeeded and _is_near(fight, event.actor, name):
                _approach(play, event.actor, name)


def _approach(play: Play, mover: str, name: str) -> None:
    """A hidden trap goes off. Whether a known one is stepped round is the DM's to say."""
    fight = play.fight
    trap, key = fight.sheets[name].trap, f"passed by {mover}"
    _notice(play, mover, name, PASSIVE + bonuses.skill_bonus(fight, mover, "perception"))
    is_armed = _ready(fight, name) and not initiative.has_turns(fight, name)
    if not (trap and trap.trigger and trap.stepped_into and is_armed):
        return
    if economy.was_used(fight, name, key, "encounter"):
        return
    economy.mark_used(play, name, key)
    facts = {"targets": (mover,), "word": trap.trigger.rstrip(".")}
    question = Choice(key="sets_it_off", kind="ruling", others=(name,), options=YES_OR_NO[::-1])
    if fight.statuses[name].secret:
        play.update(name, secret=False)
        play.record(Noted(key="trap_sprung", actor=name, targets=(mover,)))
        _spring(play, name, mover)
    elif play.agrees(question.but(**facts)):
        _spring(play, name, mover)


def _spring(play: Play, name: str, victim: str) -> None:
    if play.fight.actor != name:
        play.attempt(lambda: attack(play, name, Use(actor=name, targets=(victim,))))


def _notice(play: Play, finder: str, name: str, total: int) -> None:
    fight = play.fight
    trap, is_hidden = fight.sheets[name].trap, fight.statuses[name].secret
    is_seen = trap and trap.detect is not None and total >= trap.detect
    if is_hidden and is_seen and fight.are_enemies(finder, name):
        play.update(name, secret=False)
        play.record(Noted(key="trap_found", actor=finder, targets=(name,)))


def _is_near(fight: Fight, mover: str, name: str) -> bool:
    is_prey = fight.is_present(name) and mover in fight.enemies(name)
    return is_prey and battlefield(fight).is_within(fight, name, mover, NEAR)


def _ready(fight: Fight, name: str) -> Power | None:
    """The first power that it can still use, an attack if it has one."""
    usable = [one for one in fight.sheets[name].powers if not economy.cannot_use(fight, name, one)]
    return min(usable, key=lambda one: not one.attack, default=None)


def _traps(fight: Fight) -> list[str]:
    return [name for name, sheet in fight.sheets.items() if sheet.trap and fight.is_present(name)]
