"""One use of a power, trait, zone or aura while it is being resolved."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rules.battlefield import Area
from rules.binding import weapon_of
from rules.combat.happenings import Happening
from rules.combat.situation import Act, Progress, Situation
from rules.combat.strikes.real_dice import Cup
from rules.model.actions import Use
from rules.model.card import Card
from rules.model.effects import Rider
from rules.model.expressions import DiceSum, Reach
from rules.model.fight import Fight
from rules.model.sheet import Power
from rules.model.status import Lasting
from rules.play import Play

Occasion = Literal["turn", "charge", "opportunity", "trigger", "granted"]
Labelled = tuple[tuple[str, Rider], ...]
PERSONAL = Card(reach=Reach(shape="personal"))
NO_WISHES = Use()


@dataclass
class Casting(Progress):
    user: str
    power: Power
    card: Card = PERSONAL
    wishes: Use = NO_WISHES  # what the player said about it
    occasion: Occasion = "turn"
    happening: Happening | None = None  # what set it off
    interrupts: Literal["move", "shot"] | None = None  # what gave the opening
    granted_by: str | None = None  # the power that had it used
    origin: str | None = None  # the summoned creature or companion that it reaches from
    effect: Lasting | None = None  # that it runs from, long after its power was used
    bearer: str | None = None
    riders: Labelled = ()  # on the user, for its attacks
    area: Area | None = None
    hand: str = "main"
    augment: int = 0
    coup_de_grace: bool = False
    is_repeat: bool = False
    is_unbidden: bool = False  # it runs by itself, and nobody has said yes to it
    since: int | None = None  # the last effect's id as it began
    cup: Cup = field(default_factory=Cup)
    rolled: dict[DiceSum, int] = field(default_factory=dict)  # an area rolls its damage once
    heard: set[object] = field(default_factory=set)  # the watches that it has set off
    told_damage: int | None = None
    hits_to_come: int = 0  # as far as told dice show
    rulings: dict[object, Any] = field(default_factory=dict)

    @classmethod
    def of_effect(cls, at: Situation, happening: Happening | None = None) -> "Casting":
        """For clauses that run by themselves, from the rider whose situation this is."""
        power = at.fight.sheets[at.user].power(at.label) or Power(name=at.label)
        casting = cls(at.user, power, occasion="trigger", happening=happening, bearer=at.bearer)
        casting.targets = (at.target,) if at.target else ()
        if at.bearer and at.fight.sheets[at.bearer].owner == at.user:
            casting.origin = at.bearer
        return casting

    @property
    def is_by_proxy(self) -> bool:
        """It reaches from a companion that is not on the field, so the DM keeps its place."""
        return self.card.from_companion and self.origin is None

    def act(self, fight: Fight, target: str | None) -> Act:
        power, card = self.power, self.card
        return Act(
            self.user, target, power, card.reach.shape, self.occasion, card.attack is not None,
            power.basic or (card.basic and self.occasion != "turn"),
            weapon_of(fight.sheets[self.user], power, self.hand), self.augment, self.targets,
            self.riders, self.caught, how=self.interrupts, hand=self.hand,
            granted_by=self.granted_by,
        )  # fmt: skip

    def situation(
        self, fight: Fight, target: str | None, play: Play | None = None, act: Act | None = None
    ) -> Situation:
        """With no attack of its own, "the attack" on its card is the triggering one."""
        cause = self.happening.act if self.happening else None
        act = act or (cause if cause and not self.card.attack else self.act(fight, target))
        if not self.card.is_area and self.card.reach.squares:
            self.range = self.card.reach.squares
        chosen = self.effect.chosen if self.effect else None
        return Situation(
            fight, self.user, target, act, cause, self.power.name, self.bearer, None, chosen, self,
            play, self.rulings,
        )  # fmt: skip
