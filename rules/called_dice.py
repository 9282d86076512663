"""Real dice that were called out with a declaration: placing, correcting and counting them."""

from collections.abc import Callable, Sequence

from rules.arithmetic import usual
from rules.binding import damage_extra
from rules.combat import bonuses
from rules.combat.cards.casting import Casting
from rules.combat.strikes.saves import save_ends
from rules.model.actions import Action, Actions, Charge, Check, Maneuver, Simple, Told, Use
from rules.model.effects import Damage, Heal
from rules.model.events import Attacked, Checked, Event, Saved
from rules.model.fight import Fight
from rules.outcomes import Declaration
from rules.purposes import clauses_of
from rules.referee import Referee

Rolling = Use | Charge | Maneuver | Check | Simple


def told_of(action: Action) -> Told | None:
    return action.told if isinstance(action, Rolling) else None


def with_dice(
    fight: Fight, actions: Actions, actor: str | None, told: Told | None, faces: Sequence[int]
) -> Actions:
    """Gives the last action that rolls what the reader left over. `faces` have no bonus yet."""
    if told and not any(map(told_of, actions)):
        actions = _placed(fight, actions, actor, told)
    aimed = [action for action in actions if isinstance(action, Use | Charge)]
    last = next(reversed([one for one in aimed if one.told] or aimed), None)
    if last is None:
        return actions
    complete = _with_amounts(fight, last, last.actor or actor or "", faces)
    return tuple(complete if action is last else action for action in actions)


def _placed(fight: Fight, actions: Actions, actor: str | None, told: Told) -> Actions:
    if any(hasattr(action, "amount") for action in actions):
        return actions  # the numbers are a ruling's
    for at, action in reversed(list(enumerate(actions))):
        name = action.actor or actor or ""
        if isinstance(action, Use | Charge | Check) or action.do in ("save", "escape"):
            return (*actions[:at], action.but(told=told), *actions[at + 1 :])
        has_saves = name == fight.actor and fight.turn and not fight.turn.saved
        if action.do == "end_turn" and has_saves and told.d20s and save_ends(fight, name):
            return (*actions[:at], Simple(do="save", actor=action.actor, told=told), *actions[at:])
    return actions


def _with_amounts(fight: Fight, action: Use | Charge, name: str, faces: Sequence[int]) -> Action:
    sheet = fight.sheets.get(name)
    power = sheet.power(action.power or "") if sheet else None
    if power is None:
        return action
    card, told = Referee(fight).card(power), action.told or Told()
    clauses = card.hit or tuple(clauses_of(card))
    parts = [usual(one.amount) for one in clauses if isinstance(one, Damage) and not one.only_if]
    parts = parts or [usual(one.amount) for one in clauses if isinstance(one, Heal)][:1]
    bonus = sum(part.bonus for part in parts)
    if card.attack:
        target = next(iter(action.targets), None)
        at = Casting(name, power, card).situation(fight, target)
        bonus += bonuses.bonus(at, name, "damage") + damage_extra(fight.sheets[name], power, card)
    elif len(told.d20s) == 1 and parts:  # "rolled a 5" for 1d6+2 is the die, if one can show it
        roll = told.d20s[0]
        if roll.means == "die" and roll.number and roll.number <= parts[0].most - parts[0].bonus:
            told, faces = told.but(d20s=()), (roll.number, *faces)
    if not faces:
        return action
    return action.but(told=told.but(amounts=(*told.amounts, *(face + bonus for face in faces))))


def left_over(actions: Actions, events: Sequence[Event]) -> list[int]:
    """The d20s that were given beyond those that came to be rolled."""
    kinds = {event.kind for event in events}
    given = [told for action in actions if (told := told_of(action))]
    numbers = [roll.number for told in given for roll in told.d20s]
    actors = {action.actor for action in actions}
    rolls = (event for event in events if isinstance(event, Attacked | Saved | Checked))
    rolled = sum(None in actors or event.actor in actors for event in rolls)
    rolled += sum(event.kind == "note" and event.key == "rerolled" for event in events)
    if "spoiled" in kinds or (not rolled and kinds & {"heal", "damage"}):
        return []
    amounts = [] if rolled else [amount for told in given for amount in told.amounts]
    return [number for number in (*numbers[rolled:], *amounts) if number is not None]


def all_told(declaration: Declaration) -> list[Told]:
    given = (*map(told_of, declaration.actions), *declaration.answers.values())
    return [one for one in given if isinstance(one, Told)]


def correctable(declaration: Declaration, narrated: Sequence[Event]) -> frozenset[int]:
    """The numbers that can still be put right, because nothing has been told of what they did."""
    if any(event.kind in ("attack", "save", "check", "heal") for event in narrated):
        return frozenset()
    return frozenset(number for told in all_told(declaration) for number in _numbers(told))


def corrected(declaration: Declaration, wrong: int, right: int) -> Declaration:
    def correct(told: Told) -> Told:
        d20s = tuple(one.but(number=right) if one.number == wrong else one for one in told.d20s)
        if d20s != told.d20s:
            return told.but(d20s=d20s)
        return told.but(amounts=tuple(right if one == wrong else one for one in told.amounts))

    return _retold(declaration, correct)


def all_taken_as(declaration: Declaration, number: int | None, means: str) -> Declaration:
    """What is said of one bare number holds for those that were called out with it."""

    def settle(told: Told) -> Told:
        if number not in _numbers(told):
            return told
        d20s = (one.but(means=means) if one.means == "unsure" else one for one in told.d20s)
        return told.but(d20s=tuple(d20s))

    return _retold(declaration, settle)


def _numbers(told: Told) -> list[int]:
    return [*(roll.number for roll in told.d20s if roll.number is not None), *told.amounts]


def _retold(declaration: Declaration, change: Callable[[Told], Told]) -> Declaration:
    actions = tuple(
        action.but(told=change(told)) if (told := told_of(action)) else action
        for action in declaration.actions
    )
    answers = {
        slot: change(given) if isinstance(given, Told) else given
        for slot, given in declaration.answers.items()
    }
    amendments = tuple(
        one.but(told=one.told and change(one.told)) for one in declaration.amendments
    )
    return declaration.but(actions=actions, answers=answers, amendments=amendments)
