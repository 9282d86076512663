"""Things that triggers wait for, and whether one fits (C11)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.combat.provisos import Situation, is_imposed_by, is_on_side
from rules.house_rules import battlefield
from rules.model.effects import Allegiance, Party, Trigger
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import DamageType

if TYPE_CHECKING:
    from rules.combat.strikes.harm import Blow
    from rules.combat.strikes.swing import Swing


@dataclass(frozen=True)
class Happening:
    event: str  # a `Trigger.event`
    doer: str | None = None
    victim: str | None = None
    swing: "Swing | None" = None
    blow: "Blow | None" = None
    types: tuple[DamageType, ...] = ()
    was_beside: tuple[str, ...] = ()  # whom the doer was next to before it moved
    effect: Lasting | None = None  # what the victim has come under

    def triggering(self, fight: Fight, user: str, side: Allegiance) -> str | None:
        """ "The triggering enemy", or ally, as `user` sees it."""
        involved = [name for name in (self.doer, self.victim) if name and name != user]
        if side == "ally":
            involved.reverse()
        fitting = [name for name in involved if is_on_side(fight, user, name, side)]
        foes = [name for name in fitting if fight.are_enemies(user, name)]
        return next(iter(foes or fitting), None)

    def fits(self, fight: Fight, trigger: Trigger, user: str, bearer: str) -> bool:
        doer = trigger.doer.but(within=None) if user in self.was_beside else trigger.doer
        return (
            trigger.event == self.event
            and _is_party(fight, self.doer, doer, user, bearer)
            and _is_party(fight, self.victim, trigger.victim, user, bearer)
            and (not trigger.types or not set(trigger.types).isdisjoint(self.types))
            and (
                not trigger.flanking or Situation(fight, self.doer or user, self.victim).is_flanking
            )
            and self._fits_attack(trigger, user)
        )

    def _fits_attack(self, trigger: Trigger, user: str) -> bool:
        swing = self.swing
        if swing is None:
            return not (trigger.shapes or trigger.defenses or trigger.power)
        return (
            (not trigger.shapes or swing.reach.shape in trigger.shapes)
            and (not trigger.defenses or swing.defense in trigger.defenses)
            and not (trigger.leaves_out_user and user in swing.all_targets)
            and (trigger.power or swing.power).casefold() == swing.power.casefold()
        )


def _is_party(fight: Fight, name: str | None, party: Party, user: str, bearer: str) -> bool:
    if name is None:
        return (
            party.side == "creature"
            and party.within is None
            and not (party.marked or party.grabbed)
        )
    if party.side == "user" or (party.or_user and name == user):
        return name == user
    on_side = (
        name == bearer if party.side == "target" else is_on_side(fight, user, name, party.side)
    )
    if not on_side or (party.marked and not is_imposed_by(fight, name, "marked", user)):
        return False
    if party.grabbed and not is_imposed_by(fight, name, "grabbed", user):
        return False
    if party.within is None:
        return True
    both_here = fight.is_present(user) and fight.is_present(name)
    return both_here and battlefield(fight).is_within(fight, user, name, party.within)
