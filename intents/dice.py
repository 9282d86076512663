"""Real dice. The model says what each number is for, and the arithmetic is done here."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from intents.fields import told_of
from intents.readings import Dice
from intents.steps import Step, Value
from intents.words import Word, words_of
from rules.model.actions import Told, ToldRoll
from rules.model.questions import RollRequest

D20S, AMOUNTS = ("die", "total", "roll"), ("dmg", "dmgdie")
_SIGNS = {"+": 1, "plus": 1, "-": -1, "−": -1, "minus": -1}
_SO = (",", "is", "so", "makes")  # "12 plus 9, 21" is one number
D20 = 20
_DECISIVE = (1, D20)  # the die decides, whatever is added to it
_DICE = re.compile(r"(\d*)d(\d+)")


@dataclass(frozen=True)
class Number:
    """One number as it was said: "14", "13+9", "6+9=15" or "1d20+7=26"."""

    words: tuple[Word, ...]
    terms: tuple[int, ...]  # all the figures in it
    value: int
    is_rolled: bool = False  # "rolled a 14" is what the die shows

    @property
    def is_sum(self) -> bool:
        return len(self.words) > 1


def numbers_in(words: Sequence[Word]) -> Iterator[Number]:
    padded = [*words, *[Word("", -1, -1)] * 3]
    at = 0
    while at < len(words):
        first, end, value = words[at], at + 1, words[at].number
        while value is not None and (term := _term(padded[end : end + 4], value)) is not None:
            end, value = end + 2, value + term
        is_formula = end > at + 1 or (first.is_dice and not first.text.isalnum())
        if is_formula and padded[end].text == "=" and padded[end + 1].number is not None:
            end, value = end + 2, padded[end + 1].number
        elif end > at + 1 and padded[end].text in _SO and padded[end + 1].number == value:
            end += 2
        if value is not None:
            terms = tuple(word.number for word in words[at:end] if word.number is not None)
            before = [
                word.text for word in words[max(at - 2, 0) : at] if word.text not in ("a", "an")
            ]
            is_rolled = bool(before) and before[-1] in ("rolled", "rolls", "roll")
            yield Number(tuple(words[at:end]), terms, value, is_rolled)
        at = end


def _term(words: Sequence[Word], so_far: int) -> int | None:
    """The "+2 for flanking" of "14 +2 for flanking" is only a part of the bonus, and no term."""
    if len(words) < 4 or words[0].text not in _SIGNS or words[1].number is None:
        return None
    is_explained = words[2].text in ("for", "from") and words[3].number is None
    term = _SIGNS[words[0].text] * words[1].number
    is_a_dash = words[0].text == "-" and (words[0].end < words[1].start or -2 * term >= so_far)
    return None if is_explained or is_a_dash else term


def worked_out(steps: tuple[Step, ...], text: str) -> tuple[Step, ...]:
    """With each sum that a roll is a term of in that roll's place."""
    if not any(key in D20S + AMOUNTS for step in steps for key, _ in step.parts):
        return steps
    # From the end, because the numbers of creatures come before those of the dice.
    numbers = list(numbers_in(words_of(text)))[::-1]
    taken: set[Number] = set()

    def settled(key: str, value: Value) -> tuple[str, Value] | None:
        fitting = [one for one in numbers if value in one.terms and key in D20S + AMOUNTS]
        number = next((one for one in fitting if one not in taken), None)
        if number is None:
            return None if any(one.is_sum for one in fitting) else (key, value)
        taken.add(number)
        if not number.is_sum:
            return (
                "die" if key == "roll" and number.is_rolled and number.value <= D20 else key,
                value,
            )
        if key in AMOUNTS:
            return "dmg", number.value
        is_decided = number.words[0].number in _DECISIVE
        return ("die", number.terms[0]) if is_decided else ("total", number.value)

    backwards = [
        Step(step.verb, tuple(filter(None, [settled(*part) for part in step.parts[::-1]]))[::-1])
        for step in steps[::-1]
    ]
    return tuple(backwards[::-1])


def dice_of(steps: Sequence[Step]) -> Dice | None:
    whole = Step("dice", tuple(part for step in steps for part in step.parts))
    told, faces = told_of(whole), tuple(whole.numbers("dmgdie"))
    return Dice(Told.model_validate(told or {}), faces) if told or faces else None


def rolls_for(request: RollRequest, dice: Dice) -> Told | None:
    """The dice as an answer to the request. Faces wait until it is known what to add to them."""
    told = dice.told
    if request.d20s:
        extra = [one.number for one in told.d20s[request.d20s :] if one.means == "unsure"]
        if len(extra) == 1 and extra[0] is not None and not told.amounts:  # "17, 9"
            told = Told(d20s=told.d20s[:-1], amounts=(extra[0],))
        return told if told.d20s or told.amounts else None
    formula = request.word or ""
    sides = [int(n) for count, n in _DICE.findall(formula) for _ in range(int(count or 1))]
    bonus = sum(map(int, re.findall(r"-?\d+", _DICE.sub("", formula))))
    rolls = [] if told.amounts or dice.faces else [one for one in told.d20s if one.number]
    numbers, faces = [*told.amounts, *(one.number or 0 for one in rolls)], dice.faces
    if request.amounts == 1 and len(numbers) > 1:
        if len(numbers) == len(sides) and max(numbers) <= max(sides):  # "3 and 4" for 2d6
            numbers, faces = [], tuple(numbers)
        elif any(first + bonus == then for first, then in pairwise(numbers)):  # "6, so 15"
            numbers = numbers[-1:]
    # "Rolled a 4" is the die if there is but one, or if no total could be so low.
    is_a_die = [one.means for one in rolls] == ["die"] and len(numbers) == 1
    if is_a_die and (len(sides) == 1 or numbers[0] < len(sides) + bonus):
        numbers, faces = [], tuple(numbers)
    if faces and not numbers:
        numbers = [sum(faces) + bonus * (sum(faces) <= sum(sides))]
    return Told(amounts=tuple(numbers)) if numbers else None


def with_outcomes(dice: Dice, step: Step, wanted: int, is_for_all: bool) -> Dice:
    """An outcome stands for a die where too few numbers are given: "18, miss", "all miss"."""
    each = [told_of(Step("dice", (part,))) for part in step.parts]
    d20s = [ToldRoll.model_validate(roll) for one in each if one for roll in one["d20s"]]
    if is_for_all and len(d20s) == 1 and d20s[0].outcome:
        d20s *= wanted
    if len(d20s) > wanted or not any(one.outcome for one in d20s):
        return dice
    return Dice(dice.told.but(d20s=tuple(d20s)), dice.faces)
