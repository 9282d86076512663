"""Plain facts about creatures and acts, which no rider can change."""

from collections.abc import Callable, Iterable

from rules.capacity import is_flying
from rules.combat.situation import Act, Situation
from rules.house_rules import battlefield
from rules.kit import by_identity, card_of, kit_of, roster_of
from rules.model.base import Names
from rules.model.effects import Afflicted, Emanation, Ongoing, Resistance, Rider, Token
from rules.model.expressions import Allegiance, Deed, Is, Test, Who
from rules.model.fight import Fight
from rules.model.sheet import Power, Weapon
from rules.model.status import Lasting
from rules.model.terms import ATTACK_TYPES, Condition
from rules.model.trees import nodes

SECOND_WIND = "Second Wind"
POWER_POINTS = "power points"
MOVED = "moved"
PATH_LEVELS = (11, 12, 20)  # no class has a power of these levels


def is_on_side(fight: Fight, user: str, other: str, side: Allegiance) -> bool:
    """A creature is neither its own ally nor its own enemy."""
    if side == "creature":
        return True
    return other != user and fight.are_enemies(user, other) == (side == "enemy")


def is_imposed_by(fight: Fight, name: str, condition: Condition, source: str) -> bool:
    return any(lasting.source == source for lasting in fight.imposing(name, condition))


def grabbed_by(fight: Fight, name: str) -> list[str]:
    return [other for other in fight.lastings if is_imposed_by(fight, other, "grabbed", name)]


def conditions_in(riders: Iterable[Rider]) -> set[Condition]:
    return {rider.condition for rider in riders if isinstance(rider, Afflicted)}


def is_flanking(fight: Fight, attacker: str, target: str) -> bool:
    are_here = fight.is_present(attacker) and fight.is_present(target)
    allowed = are_here and fight.setting.options.flanking
    return allowed and battlefield(fight).is_flanking(fight, attacker, target)


def is_within(fight: Fight, one: str, other: str, squares: int) -> bool:
    are_here = fight.is_present(one) and fight.is_present(other)
    return are_here and (one == other or battlefield(fight).is_within(fight, one, other, squares))


def has_moved(fight: Fight, move: Act, other: str) -> str | None:
    """ "nearer" or "farther", if the move has changed how far the mover is from the other."""
    before = move.was_from.get(other)
    if before is None or not (move.doer and fight.is_present(other)):
        return None
    now = battlefield(fight).squares_between(fight, move.doer, other)
    return "nearer" if now < before else "farther" if now > before else None


def triggering(fight: Fight, act: Act, user: str, side: Allegiance) -> str | None:
    """ "The triggering enemy", or ally, as `user` sees it."""
    involved = [name for name in (act.doer, act.victim) if name and name != user]
    if side == "ally":
        involved.reverse()
    fitting = [name for name in involved if is_on_side(fight, user, name, side)]
    foes = [name for name in fitting if fight.are_enemies(user, name)]
    return next(iter(foes or fitting), None)


def owned_by(fight: Fight, name: str) -> list[str]:
    owned = roster_of(fight).owned
    return [one for one in owned if fight.sheets[one].owner == name and fight.is_present(one)]


def made_by(fight: Fight, name: str, power: str) -> list[str]:
    return [
        one
        for one in owned_by(fight, name)
        if any((effect.source, effect.power) == (name, power) for effect in fight.lastings_on(one))
    ]


def companion_of(fight: Fight, name: str) -> str | None:
    order = ("spirit", "beast", "summoned")
    fitting = [one for one in owned_by(fight, name) if fight.sheets[one].form in order]
    return min(fitting, key=lambda one: order.index(fight.sheets[one].form), default=None)


def tokens(fight: Fight, name: str, token: str, source: str | None = None) -> int:
    return sum(
        rider.count
        for lasting, rider in fight.riders_on(name)
        if isinstance(rider, Token) and rider.name.casefold() == token.casefold()
        if source in (None, lasting.source)
    )


def names_of(fight: Fight, lasting: Lasting) -> set[str]:
    """All that a card may call an effect, in lower case."""
    names = {(lasting.power or "").casefold(), *conditions_in(lasting.riders)}
    names |= {rider.name.casefold() for rider in lasting.riders if isinstance(rider, Token)}
    if any(isinstance(rider, Ongoing) for rider in lasting.riders):
        names.add("ongoing")
    if lasting.until == "save ends":
        names.add("save ends")
    power = fight.sheets[lasting.source].power(lasting.power or "") if lasting.source else None
    for kind in {"charm", "fear"}.intersection(power.keywords if power else ()):
        names |= {kind, f"{kind} that a save ends"} if lasting.until == "save ends" else {kind}
    # A rage's keyword names what it gives its user, not what its attack does to a foe.
    return names | set(power.keywords if power and lasting.source == lasting.target else ())


@by_identity
def is_about_target(test: Test) -> bool:
    return any(who.role == "target" for who in nodes(test, Who))


def holds_for(at: Situation, test: Is, name: str) -> bool:
    return ABOUT_A_CREATURE[test.what](at, name, test.words)


def is_so(act: Act, test: Deed) -> bool:
    found = ABOUT_AN_ACT[test.what](act)
    if isinstance(found, bool):
        return found
    words = {word.casefold() for word in found if word}
    return not words.isdisjoint(test.words) if test.words else bool(words)


def _is_of_kind(at: Situation, name: str, words: Names) -> bool:
    sheet = at.fight.sheets[name]
    kinds = {*sheet.keywords, sheet.rank, sheet.size, sheet.kind.casefold()}
    if "living construct" in kinds or kinds.isdisjoint(("undead", "construct")):
        kinds.add("living")
    if kinds.isdisjoint(("beast", "magical beast", "animate")):
        kinds.add("humanoid")
    kinds.update(build.casefold() for build in sheet.builds)
    called = f" {sheet.kind.casefold()} "
    return any(word in kinds or f" {word} " in called for word in words)


def _is_burning(at: Situation, name: str, words: Names) -> bool:
    return any(
        isinstance(rider, Ongoing) and (not words or not set(words).isdisjoint(rider.types))
        for _, rider in at.fight.riders_on(name)
    )


def _is_under(at: Situation, name: str, words: Names) -> bool:
    """An effect that a creature has given itself counts as well: an ally's own rage, or aura."""
    return any(
        lasting.source in ((at.user, name) if words else (at.user,))
        and not names_of(at.fight, lasting).isdisjoint(words or (at.label.casefold(),))
        for lasting in at.fight.lastings_on(name)
    )


def is_in_region(at: Situation, name: str, words: Names = ()) -> bool:
    fight, wanted = at.fight, words or (at.label.casefold(),)
    zones = (zone for zone in fight.zones.values() if zone.owner == at.user)
    if any(zone.power.casefold() in wanted and name in zone.inside for zone in zones):
        return True
    auras = [
        (at.user, one.label, one.rider)
        for one in kit_of(fight, at.user).standing.get(Emanation, ())
    ]
    auras += [
        (lasting.target, lasting.power or "", rider)
        for lasting in fight.all_lastings()
        for rider in lasting.riders
        if lasting.source == at.user and isinstance(rider, Emanation)
    ]
    return fight.is_present(name) and any(
        label.casefold() in wanted and centre != name and fight.is_present(centre)
        and battlefield(fight).in_aura(fight, centre, name, aura.size)
        for centre, label, aura in auras
    )  # fmt: skip


def _has_spent(at: Situation, name: str, words: Names) -> bool:
    fight = at.fight
    for spent, gone in fight.statuses[name].spent.items():
        power = fight.sheets[name].power(spent)
        uses = (power.uses or card_of(fight, power).uses) if power else 1
        if spent.casefold() in words and gone >= (uses if isinstance(uses, int) else 1):
            return True
    return False


def _has_done(at: Situation, name: str, words: Names) -> bool:
    deed, span = words
    tick = at.fight.statuses[name].last_used.get(deed)
    return tick is not None and (span == "encounter" or tick == at.fight.clock.tick)


def _takes(at: Situation, name: str, types: Names, *, vulnerable: bool) -> bool:
    sheet = at.fight.sheets[name]
    standing = (one.rider for one in kit_of(at.fight, name).standing.get(Resistance, ()))
    riders = (*standing, *(rider for _, rider in at.fight.riders_on(name)))
    return not (sheet.vulnerable if vulnerable else sheet.resist).keys().isdisjoint(types) or any(
        isinstance(one, Resistance)
        and (one.vulnerable, one.lost) == (vulnerable, False)
        and one.type in types
        for one in riders
    )


def _names_of_weapon(weapon: Weapon) -> Names:
    is_thrown = any(kind.endswith("thrown") for kind in weapon.kinds)
    is_light = bool(weapon.dice) and "two-handed" not in weapon.kinds
    return *weapon.kinds, weapon.name, "thrown" * is_thrown, "one-handed" * is_light


def _names_of_power(act: Act) -> tuple[str | None, ...]:
    if (power := act.power) is None:
        return ()
    is_a_paths = power.level in PATH_LEVELS and "item" not in power.keywords
    return power.name, power.origin, power.usage, "paragon path" * is_a_paths


def _conditions_of(act: Act) -> list[str]:
    if act.effect is None:
        return []
    return [*conditions_in(act.effect.riders), act.effect.until or ""]


def _burns(act: Act) -> list[Ongoing]:
    return [one for one in act.effect.riders if isinstance(one, Ongoing)] if act.effect else []


ABOUT_A_CREATURE: dict[str, Callable[[Situation, str, Names], bool]] = {
    "bloodied": lambda at, name, _: at.fight.is_bloodied(name),
    "flying": lambda at, name, _: is_flying(at.fight, name),
    "dropped": lambda at, name, _: at.fight.statuses[name].hp <= 0,
    "acting": lambda at, name, _: at.fight.actor == name,
    "yet to act": lambda at, name, _: not at.fight.statuses[name].turn_began,
    "moved": lambda at, name, _: (
        at.fight.statuses[name].last_used.get(MOVED) == at.fight.clock.tick
    ),
    "saving": lambda at, name, _: any(e.until == "save ends" for e in at.fight.lastings_on(name)),
    "underwater": lambda at, *_: at.fight.setting.underwater,
    "endowed": lambda at, name, words: any(
        word in at.fight.sheets[name].senses or word in at.fight.sheets[name].movement
        for word in words
    ),
    "charging": lambda at, name, _: bool(
        at.fight.turn and at.fight.turn.charged and at.fight.actor == name
    ),
    "vulnerable": lambda at, name, words: _takes(at, name, words, vulnerable=True),
    "resistant": lambda at, name, words: _takes(at, name, words, vulnerable=False),
    "kind": _is_of_kind,
    "ongoing": _is_burning,
    "under": _is_under,
    "in region": is_in_region,
    "spent": _has_spent,
    "did": _has_done,
}
ABOUT_AN_ACT: dict[str, Callable[[Act], bool | Iterable[str | None]]] = {
    "attack": lambda act: act.is_attack,
    "hit": lambda act: act.outcome in ("hit", "critical"),
    "miss": lambda act: act.outcome == "miss",
    "critical": lambda act: act.outcome == "critical",
    "charge": lambda act: act.occasion == "charge",
    "opportunity": lambda act: act.occasion == "opportunity",
    "granted": lambda act: (act.granted_by,),
    "basic": lambda act: act.is_basic,
    "off hand": lambda act: act.hand == "off",
    "untyped": lambda act: not act.types,
    "even": lambda act: act.die is not None and act.die % 2 == 0,
    "augmented": lambda act: act.augment > 0,
    "ongoing": lambda act: act.is_ongoing or bool(_burns(act)),
    "shape": lambda act: (act.shape, ATTACK_TYPES.get(act.shape)),
    "defense": lambda act: (act.defense,),
    "keyword": lambda act: (*act.power.keywords, *act.types) if act.power else act.types,
    "power": _names_of_power,
    "weapon": lambda act: _names_of_weapon(act.weapon) if act.weapon else (),
    "type": lambda act: (*act.types, *(kind for one in _burns(act) for kind in one.types)),
    "condition": _conditions_of,
    "how": lambda act: (act.how,),
}


def is_through(power: Power, implement: Weapon | None, quality: str) -> bool:
    """Whether the power is used through a superior implement of that property."""
    return "implement" in power.keywords and implement is not None and quality in implement.kinds
