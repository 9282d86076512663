"""Real dice: numbers that a player has given, and asking for the ones that are missing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.model.actions import Told, ToldRoll
from rules.model.questions import Choice, RollRequest
from rules.play import YES_OR_NO, Play

D20 = 20


@dataclass
class Cup:
    """What has been told for one power, and is not yet used. Each kind is asked for once."""

    d20s: list[ToldRoll] = field(default_factory=list)
    amounts: list[int] = field(default_factory=list)
    waived: bool = False  # the player said to roll for them

    @classmethod
    def holding(cls, told: Told | None) -> "Cup":
        return cls(of_one_kind(told.d20s), list(told.amounts)) if told else cls()

    def drop_d20s(self) -> None:
        """Where no d20 is rolled, "rolled 8" and a bare "8" are amounts."""
        self.amounts[:0] = [roll.number for roll in self.d20s if roll.number is not None]
        self.d20s.clear()

    def d20(self, play: Play, request: RollRequest, least: int, most: int) -> ToldRoll | None:
        """The next d20, if a player rolls it. `least` and `most` bound its total."""
        while self.d20s or self._refill(play, request):
            if not self.d20s:
                continue  # only the damage was given
            roll = self.d20s.pop(0)
            if roll.means == "unsure" and roll.number is not None:
                roll = _settled(roll, roll.number, least)
            low, high = (least, most) if roll.means == "total" else (1, D20)
            if roll.number is None or _is_believed(play, request, roll.number, low, high):
                return roll
            self.d20s.clear()
        return None

    def amount(
        self, play: Play, request: RollRequest, least: int, most: int, hits: int = 1
    ) -> int | None:
        """The next amount. `hits` counts this one and those to come on the same creature."""
        while self.amounts or self._refill(play, request):
            if not self.amounts:
                return None
            self._share_out(hits, most)
            amount = self.amounts.pop(0)
            if _is_believed(play, request, amount, least, most):
                return amount
            self.amounts.clear()
        return None

    def _share_out(self, hits: int, most: int) -> None:
        """One number that is too high for one hit is the damage of all of them."""
        if len(self.amounts) == 1 and most < self.amounts[0] <= most * hits:
            each, spare = divmod(self.amounts[0], hits)
            self.amounts = [each + (hit < spare) for hit in range(hits)]

    def _refill(self, play: Play, request: RollRequest) -> bool:
        told = Told() if self.waived else play.request(request)
        # Asked to roll a d20, a player who gives a bare number that fits one means the die.
        self.d20s += [
            roll.but(means="die") if roll.means == "unsure" else roll
            for roll in of_one_kind(told.d20s)
        ]
        self.amounts += told.amounts
        self.waived = not (told.d20s or told.amounts)
        return not self.waived


def of_one_kind(rolls: Sequence[ToldRoll]) -> list[ToldRoll]:
    """Nobody mixes dice and totals in one breath, so "18, 25, 12" are all totals."""
    are_totals = any(roll.means == "unsure" and (roll.number or 0) > D20 for roll in rolls)
    return [
        roll.but(means="total") if are_totals and roll.means == "unsure" else roll for roll in rolls
    ]


def beat(
    play: Play, request: RollRequest, told: Cup, bonus: int, needed: int | None, leeway: int = 0
) -> tuple[int | None, bool]:
    """Roll a d20 for a save or a check: the die, if it is known, and whether it was enough.

    `leeway` is how much higher the player's own bonus may be.
    """
    roll = told.d20(play, request, 1 + min(bonus, 0), D20 + max(bonus, 0) + leeway)
    if roll is None:
        die = play.roll(D20, request.key, request.actor or "", lucky=D20)
    elif roll.number is None:
        return (D20 if roll.outcome == "critical" else None), roll.outcome != "miss"
    else:
        die = roll.number - (bonus if roll.means == "total" else 0)
    return die, needed is None or die + bonus >= needed


def _settled(roll: ToldRoll, number: int, least_total: int) -> ToldRoll:
    return roll.but(means="die") if number < least_total else roll


def _is_believed(play: Play, request: RollRequest, number: int, least: int, most: int) -> bool:
    if least <= number <= most or play.overruled:
        return True
    doubt = Choice(
        key="impossible_roll" if request.d20s else "impossible_amount",
        kind="ruling",
        options=YES_OR_NO[::-1],
        targets=(request.actor,) if request.actor else (),
        power=request.power,
        number=number,
        word=f"{least} to {most}",
    )
    return play.agrees(doubt)
