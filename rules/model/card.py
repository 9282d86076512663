"""A power or a trait once its text has been read."""

from rules.model.base import Frozen, Names
from rules.model.effects import (
    Allegiance,
    AttackLine,
    Clauses,
    DiceSum,
    Frequency,
    Proviso,
    Rider,
    Trigger,
)
from rules.model.terms import ActionType, Shape

AREA_SHAPES: tuple[Shape, ...] = ("close burst", "close blast", "area burst", "wall")


class Reach(Frozen):
    """Area burst 1 within 10 is size 1, squares 10. Close burst 2 is size 2, squares 2."""

    shape: Shape
    squares: int = 0
    long: int = 0  # ranged 20/40
    size: int = 0

    def __str__(self) -> str:
        if self.shape == "personal":
            return self.shape
        if self.shape in ("area burst", "wall"):
            return f"{self.shape} {self.size} within {self.squares}"
        return f"{self.shape} {self.squares}" + (f"/{self.long}" if self.long else "")


MELEE_1 = Reach(shape="melee", squares=1)
ANY_NUMBER = 99  # of targets


class Targeting(Frozen):
    side: Allegiance = "creature"
    most: int | None = 1  # None: each one in the area
    or_user: bool = False
    triggering: bool = False
    as_named: bool = False  # whomever the player names, or nobody: the DM has the card
    only_if: tuple[Proviso, ...] = ()  # "one grabbed creature"


class Sustain(Frozen):
    """Sustaining renews the power's zone and its end-of-next-turn effects, then runs `then`."""

    action: ActionType = "minor"
    then: Clauses = ()


class Card(Frozen):
    reach: Reach
    other_reach: Reach | None = None  # "melee 1 or ranged 10"
    targeting: Targeting = Targeting()
    attack: AttackLine | None = None
    hit: Clauses = ()
    miss: Clauses = ()
    effect: Clauses = ()
    crit_dice: DiceSum | None = None
    crit: Clauses = ()
    triggers: tuple[Trigger, ...] = ()  # any one of them
    requires: tuple[Proviso, ...] = ()
    sustain: Sustain | None = None
    uses: int = 1
    once_per: Frequency | None = None
    recharges_when_bloodied: bool = False
    recharged_by: tuple[Trigger, ...] = ()  # any one of them gives it back
    recharges_if: tuple[Proviso, ...] = ()  # these must hold as well
    recharged_by_using: Names = ()  # other powers of its owner
    on_charge: bool = False  # may replace the basic attack of a charge
    charges: bool = False  # to use it is to charge
    provokes: bool = True  # False: not even as a ranged or area attack
    by_proxy: bool = False  # it reaches from a spirit or a beast, whose place the DM keeps
    cautions: Names = ()  # unread range, target, trigger, requirement or special: shown on use
    manual: Names = ()  # everything left to the DM: the cautions, and every `Manual` clause

    @property
    def is_area(self) -> bool:
        """A burst that picks its targets is a range, not an area (B4)."""
        return self.reach.shape in AREA_SHAPES and self.targeting.most is None


class Knack(Frozen):
    """A trait. Its riders are always on, with the owner as both user and bearer."""

    riders: tuple[Rider, ...] = ()
    extra_turn: bool = False
    extra_turn_offset: int | None = None  # from its own initiative; None: a second roll
    crit_from: int = 20
    threatening_reach: bool = False
    second_wind: ActionType | None = None  # in place of a standard action
    manual: Names = ()
