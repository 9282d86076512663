"""Builds the parts of a sentence that only describe: numbers, creatures, tests and triggers."""

import re
from typing import Any

from rules.model.effects import AttackLine, Modifier, Resistance, Riders, Rule
from rules.model.expressions import (
    IT,
    OPPONENT,
    TARGET,
    USER,
    Allegiance,
    AnyOf,
    Best,
    Compare,
    Count,
    Deed,
    Depends,
    DiceSum,
    Has,
    Is,
    Not,
    Quantity,
    Reach,
    Related,
    Sum,
    Test,
    Tests,
    Times,
    UnreadTest,
    UnreadValue,
    Value,
    WeaponDice,
    Who,
)
from rules.model.terms import ABILITIES, SIZES, Size
from rules.model.trees import nodes, rewritten
from rules.notation.context import Context
from rules.notation.dice import read_dice
from rules.notation.drafts import Party, Several, require, swapped

AREA = Who(role="each", in_area=True, or_user=True)
AN_ATTACK = Deed(what="attack")
ANYONE = Who(role="each", side="ally", or_user=True)
BEST_ABILITY = Best(options=tuple(Quantity(what=ability) for ability in ABILITIES))
MOVING = Not(tests=(AN_ATTACK,))
NO_HITS = Compare(left=Quantity(what="hits"), op="==", right=0)
OATH = Is(who=IT, what="under", words=("oath of enmity",))
# Marks that a later step of the reading takes away again.
THIS = UnreadTest(text="this attack")
ONCE = UnreadTest(text="the next attack")
ON_THE_MOVE = UnreadTest(text="during this movement")
THERE = UnreadTest(text="there")
LATER = UnreadValue(text="the amount")  # until a sentence that follows says what it equals
MOST_ATTACKS = 10


def total(parts: tuple[Value, ...]) -> Value:
    flat = [one for part in parts for one in (part.parts if isinstance(part, Sum) else (part,))]
    if len(flat) == 1:
        return flat[0]
    if not all(isinstance(part, int | DiceSum) for part in flat):
        return Sum(parts=tuple(flat))
    dice = read_dice("+".join(map(str, flat)))
    require(dice)
    assert dice
    return dice if dice.dice else dice.bonus


def negative(amount: Value) -> Value:
    return -amount if isinstance(amount, int) else Times(amount=amount, by=-1)


def from_level(level: int, of_item: bool = False) -> Tests:
    return (
        Compare(left=Quantity(what="item level" if of_item else "level"), op=">=", right=level),
    )


def stepped(amount: Value, steps: tuple[Depends, ...]) -> Value:
    """Each step overrides those before it."""
    for step in steps:
        amount = step.but(otherwise=amount)
    return amount


def size_of(size: Size) -> int:
    return SIZES.index(size)


def group(role: str, side: Allegiance, tests: Tests = (), **fields: Any) -> Who:
    """Of the tests on a candidate, those that say where it stands become the selector's fields."""
    rest: list[Test] = []
    for test in tests:
        match test:
            case Related(how="within", who=Who(role="it")) if "within" not in fields and (
                test.other.role not in ("one", "each")
            ):
                around = test.other.members if isinstance(test.other, Several) else (test.other,)
                fields |= {"within": test.squares, "around": () if around == (USER,) else around}
            case Related(how="same") if test.other == AREA:
                fields["in_area"] = True
            case _:
                rest.append(test)
    return Who.model_validate({"role": role, "side": side, "only_if": tuple(rest)} | fields)


def together(first: Who, second: Who) -> Who:
    require(not first == second == USER)
    if first == USER and second.role == "each":
        return _with_user(second)
    if first == TARGET and second.role == "each":
        second = second.but(other=True)
    members = [one for who in (first, second) for one in getattr(who, "members", (who,))]
    return Several(members=tuple(members))


def either_of(first: Who, second: Who) -> Who:
    """ "You or one ally". Any other pair is one of those that fit either."""
    if first == USER and second.role in ("one", "each"):
        is_a_pair = any(one.how == "rides" for one in nodes(second, Related))
        return _with_user(second.but(role="one") if is_a_pair else second)
    if second == USER:
        require(first != USER)
        return either_of(second, first)
    options = tuple((Related(who=IT, how="same", other=who),) for who in (first, second))
    return Who(role="one", or_user=first == USER, only_if=(AnyOf(options=options),))


def fits(who: Who, pattern: Who) -> Tests:
    """The tests that make one creature fit a pattern."""
    if isinstance(pattern, Several):
        return any_of(tuple(fits(who, member) for member in pattern.members))
    plain = Who(role=pattern.role, side=pattern.side, only_if=pattern.only_if)
    if pattern.role not in ("one", "each") or pattern != plain:
        return (Related(who=who, how="same", other=pattern),)
    side = () if plain.side == "creature" else (Related(who=who, how=plain.side, other=USER),)
    return side + swapped(pattern.only_if, IT, who)


def against(pattern: Who) -> Tests:
    if pattern == OPPONENT:
        return ()
    is_any_enemy = pattern.side == "enemy" and pattern.role in ("one", "each") and pattern.only_if
    return fits(OPPONENT, pattern.but(side="creature") if is_any_enemy else pattern)


def perceives(who: Who, other: Who, text: str) -> Tests:
    """ "Can see", "can hear", both or either."""
    words = text.casefold().split()
    words = words[words.index("can") + 1 :][:3]
    senses: dict[str, Tests] = {
        "see": (Related(who=who, how="sees", other=other),),
        "hear": none_of((Has(who=who, conditions=("deafened",)),)),
    }
    used = tuple(tests for sense, tests in senses.items() if sense in words)
    require(used)
    return any_of(used) if "or" in words else tuple(one for tests in used for one in tests)


def any_of(options: tuple[Tests, ...]) -> Tests:
    """ "Dazed or stunned" is one test with two words."""
    if len(options) == 1:
        return options[0]
    first = options[0][0] if options[0] else None
    if isinstance(first, Has | Is | Deed) and all(len(option) == 1 for option in options):
        field = "conditions" if isinstance(first, Has) else "words"
        words = [getattr(one, field, ()) for (one,) in options]
        if all(words) and all(one.but(**{field: words[0]}) == first for (one,) in options):
            return (first.but(**{field: tuple(word for some in words for word in some)}),)
    return (AnyOf(options=options),) if all(options) else ()


def none_of(tests: Tests) -> Tests:
    require(tests)
    match tests:
        case (Not(tests=inner),):
            return inner
    return (Not(tests=tests),)


def restricted(parts: tuple[Any, ...], tests: Tests) -> tuple[Any, ...]:
    """Triggers, riders or clauses that also need these to hold."""
    return tuple(part.but(only_if=tests + part.only_if) for part in parts) if tests else parts


def on_rolls(riders: Riders, tests: Tests) -> Riders:
    """Riders that bear only on attacks need no test for being in one."""
    riders = changed(riders, once=True) if ONCE in tests else riders
    return restricted(riders, tuple(test for test in tests if test not in (AN_ATTACK, ONCE)))


def changed(parts: tuple[Any, ...], **fields: Any) -> tuple[Any, ...]:
    require(all(hasattr(part, name) for part in parts for name in fields))
    return tuple(part.but(**fields) for part in parts)


def numbers(names: tuple[Any, ...], tests: Tests = (), once: bool = False) -> Riders:
    """Modifiers that still lack their amount."""
    return on_rolls((Modifier(amount=0, to=names, once=once),), tests)


def scoped(modifiers: tuple[Modifier, ...], tests: Tests) -> Riders:
    """ "Attack rolls and damage rolls against it": the last words bear on the whole list."""
    require(not tests or all("speed" not in one.to for one in modifiers))
    joined: list[Modifier] = []
    for one in modifiers:
        if joined and not one.once and joined[-1].but(to=one.to) == one:
            joined[-1] = one.but(to=joined[-1].to + one.to)
        else:
            joined.append(one)
    return on_rolls(tuple(joined), tests)


def times(count: int, names: tuple[str, ...]) -> tuple[str, ...]:
    require(count <= MOST_ATTACKS)
    return names * count


def lower(name: str) -> str:
    return name.casefold()


def first_word(text: str) -> str:
    return text.split()[0].casefold().removesuffix("s")


def last_word(text: str) -> str:
    return text.split()[-1].casefold()


def has_word(text: str, words: str) -> bool:
    return bool(set(re.findall(r"[\w-]+", text.casefold())) & set(words.split()))


def action_word(text: str) -> str:
    return text.split()[-2].casefold()


def is_user(who: Who) -> bool:
    return who == USER


def is_boon(condition: str) -> bool:
    return condition in ("invisible", "insubstantial", "hidden")


def is_fact(text: str) -> bool:
    """ "When" before a state means "while". Before a deed, it is a trigger."""
    return not re.match(
        r"\W*when\w* (?:\S+ ){1,4}?(?:hits?|miss|scores?|reduces?|kills?)\b", text, re.I
    )


def owned(amount: Value, whose: Who | None) -> Value:
    return swapped(amount, USER, whose) if whose and whose != USER else amount


def scaled(amount: Value, per: Value | None) -> Value:
    return amount if per is None else per if amount == 1 else Times(amount=amount, by=per)


def selected(side: Allegiance, tests: Tests) -> Who:
    return group("each", side, tests)


def own(who: Who) -> Who:
    """ "Your allies", "your ally"."""
    require(who.side != "creature")
    return who


def definite(who: Who) -> Who:
    require(who.role not in ("one", "each"))
    return who


def some(tests: Tests) -> Tests:
    require(tests)
    return tests


def plainly(tests: Tests) -> Tests:
    return tuple(test for test in tests if test != AN_ATTACK)


def typed(types: tuple[str, ...]) -> Tests:
    return (Deed(what="type", words=types),) if types else ()


def sheltered(conditions: tuple[str, ...]) -> tuple[str, ...]:
    """Whoever has the greater has the lesser too."""
    greater = {"concealed": "totally concealed", "in cover": "in superior cover"}
    return tuple(dict.fromkeys((*conditions, *(greater[c] for c in conditions if c in greater))))


def at_least(count: int, who: Who, tests: Tests) -> Tests:
    fields = {
        name: value for name, value in who if value and name not in ("role", "side", "only_if")
    }
    counted = group("each", who.side, who.only_if + tests, **fields)
    return (Compare(left=Count(who=counted), op=">=", right=count),)


def nobody(who: Who, tests: Tests) -> Tests:
    return none_of(at_least(1, who, tests))


def near(centre: Who, who: Who, count: int, squares: int = 1) -> Tests:
    return at_least(count, who.but(within=squares, around=(centre,)), ())


def grabbing(who: Who, count: int) -> Tests:
    require(who != IT)
    return at_least(count, Who(role="each"), (Has(who=IT, conditions=("grabbed",), by=who),))


def wields(gear: tuple[str, ...]) -> Tests:
    return (Is(who=USER, what="wielding", words=gear),)


def sized(modifiers: tuple[Modifier, ...], amount: Value, bonus_type: str | None) -> Riders:
    return changed(modifiers, amount=amount, bonus_type=bonus_type)


def each_once(names: tuple[str, ...], tests: Tests) -> Riders:
    return tuple(one for name in names for one in numbers((name,), tests, once=True))


def for_this(riders: Riders) -> Riders:
    return tuple(one.but(only_if=tuple(t for t in one.only_if if t != THIS)) for one in riders)


def resisting(amount: Value, types: tuple[Any, ...] | None, vulnerable: bool = False) -> Riders:
    return tuple(
        Resistance(amount=amount, type=one, vulnerable=vulnerable) for one in types or ("all",)
    )


def advantage(tests: Tests) -> Rule:
    rest = tuple(test for test in plainly(tests) if test != ONCE)
    return Rule(rule="has advantage", only_if=rest, once=ONCE in tests)


def built(node: Any, details: tuple[Any, ...]) -> Any:
    """The node with whatever each of the details has set."""
    return node.but(
        **{name: getattr(one, name) for one in details for name in one.model_fields_set}
    )


WEAPON_RANGE = Reach(shape="ranged", squares=10, long=20, by_weapon=True)


def burst_of(size: Any) -> Reach:
    """One that is centred on a creature, however far off that is."""
    return Reach(shape="area burst", size=size, squares=100)


def best_roll(rolls: tuple[AttackLine, ...]) -> AttackLine:
    """ "Strength vs. AC or Dexterity vs. AC"."""
    require(all(one.but(ability=None) == rolls[0].but(ability=None) for one in rolls))
    options = tuple(one.ability for one in rolls if one.ability is not None)
    return rolls[0].but(ability=Best(options=options)) if rolls[1:] else rolls[0]


def attack_with(attack: AttackLine, details: tuple[Any, ...]) -> AttackLine:
    for detail in details:
        if isinstance(detail, int):
            require(detail <= MOST_ATTACKS)
            attack = attack.but(count=detail)
        elif isinstance(detail, str):
            attack = attack.but(hands=(*attack.hands, detail))
        else:
            require(attack.ability is None)
            attack = attack.but(
                riders=(*attack.riders, detail.but(amount=detail.amount - attack.bonus))
            )
    return attack


def unread_number(text: str) -> UnreadValue:
    require(not re.search(r"\b(?:and|until|if|while|when\w*|instead|to)\b|[,(]", text))
    return UnreadValue(text=text)


def _with_user(who: Who) -> Who:
    """What is said of the others is not asked of the user, except to be in the zone."""
    place = tuple(test for test in who.only_if if getattr(test, "what", "") == "in region")
    rest = tuple(test for test in who.only_if if test not in place)
    return who.but(
        or_user=True, only_if=place + any_of(((Related(who=IT, how="same", other=USER),), rest))
    )


def has_dice(amount: Value) -> bool:
    return any(nodes((amount,), DiceSum)) or any(nodes((amount,), WeaponDice))


def of_its_side(context: Context, who: Who) -> Who:
    """A foe's allies are the user's enemies."""
    require(context.subject or TARGET not in context.fresh or not context.is_in("hit", "miss"))
    if context.possessor == USER or who.side == "creature":
        return who
    require(context.target_side != "ally")
    return who.but(side="enemy" if who.side == "ally" else "ally", or_user=who.side == "enemy")


def located(context: Context, tests: Tests) -> bool:
    """ "Undead" alone is a crowd only where it is plain which are meant."""
    return bool(tests) or context.is_in("aura", "special")


def counting(who: Who) -> Count:
    """ "For each creature" means some that the sentence has in mind, and not all there are."""
    require(who.within or who.in_area or who.only_if)
    return Count(who=who)


def near_to(who: Who, centre: Who, squares: Value = 1) -> Tests:
    """A selector can have several centres of its own. Anything else is near one or another."""
    require(who != centre)
    centres = getattr(centre, "members", (centre,))
    if who == IT and all(one.role not in ("one", "each") for one in centres):
        centres = (centre,)
    return any_of(
        tuple((Related(who=who, how="within", other=one, squares=squares),) for one in centres)
    )


def anybody(who: Who) -> Who:
    """ "One ally" is picked once, which a test at each roll cannot do."""
    require(who.role != "one")
    return who


def by_user(who: Who) -> Who:
    """ "A marked target" on a defender's own card is one that it has marked."""
    own = {Has(who=IT, conditions=(name,)) for name in ("marked", "grabbed")}
    return who.but(only_if=tuple(one.but(by=USER) if one in own else one for one in who.only_if))


def by_off_hand(amount: Value) -> Value:
    require(any(nodes((amount,), WeaponDice)))
    (off,) = rewritten(
        (amount,), lambda one: one.but(off_hand=True) if isinstance(one, WeaponDice) else one
    )
    return off


def able_to_act(who: Who, text: str) -> Tests:
    """To take actions, or with that word to make opportunity attacks."""
    barred: tuple[Any, ...] = ("stunned", "unconscious", "petrified", "surprised", "dominated")
    if has_word(text, "opportunity"):
        barred += ("dazed", "blinded", "unable to attack", "unable to take opportunity actions")
    return none_of((Has(who=who, conditions=barred),))


def granted_action(text: str) -> str:
    return next(word for word in ("standard", "move", "minor") if has_word(text, word))


def is_same(one: object, other: object) -> bool:
    return one == other


def is_all(items: tuple[object, ...], wanted: object) -> bool:
    return set(items) == {wanted}


def is_one(who: Who) -> bool:
    return who.role == "one" and who.most == 1


def is_target(who: Who) -> bool:
    return who == TARGET


def is_placed(who: Who) -> bool:
    return bool(who.within or who.in_area)


def has_no_deadline(text: str) -> bool:
    """One that follows a trigger limits the wait, and never what comes of it."""
    return not re.match(r"[^,]*\b(?:before|until) the (?:end|start) of[^,]*,", text)


def is_party(who: Who) -> bool:
    return isinstance(who, Party)


def is_own_turn(action: str) -> bool:
    return action in ("standard", "move", "minor", "free")


def is_crowd(who: Who) -> bool:
    return who.role == "each"


def used(power: str) -> str:
    return f"used {power}"
