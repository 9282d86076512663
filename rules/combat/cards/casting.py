"""One use of a power, trait, zone or aura while it is being resolved."""

from dataclasses import dataclass, field
from typing import Literal

from rules.combat.cards.happenings import Happening
from rules.combat.strikes.real_dice import Cup
from rules.model.actions import Use
from rules.model.base import Names
from rules.model.card import Card, Reach
from rules.model.effects import DiceSum, Who
from rules.model.sheet import Power

Occasion = Literal["turn", "charge", "opportunity", "trigger", "granted"]
PERSONAL = Card(reach=Reach(shape="personal"))


@dataclass
class Casting:
    user: str
    power: Power
    card: Card = PERSONAL
    wishes: Use = field(default_factory=Use)  # what the player said about it
    occasion: Occasion = "turn"
    happening: Happening | None = None  # what set it off
    targets: Names = ()
    caught: Names = ()  # everyone in its area, on either side
    bonus: int = 0
    damage_bonus: int = 0
    penalties: dict[str, int] = field(default_factory=dict)  # in place of the usual ones
    coup_de_grace: bool = False
    cup: Cup = field(default_factory=Cup)
    rolled: dict[DiceSum, int] = field(default_factory=dict)  # an area rolls its damage once
    told_damage: int | None = None
    chosen: dict[Who, Names] = field(default_factory=dict)  # "one ally" is the same one throughout
    hits: list[str] = field(default_factory=list)
    hits_to_come: int = 0  # as far as told dice show
    misses: list[str] = field(default_factory=list)

    @classmethod
    def of_effect(cls, user: str, name: str, happening: Happening | None = None) -> "Casting":
        """For clauses that run by themselves, long after any power was used."""
        return cls(user, Power(name=name), occasion="trigger", happening=happening)
