"""Dice-free questions about a fight, for the reader, the table and the creatures' tactics."""

from dataclasses import dataclass
from typing import Literal

from rules.combat import bonuses, economy
from rules.combat.cards import aiming
from rules.combat.rounds import initiative
from rules.engine import rehearse
from rules.house_rules import battlefield
from rules.kit import card_of
from rules.model.actions import Actions
from rules.model.card import Card
from rules.model.fight import Fight
from rules.model.sheet import Defenses, Power
from rules.model.terms import DEFENSES, ActionType
from rules.play import RefusedError


@dataclass(frozen=True)
class Referee:
    fight: Fight

    def card(self, power: Power) -> Card:
        return card_of(self.fight, power)

    def uses_left(self, actor: str, power: Power) -> int | None:
        """None for an at-will power."""
        return economy.uses_left(self.fight, actor, power)

    def is_spent(self, actor: str, power: Power) -> bool:
        return self.uses_left(actor, power) == 0

    def is_usable(self, actor: str, power: Power) -> bool:
        fight = self.fight
        return not (
            economy.cannot_use(fight, actor, power)
            or economy.cannot_spend(fight, actor, power.action)
        )

    def reach(self, actor: str, power: Power, target: str) -> Literal["now", "move", "no"]:
        return aiming.reachability(self.fight, actor, card_of(self.fight, power), target)

    def can_charge(self, actor: str, target: str) -> bool:
        return aiming.can_charge(self.fight, actor, target)

    def squares_between(self, one: str, other: str) -> int:
        if one == other:
            return 0
        if not (self.fight.is_present(one) and self.fight.is_present(other)):
            return aiming.OUT_OF_SIGHT
        return battlefield(self.fight).squares_between(self.fight, one, other)

    def allows(self, actions: Actions) -> bool:
        try:
            self.after(actions)
        except RefusedError:
            return False
        return True

    def after(self, actions: Actions) -> Fight:
        """The fight after a dry run with kind luck. The actions must be allowed."""
        actor = actions[0].actor if actions else None
        gratis = None if actor == self.fight.actor else actor
        return rehearse(self.fight, actions, gratis=gratis).fight

    def defenses(self, name: str) -> Defenses:
        return Defenses(**{d: bonuses.current_defense(self.fight, name, d) for d in DEFENSES})

    def actions_left(self) -> tuple[ActionType, ...]:
        return economy.actions_left(self.fight)

    def upcoming(self) -> list[str]:
        """Who acts after this turn, for one whole round."""
        return initiative.upcoming(self.fight)
