"""One attack roll against one target (C3)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from rules.combat import bonuses
from rules.combat.situation import Act, Situation
from rules.model.effects import Types
from rules.model.events import Attacked, Term
from rules.model.expressions import DiceSum
from rules.model.fight import Fight
from rules.model.terms import Defense, Outcome
from rules.play import Play

NATURAL_20 = 20
Softener = tuple[str, int | Literal["half", "all"]]  # a power, and what it takes off


def chance_to_hit(bonus: int, defense: int) -> float:
    """A 1 always misses and a 20 always hits."""
    return min(max(21 - (defense - bonus), 1), 19) / 20


@dataclass
class Swing:
    """Interrupts can still change it, so its outcome is worked out afresh each time."""

    attacker: str
    target: str
    power: str
    act: Act
    bonus: int
    defense: Defense
    terms: list[Term] = field(default_factory=list)
    die: int | None = None
    told: Literal["die", "total", "outcome"] | None = None
    decreed: Outcome | None = None
    coup_de_grace: bool = False
    settled: bool = False  # past interrupting
    softeners: list[Softener] = field(default_factory=list)  # for its damage, if it hits
    boosts: list[tuple[str, DiceSum, Types]] = field(default_factory=list)  # likewise
    sequels: list[Callable[[Act], None]] = field(default_factory=list)  # for when it is over
    rulings: dict[object, Any] = field(default_factory=dict)

    @property
    def modifier(self) -> int:
        return self.bonus + bonuses.total(self.terms)

    def turn_on(self, other: str) -> None:
        targets = tuple(other if name == self.target else name for name in self.act.targets)
        self.target, self.act = other, self.act.but(victim=other, targets=targets)

    def situation(self, fight: Fight, play: Play | None = None) -> Situation:
        return Situation(
            fight, self.attacker, self.target, self.act, play=play, rulings=self.rulings
        )

    def as_it_stands(self, fight: Fight) -> Act:
        return self.act.but(outcome=self.outcome(fight), die=self.die)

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
            opportunity=self.act.occasion == "opportunity",
            combat_advantage=bool(self.act.advantage),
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
        wider = bonuses.modifier_terms(self.situation(fight), self.attacker, "critical range")
        crit_from = NATURAL_20 - max((term.amount for term in wider), default=0)
        return "critical" if crit_from <= self.die <= NATURAL_20 else "hit"
