"""A power once its text has been read. A trait reads as `Riders`, and an aura as a `Region`."""

from rules.model.base import Frozen, Names
from rules.model.effects import AttackLine, Clauses
from rules.model.expressions import (
    AREA_SHAPES,
    Allegiance,
    Frequency,
    Reach,
    Tests,
    Trigger,
    Value,
)
from rules.model.terms import ActionType
from rules.model.trees import holes


class Targeting(Frozen):
    side: Allegiance = "creature"
    most: int | None = 1  # None: each one in the area
    or_user: bool = False
    triggering: bool = False
    as_named: bool = False  # whomever the player names, or nobody: the DM has the card
    only_if: Tests = ()  # "one grabbed creature": judged with each as the target, and as `it`


class Sustain(Frozen):
    """Sustaining renews the power's zone, summon and end-of-next-turn effects, then runs `then`."""

    action: ActionType = "minor"
    then: Clauses = ()


class Variant(Frozen):
    """The whole card as it reads for so many power points, or from some level on."""

    card: "Card"
    points: int = 0
    from_level: int = 0  # for a range or a target line that grows; a number uses `Depends`


class Card(Frozen):
    """The rules act on these keywords by themselves, with nothing in the tree: stance, rage and
    polymorph (one at a time), beast form, channel divinity, full discipline, reliable, rattling,
    invigorating and consumable. A power with a `parent` needs that one to be active.
    """

    reach: Reach
    other_reach: Reach | None = None  # "melee 1 or ranged 10"
    from_companion: bool = False  # "melee spirit 1": it reaches from there, and needs one
    targeting: Targeting = Targeting()
    before: Clauses = ()  # as `effect`, but ahead of the attack
    attack: AttackLine | None = None
    hit: Clauses = ()
    miss: Clauses = ()
    effect: Clauses = ()  # what concerns the target happens to each one, and the rest happens once
    crit_dice: Value | None = None
    crit: Clauses = ()
    triggers: tuple[Trigger, ...] = ()  # any one of them
    requires: Tests = ()  # any that speaks of the target limits whom it can be aimed at
    sustain: Sustain | None = None
    variants: tuple[Variant, ...] = ()
    uses: Value = 1
    once_per: Frequency | None = None
    pool: str | None = None  # powers of one pool share `uses` and `once_per`: "healing infusion"
    recharged_by: tuple[Trigger, ...] = ()  # any one of them gives it back
    basic: bool = False  # "you can use this power as a basic attack"
    on_charge: bool = False  # may replace the basic attack of a charge
    on_opportunity: bool = False  # or of an opportunity attack
    charges: bool = False  # to use it is to charge
    provokes: bool = True  # False: not even as a ranged or area attack
    cautions: Names = ()  # an unread range, target, trigger or special line: shown on use

    @property
    def is_area(self) -> bool:
        """A burst that picks its targets is a range, not an area (B4)."""
        return self.reach.shape in AREA_SHAPES and self.targeting.most is None

    @property
    def manual(self) -> Names:
        """Everything that the rules cannot settle alone."""
        cautions = (
            text for card in (self, *(one.card for one in self.variants)) for text in card.cautions
        )
        return tuple(dict.fromkeys((*cautions, *holes(self))))
