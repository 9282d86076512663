"""Changes the real dice that a waiting declaration has been given."""

from collections.abc import Callable

from assistant.dialogue.stray_dice import told_of
from assistant.saves.entries import AskedByRules, Draft, Pending
from rules.model.actions import Told


def told_numbers(pending: Pending | None) -> set[int]:
    """Those that can still be put right, because nothing has been told of what they did."""
    if not isinstance(pending, AskedByRules):
        return set()
    if any(event.kind in ("attack", "save", "check", "heal") for event in pending.told):
        return set()
    declaration = pending.draft.declaration
    given = (*map(told_of, declaration.actions), *declaration.answers.values())
    return {number for told in given if isinstance(told, Told) for number in _numbers(told)}


def corrected(draft: Draft, wrong: int, right: int) -> Draft:
    def correct(told: Told) -> Told:
        d20s = tuple(one.but(number=right) if one.number == wrong else one for one in told.d20s)
        if d20s != told.d20s:
            return told.but(d20s=d20s)
        return told.but(amounts=tuple(right if one == wrong else one for one in told.amounts))

    return _retold(draft, correct)


def all_taken_as(draft: Draft, number: int | None, means: str) -> Draft:
    """What is said of one bare number holds for those that were called out with it."""

    def settle(told: Told) -> Told:
        if number not in _numbers(told):
            return told
        d20s = (one.but(means=means) if one.means == "unsure" else one for one in told.d20s)
        return told.but(d20s=tuple(d20s))

    return _retold(draft, settle)


def _numbers(told: Told) -> list[int]:
    return [*(roll.number for roll in told.d20s if roll.number is not None), *told.amounts]


def _retold(draft: Draft, change: Callable[[Told], Told]) -> Draft:
    declaration = draft.declaration
    actions = tuple(
        action.but(told=change(told)) if (told := told_of(action)) else action
        for action in declaration.actions
    )
    answers = {
        slot: change(given) if isinstance(given, Told) else given
        for slot, given in declaration.answers.items()
    }
    return draft.but(declaration=declaration.but(actions=actions, answers=answers))
