"""Working out a card's selectors, tests and values, and which riders apply just now.

Combat advantage and sight are here too (C4), since riders change them and tests ask about them.
"""

from collections.abc import Iterable, Iterator

from rules.arithmetic import COMPARISONS, added, mean, multiplied, usual
from rules.binding import (
    ON_THE_SHEET,
    is_on_sheet,
    unknown_fact,
    weapon_dice,
    weapon_of,
)
from rules.combat import facts, holes, senses
from rules.combat.bearing import Borne, borne
from rules.combat.facts import is_imposed_by, is_on_side
from rules.combat.quantities import beasts_attack, quantity_of
from rules.combat.situation import NO_ACT, Act, Situation
from rules.house_rules import battlefield
from rules.kit import card_of, kit_of
from rules.model.base import Names
from rules.model.effects import Afflicted, Damage, Rule
from rules.model.expressions import (
    TARGET,
    USER,
    DiceSum,
    Has,
    Is,
    Related,
    Test,
    Trigger,
    UnreadValue,
    Value,
    Who,
)
from rules.model.fight import Fight
from rules.model.terms import Condition

OPEN_TO_ALL: frozenset[Condition] = frozenset({
    "blinded", "dazed", "dominated", "helpless", "restrained", "stunned", "surprised", "running",
    "granting combat advantage",
})  # fmt: skip


def applying(at: Situation, name: str, kind: type) -> Iterator[Borne]:
    return (one for one in borne(at, name, kind) if meets(one.at, one.rider.only_if))


def _may_have_rules(at: Situation, name: str) -> bool:
    fight = at.fight
    return bool(at.act.riders) or name in fight.lastings or Rule in kit_of(fight, name).standing


def rules_on(at: Situation, name: str, rule: str) -> list[Borne]:
    if not _may_have_rules(at, name):
        return []
    named = (one for one in borne(at, name, Rule) if one.rider.rule == rule)
    return [one for one in named if meets(one.at, one.rider.only_if)]


def ruled(at: Situation, name: str, rule: str) -> set[str]:
    """The words of each such rule that applies, with "" among them. Empty if there is none."""
    rules = rules_on(at, name, rule)
    return {word for one in rules for word in ("", *one.rider.words)} if rules else set()


def conditions_toward(at: Situation, name: str, among: Iterable[Condition]) -> set[Condition]:
    """Which of these it has for this act, counting those that hold only toward some."""
    found = set(at.fight.conditions(name).intersection(among))
    for rider, its_own, lasting, _ in borne(at, name, Afflicted):
        is_open = rider.only_if or lasting is None
        if is_open and rider.condition in among and meets(its_own, rider.only_if):
            found.add(rider.condition)
    return found


def cannot_see(fight: Fight, name: str, other: str) -> bool:
    at = Situation(fight, name, other, Act(name, other, is_sighting=True))
    return senses.cannot_see(fight, name, other, view_of(at, name, other, senses.OBSCURED))


def view_of(at: Situation, name: str, other: str, among: frozenset[Condition]) -> senses.View:
    """What riders make of one creature's sight of another."""
    toward = conditions_toward(at, other, among)
    if not (_may_have_rules(at, name) or _may_have_rules(at, other)):
        return senses.View(toward)
    lost = ruled(at, other, "exposed") | ruled(at, name, "sees through")
    gained = (one.rider for one in rules_on(at, name, "senses"))
    return senses.View(
        toward | (among & ruled(at, name, "sees dimly")),
        lost,
        {sense: rule.squares for rule in gained for sense in rule.words},
    )


def gains_by_flanking(at: Situation, attacker: str, target: str) -> bool:
    is_wary = "all-around vision" in at.fight.sheets[target].senses
    is_flanked = not is_wary and facts.is_flanking(at.fight, attacker, target)
    return is_flanked and not ruled(at, target, "cannot be flanked")


def has_advantage(at: Situation) -> bool:
    """Whether the act's doer has combat advantage against its victim."""
    fight, user, target = at.fight, at.act.doer, at.act.victim
    if at.act.advantage is not None or user is None or target is None:
        return bool(at.act.advantage)
    at = at.but(act=at.act.but(advantage=False))  # for a rider that asks about it in turn
    is_denied = ruled(at, target, "denies advantage") or ruled(at, user, "no advantage")
    if is_denied or cannot_see(fight, user, target):
        return False
    return bool(
        (at.act.shape == "melee" and "prone" in fight.conditions(target))
        or gains_by_flanking(at, user, target)
        or cannot_see(fight, target, user)
        or is_imposed_by(fight, target, "granting combat advantage to one foe", user)
        or conditions_toward(at, target, OPEN_TO_ALL)
        or ruled(at, user, "has advantage")
    )


def select(at: Situation, who: Who) -> Names:
    """Whom `who` stands for. `one` is its pick if that has been made, or else all that fit."""
    if who.role == "one" and at.progress and who in at.progress.chosen:
        return at.progress.chosen[who]
    if who.role not in ("one", "each"):
        named = _named(at, who)
        return (
            tuple(one for one in named if meets(at.but(it=one), who.only_if))
            if who.only_if
            else named
        )
    found = [name for name in at.fight.present() if _fits_filters(at, who, name)]
    if who.nearest and found:
        field, centre = battlefield(at.fight), next(iter(_centres(at, who)), at.user)
        gaps = {
            name: field.squares_between(at.fight, centre, name) for name in found if name != centre
        }
        found = [name for name in gaps if gaps[name] == min(gaps.values())]
    return tuple(sorted(found, key=lambda name: name == at.user))


def fits(at: Situation, who: Who | None, name: str | None) -> bool:
    """Whether a creature fits a pattern."""
    if who is None or name is None:
        return who is None
    if who.role in ("one", "each") and not who.nearest:
        picked = at.progress.chosen.get(who) if at.progress else None
        return (
            name in picked if picked is not None else _fits_filters(at, who, name, is_pattern=True)
        )
    return name in select(at, who)


def is_triggered(at: Situation, trigger: Trigger, event: str) -> bool:
    """`at.act` is what has happened."""
    return (
        trigger.event == event
        and fits(at, trigger.victim, at.act.victim)
        and fits(at, trigger.doer, at.act.doer)
        and meets(at, trigger.only_if)
    )


def _named(at: Situation, who: Who) -> Names:
    ends, bearer = at.cause or at.act, at.bearer or at.user
    match who.role:
        case "user":
            name: str | None = at.user
        case "target":
            name = at.target
        case "bearer":
            name = bearer
        case "it":
            name = at.it or at.target
        case "doer":
            name = ends.doer
        case "victim":
            name = ends.victim
        case "opponent":
            name = ends.victim if ends.doer == bearer else ends.doer
        case "triggering":
            name = facts.triggering(at.fight, ends, at.user, who.side)
        case "chosen":
            picks = list(at.progress.chosen.values()) if at.progress else []
            return picks[-1] if picks else (at.chosen,) if at.chosen else ()
        case "primary":
            return (at.progress.primary if at.progress else ()) or _named(at, TARGET)
        case "secondary":
            return at.progress.secondary if at.progress else ()
        case "companion":
            name = facts.companion_of(at.fight, at.user)
        case _:
            return tuple(facts.made_by(at.fight, at.user, at.label))
    return (name,) if name else ()


def _centres(at: Situation, who: Who) -> list[str]:
    return [name for one in who.around or (USER,) for name in select(at, one)]


def _fits_filters(at: Situation, who: Who, name: str, *, is_pattern: bool = False) -> bool:
    fight = at.fight
    if not fight.is_creature(name) or (who.other and name == at.target):
        return False
    if name == at.user and (
        who.or_user or (is_pattern and who.side == "creature" and who.within is None)
    ):
        return meets(at.but(it=name), who.only_if)
    is_bystander = who.side == "creature" and who.around and USER not in who.around
    if (name == at.user and not is_bystander) or not is_on_side(fight, at.user, name, who.side):
        return False
    if who.in_area and not _is_in_area(at, name):
        return False
    if who.within is not None and not _is_near(at, who, name, number(at, who.within)):
        return False
    return meets(at.but(it=name), who.only_if) if who.only_if else True


def _is_near(at: Situation, who: Who, name: str, squares: int) -> bool:
    if any(one.role == "made" for one in who.around) and facts.is_in_region(at, name):
        return True  # the edge of a zone or a wall is not known, so those in it stand for it
    centres = (centre for centre in _centres(at, who) if centre != name)
    return any(_are_within(at, name, centre, squares) for centre in centres)


def _are_within(at: Situation, one: str, other: str, squares: int) -> bool:
    """One who has just moved off, or died, is judged by where it stood."""
    act, fight = at.cause or at.act, at.fight
    if (act.doer, True) in ((one, other in act.was_beside), (other, one in act.was_beside)):
        return True
    gone = next((name for name in (one, other) if not fight.is_present(name)), None)
    earlier = at.play.last_seen.get(gone) if gone and at.play else None
    if earlier and one in earlier.sheets and other in earlier.sheets:
        fight = earlier
    return facts.is_within(fight, one, other, squares)


def _is_in_area(at: Situation, name: str) -> bool:
    progress = at.progress
    if progress and progress.caught is not None:
        return name in progress.caught
    if progress and progress.range:
        return facts.is_within(at.fight, at.user, name, progress.range)
    power = at.fight.sheets[at.user].power(at.label)
    card = card_of(at.fight, power) if power else None
    if card and card.triggers and card.reach.squares and at.bearer in (None, at.user):
        return facts.is_within(at.fight, at.user, name, card.reach.squares)  # for its trigger
    cause = at.cause or at.act
    if not power and cause.power and cause.doer == at.user and _is_a_trait(at):
        if cause.caught is not None:  # "the burst" is that of the power that set the trait off
            return name in cause.caught
        return facts.is_within(
            at.fight, at.user, name, card_of(at.fight, cause.power).reach.squares
        )
    return facts.is_in_region(at, name)


def _is_a_trait(at: Situation) -> bool:
    return any(one.name == at.label for one in at.fight.sheets[at.user].traits)


def meets(at: Situation, tests: Iterable[Test]) -> bool:
    return not tests or verdict(at, tests) is True


def verdict(at: Situation, tests: Iterable[Test]) -> bool | None:
    """None if it hangs on a hole, and there is nobody to ask."""
    result: bool | None = True
    for test in tests:
        holds = _holds(at, test)
        if holds is False:
            return False
        result = holds and result
    return result


def _holds(at: Situation, test: Test) -> bool | None:
    match test.test:
        case "deed":
            act = (at.cause or NO_ACT) if test.triggering and at.cause else at.act
            if test.what == "includes":
                return any(fits(at, test.who, name) for name in act.targets)
            return facts.is_so(act, test)
        case "is":
            return _any(_is(at, test, name) for name in select(at, test.who))
        case "has":
            return any(_has(at, test, name) for name in select(at, test.who))
        case "related":
            return any(_is_related(at, test, name) for name in select(at, test.who))
        case "compare":
            return COMPARISONS[test.op](number(at, test.left), number(at, test.right))
        case "not":
            holds = verdict(at, test.tests)
            return None if holds is None else not holds
        case "any":
            return _any(verdict(at, option) for option in test.options)
        case "unread":
            return holes.yes_or_no(at, test.text)


def _any(verdicts: Iterable[bool | None]) -> bool | None:
    result: bool | None = False
    for holds in verdicts:
        if holds:
            return True
        result = None if holds is None else result
    return result


def _is(at: Situation, test: Is, name: str) -> bool | None:
    if test.what not in ON_THE_SHEET:
        return facts.holds_for(at, test, name)
    holds = is_on_sheet(at.fight.sheets[name], test)
    return holes.yes_or_no(at.but(it=name), unknown_fact(test)) if holds is None else holds


def _has(at: Situation, test: Has, name: str) -> bool:
    fight = at.fight
    if test.by is None:
        return not fight.conditions(name).isdisjoint(test.conditions)
    effects = (one for condition in test.conditions for one in fight.imposing(name, condition))
    return any(fits(at, test.by, effect.source) for effect in effects)


def _is_related(at: Situation, test: Related, name: str) -> bool:
    if test.how == "same":
        return fits(at, test.other, name)
    return any(_stands(at, test, name, other) for other in select(at, test.other))


def _stands(at: Situation, test: Related, name: str, other: str) -> bool:
    fight, act = at.fight, at.act
    match test.how:
        case "within":
            return name != other and _are_within(at, name, other, number(at, test.squares))
        case "ally" | "enemy":
            return is_on_side(fight, other, name, test.how)
        case "flanks":
            return facts.is_flanking(fight, name, other)
        case "advantage" if (act.doer, act.victim) == (name, other) and act.is_attack:
            return has_advantage(at)
        case "advantage" if act.advantage is False or act.is_sighting:  # it is being worked out
            return not fight.conditions(other).isdisjoint(OPEN_TO_ALL)
        case "advantage":
            return has_advantage(Situation.attacking(fight, name, other, act.shape))
        case "sees":
            return not (senses.cannot_see if act.is_sighting else cannot_see)(fight, name, other)
        case "nearer" | "farther":
            return facts.has_moved(fight, at.cause or act, other) == test.how
        case "was within":
            gap = (at.cause or act).was_from.get(other)
            return gap is not None and gap <= number(at, test.squares)
        case "rides":
            return fight.mount_of(name) == other
        case "attacked":
            return fight.statuses[name].engaged.get(other) == fight.clock.tick
    if at.progress is None:
        is_this = (act.doer, act.victim) == (name, other) and act.outcome is not None
        return is_this and (act.outcome == "miss") == (test.how == "missed")
    if test.how == "hit twice":
        return at.progress.hits.count(other) > 1
    if test.how == "always hit":
        hits, misses = at.progress.hits, at.progress.misses
        if at.progress.is_spread:
            return len(hits) > 1 and other in hits and not misses
        return hits.count(other) > 1 and other not in misses
    return other in (at.progress.hits if test.how == "hit" else at.progress.misses)


def number(at: Situation, value: Value, kind: str = "amount") -> int:
    """Any dice in it are rolled; or with no `play`, taken at their mean."""
    if isinstance(value, int):
        return value
    dice = amount(at, value)
    return at.play.roll_sum(dice, kind, at.user) if at.play else int(mean(dice))


def amount(at: Situation, value: Value) -> DiceSum:
    if isinstance(value, int):
        return DiceSum(bonus=value)
    match value.value:
        case "dice":
            return value
        case "sum":
            return added(amount(at, part) for part in value.parts)
        case "depends":
            return amount(at, value.then if meets(at, value.only_if) else value.otherwise)
        case "best":
            return (min if value.lowest else max)(
                (amount(at, one) for one in value.options), key=mean
            )
        case "times":
            by = number(at, value.by)
            if value.over == 1 and by >= 0:
                return multiplied(amount(at, value.amount), by)
            return DiceSum(bonus=number(at, value.amount) * by // value.over)
        case "weapon" if value.of_companion:
            card = beasts_attack(at)
            bites = (one.amount for one in (card.hit if card else ()) if isinstance(one, Damage))
            dice = usual(next(bites, 0)).but(bonus=0)
            unread = UnreadValue(text=f"{value.count}[B]")
            return multiplied(dice, value.count) if dice.dice else amount(at, unread)
        case "weapon" if value.off_hand:
            held = weapon_dice(weapon_of(at.fight.sheets[at.user], None, "off"))
            unread = UnreadValue(text=f"{value.count}[W], off hand")
            return multiplied(held, value.count) if held else amount(at, unread)
        case "weapon":
            is_own = at.act.doer == at.user and at.act.weapon and at.act.weapon.dice
            held = weapon_dice(
                at.act.weapon if is_own else weapon_of(at.fight.sheets[at.user], None)
            )
            unread = UnreadValue(text=f"{value.count}[W]")
            return multiplied(held, value.count) if held else amount(at, unread)
        case "count":
            counted = select(at, value.who)
            tokens = (facts.tokens(at.fight, name, value.token or "", at.user) for name in counted)
            return DiceSum(bonus=sum(tokens) if value.token else len(counted))
        case "quantity":
            return DiceSum(bonus=quantity_of(at, value, next(iter(select(at, value.who)), None)))
        case "unread":
            return DiceSum(bonus=holes.how_much(at, value.text))
