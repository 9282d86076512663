"""One attack roll against one target (C3)."""

from dataclasses import dataclass, field
from typing import Literal

from rules.combat import bonuses
from rules.combat.kit import kit_of
from rules.combat.provisos import Situation
from rules.model.base import Names
from rules.model.card import Reach
from rules.model.events import Attacked, Term
from rules.model.fight import Fight
from rules.model.terms import Defense, Outcome

NATURAL_20 = 20
Softener = tuple[str, int | Literal["half"]]  # a power, and what it takes off the damage


def chance_to_hit(bonus: int, defense: int) -> float:
    """A 1 always misses and a 20 always hits."""
    return min(max(21 - (defense - bonus), 1), 19) / 20


@dataclass
class Swing:
    """Interrupts can still change it, so its outcome is worked out afresh each time."""

    attacker: str
    target: str
    power: str
    reach: Reach
    occasion: str
    all_targets: Names
    bonus: int
    defense: Defense
    advantage: bool
    terms: list[Term] = field(default_factory=list)
    die: int | None = None
    told: Literal["die", "total", "outcome"] | None = None
    decreed: Outcome | None = None
    coup_de_grace: bool = False
    settled: bool = False  # past interrupting
    softeners: list[Softener] = field(default_factory=list)  # for its damage, if it hits

    @property
    def modifier(self) -> int:
        return self.bonus + bonuses.total(self.terms)

    def situation(self, fight: Fight) -> Situation:
        shape, occasion = self.reach.shape, self.occasion
        return Situation(fight, self.attacker, self.target, shape, occasion, False, self.advantage)

    def defense_terms(self, fight: Fight) -> list[Term]:
        return bonuses.defense_terms(self.situation(fight), self.target, self.defense)

    def defense_value(self, fight: Fight) -> int:
        base = bonuses.base_defense(fight, self.target, self.defense)
        return base + bonuses.total(self.defense_terms(fight))

    def outcome(self, fight: Fight, sway: int = 0) -> Outcome:
        """`sway` asks what it would be with that much more on the roll."""
        outcome = self.decreed or self._rolled_outcome(fight, sway)
        return "critical" if self.coup_de_grace and outcome == "hit" else outcome

    def report(self, fight: Fight) -> Attacked:
        die = self.die
        return Attacked(
            actor=self.attacker,
            target=self.target,
            power=self.power,
            outcome=self.outcome(fight),
            opportunity=self.occasion == "opportunity",
            combat_advantage=self.advantage,
            die=die if die is not None and 1 <= die <= NATURAL_20 else None,
            bonus=self.bonus,
            terms=tuple(self.terms),
            total=None if die is None else die + self.modifier,
            defense=self.defense,
            defense_value=self.defense_value(fight),
            defense_terms=tuple(self.defense_terms(fight)),
            told=self.told,
        )

    def _rolled_outcome(self, fight: Fight, sway: int) -> Outcome:
        if self.die is None or self.die == 1:
            return "miss"
        if self.die + self.modifier + sway < self.defense_value(fight):
            return "hit" if self.die == NATURAL_20 else "miss"
        knacks = kit_of(fight, self.attacker).knacks
        crit_from = min((knack.crit_from for _, knack in knacks), default=NATURAL_20)
        return "critical" if crit_from <= self.die <= NATURAL_20 else "hit"
