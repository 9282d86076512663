"""Refusals and questions, as data. `data/wording/` has the sentence for each key."""

from typing import Literal

from rules.model.actions import Actions, Told
from rules.model.base import Frozen, Names


class Facts(Frozen):
    """What a sentence may mention. The key's wording gives the numbers their meaning."""

    key: str
    rule: str | None = None
    actor: str | None = None
    targets: Names = ()
    others: Names = ()
    power: str | None = None
    band: int | None = None
    number: int | None = None
    limit: int | None = None
    word: str | None = None


class Refusal(Facts):
    remedies: tuple[Actions, ...] = ()
    final: bool = False  # "do it anyway" has nothing to work with


class Choice(Facts):
    """Pick `least` to `most` options: creature names, or words such as "yes". Best come first.

    `actor` decides, unless it is the DM's ruling.
    """

    kind: Literal["choice", "ruling"] = "choice"
    options: Names
    least: int = 1
    most: int = 1
    default: int = 1  # how many of the first options an empty answer takes

    @property
    def first(self) -> Names:
        return self.options[: self.default]


class RollRequest(Facts):
    """Real dice are wanted: `d20s` of them, or `amounts` totals. `word` is what to roll."""

    kind: Literal["roll"] = "roll"
    d20s: int = 0
    amounts: int = 0


Question = Choice | RollRequest
Answer = Names | Told  # an empty `Told` lets the dice roll themselves
