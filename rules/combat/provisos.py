"""Whether the "if" of a clause holds, and who has combat advantage (C4)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.capacity import is_flying
from rules.combat.senses import cannot_see
from rules.house_rules import battlefield
from rules.model.effects import Allegiance, Ongoing, Proviso
from rules.model.fight import Fight
from rules.model.terms import SIZES, Condition, Shape

OPEN_TO_ALL: frozenset[Condition] = frozenset({
    "blinded", "dazed", "dominated", "helpless", "restrained", "stunned", "surprised", "running",
    "granting combat advantage",
})  # fmt: skip


@dataclass(frozen=True)
class Situation:
    """One creature doing something to another."""

    fight: Fight
    user: str
    target: str | None = None
    shape: Shape | None = None
    occasion: str = "turn"
    all_hit: bool = False
    advantage: bool | None = None  # as it was when the attack was rolled

    def meets(self, provisos: Iterable[Proviso]) -> bool:
        return all(self._holds(proviso) for proviso in provisos)

    def _holds(self, proviso: Proviso) -> bool:
        subject = self.user if proviso.who == "user" else self.target
        if proviso.check in ABOUT_THE_ATTACK:
            return ABOUT_THE_ATTACK[proviso.check](self, proviso) != proviso.negated
        if subject is None:
            return False
        return ABOUT_A_CREATURE[proviso.check](self, proviso, subject) != proviso.negated

    @property
    def is_flanking(self) -> bool:
        fight, target = self.fight, self.target
        if target is None or not fight.setting.options.flanking:
            return False
        if not (fight.is_present(self.user) and fight.is_present(target)):
            return False
        return battlefield(fight).is_flanking(fight, self.user, target)

    @property
    def gains_by_flanking(self) -> bool:
        senses = self.fight.sheets[self.target].senses if self.target else {}
        return "all-around vision" not in senses and self.is_flanking

    @property
    def has_advantage(self) -> bool:
        if self.advantage is not None or self.target is None:
            return bool(self.advantage)
        fight, user, target = self.fight, self.user, self.target
        theirs = fight.conditions(target)
        if cannot_see(fight, user, target):
            return False
        if theirs & OPEN_TO_ALL or cannot_see(fight, target, user):
            return True
        if is_imposed_by(fight, target, "granting combat advantage to one foe", user):
            return True
        return (self.shape == "melee" and "prone" in theirs) or self.gains_by_flanking


def is_on_side(fight: Fight, user: str, other: str, side: Allegiance) -> bool:
    """A creature is neither its own ally nor its own enemy."""
    if side == "creature":
        return True
    return other != user and fight.are_enemies(user, other) == (side == "enemy")


def is_imposed_by(fight: Fight, name: str, condition: Condition, source: str) -> bool:
    return any(lasting.source == source for lasting in fight.imposing(name, condition))


def grabbed_by(fight: Fight, name: str) -> list[str]:
    return [other for other in fight.lastings if is_imposed_by(fight, other, "grabbed", name)]


def _is_burning(at: Situation, proviso: Proviso, name: str) -> bool:
    return any(
        isinstance(rider, Ongoing) and (not proviso.types or set(proviso.types) & set(rider.types))
        for _, rider in at.fight.riders_on(name)
    )


def _is_beside_ally(at: Situation, proviso: Proviso, name: str) -> bool:
    fight = at.fight
    near = fight.adjacent(name)
    return any(fight.is_up(one) and is_on_side(fight, at.user, one, "ally") for one in near)


def _is_any(at: Situation, name: str, *keywords: str) -> bool:
    return any(keyword in keywords for keyword in at.fight.sheets[name].keywords)


ABOUT_A_CREATURE: dict[str, Callable[[Situation, Proviso, str], bool]] = {
    "bloodied": lambda at, _, name: at.fight.is_bloodied(name),
    "dropped": lambda at, _, name: not at.fight.is_up(name),
    "condition": lambda at, test, name: not at.fight.conditions(name).isdisjoint(test.conditions),
    "condition_from_user": lambda at, test, name: any(
        is_imposed_by(at.fight, name, condition, at.user) for condition in test.conditions
    ),
    "grabbing": lambda at, test, name: len(grabbed_by(at.fight, name)) >= test.count,
    "held_if_any": lambda at, _, name: name in (grabbed_by(at.fight, at.user) or [name]),
    "affecting": lambda at, test, name: any(
        (one.source, one.power) == (name, test.power) for one in at.fight.all_lastings()
    ),
    "unseen": lambda at, _, name: cannot_see(at.fight, name, at.user),
    "outflanking": lambda at, _, name: Situation(at.fight, name, at.user).is_flanking,
    "flying": lambda at, _, name: is_flying(at.fight, name),
    "living": lambda at, _, name: (
        _is_any(at, name, "living construct") or not _is_any(at, name, "undead", "construct")
    ),
    "undead": lambda at, _, name: _is_any(at, name, "undead"),
    "humanoid": lambda at, _, name: not _is_any(at, name, "beast", "magical beast", "animate"),
    "size": lambda at, test, name: (
        SIZES.index(at.fight.sheets[name].size) <= SIZES.index(test.size)
    ),
    "ongoing": _is_burning,
    "beside_ally": _is_beside_ally,
}
ABOUT_THE_ATTACK: dict[str, Callable[[Situation, Proviso], bool]] = {
    "adjacent": lambda at, _: at.target is not None and at.fight.are_adjacent(at.user, at.target),
    "advantage": lambda at, _: at.has_advantage,
    "flanking": lambda at, _: at.is_flanking,
    "charge": lambda at, _: at.occasion == "charge",
    "opportunity": lambda at, _: at.occasion == "opportunity",
    "shape": lambda at, test: at.shape in test.shapes,
    "all_hit": lambda at, _: at.all_hit,
}
