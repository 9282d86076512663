"""Builds what only stat blocks say: kin, shapes, riders, grabs, and words that are only colour."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.expressions import (
    BEARER,
    DOER,
    IT,
    OPPONENT,
    TARGET,
    USER,
    AnyOf,
    Compare,
    Deed,
    Depends,
    DiceSum,
    Has,
    Is,
    Quantity,
    Related,
    Tests,
    Trigger,
    Value,
    Who,
)
from rules.model.terms import SIZES
from rules.model.trees import nodes, rewritten
from rules.notation.amending import about
from rules.notation.combining import ENCOUNTER, alternatives, last_of, on, replaced, settled
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, Span, require, swapped
from rules.notation.grammar import grammar
from rules.notation.phrases import any_of, group, has_word, none_of, restricted
from rules.notation.scopes import lasting
from rules.notation.words import BYSTANDER, words_of

UNHURT = Compare(left=Quantity(what="hit points"), op=">=", right=Quantity(what="max hit points"))
RIDER = Who(role="each", side="ally", only_if=(Related(who=IT, how="rides", other=USER),))
UNDERWATER = Is(who=USER, what="underwater")
UNCHANGED = none_of((Is(who=USER, what="under", words=("change shape", "chosen shape")),))
MOUNT = Who(role="each", side="ally", only_if=(Related(who=USER, how="rides", other=IT),))
BEASTS = (
    "wolf", "rat", "boar", "tiger", "snake", "serpent", "crocodile", "bear", "jackal", "fox",
    "monkey",
)  # fmt: skip
_NOT_COLOUR = re.compile(
    r"\d|\b(?:only|must|can|cannot|may|if|when\w*|after|before|until|while|unless|each|per|not?"
    r"|requir\w*|us\w+|see|immune|against|instead|all(?:y|ies)|adjacent|squares?|makes?|gains?"
    r"|takes?|lose\w*|becomes?|kill\w*|turns?|rises?|once|twice|one|two|three|four|this|that)\b",
    re.I,
)
_SOMEONE_ELSE = {"target", "enemy", "creature", "attacker", "triggering", "that", "each", "its"}


def of_kin(context: Context, words: Names, who: Who = IT) -> Tests:
    require(context.third_person)
    return tuple(Is(who=who, what="kind", words=(word,)) for word in words)


def kindred(context: Context, words: Names, tests: Tests, side: Any = "ally") -> Who:
    return group("each", side, of_kin(context, words) + tests)


def by_another_name(context: Context, text: str) -> Who:
    """ "The gnoll raider's next turn", on a card whose owner has since been given a name."""
    words = [word for word in words_of(text) if word not in ("the", "of", "'s", "'")]
    others = (BYSTANDER in grammar().synonyms.get(word, ()) for word in words[-1:])
    is_known = words[-1] in context.owner.name
    require(context.third_person and not context.lost and _SOMEONE_ELSE.isdisjoint(words))
    require(is_known or not any(others))
    return USER


def shapes(context: Context, names: Names) -> Draft:
    """A shapechanger picks one of its forms, which other cards can then ask about."""
    require(context.has_keyword("polymorph") and len(set(names)) == len(names) > 1)
    require({*names} & {*BEASTS, "hybrid"} and {*names}.isdisjoint(SIZES))
    options = tuple((_in_the_shape(name),) for name in names)
    return (fx.Either(who=USER, options=options, labels=names),)


def _in_the_shape(name: str) -> fx.Impose:
    tokens = (fx.Token(name=f"{name} form", group="shape"), fx.Token(name="chosen shape"))
    return fx.Impose(who=USER, riders=tokens, duration=ENCOUNTER)


def in_shape(context: Context, names: Names) -> Tests:
    """One with a hybrid form starts the fight in it, and any other in the first that it needs."""
    offered = set(words_of(context.owner.shapes))
    require(context.holder == USER and offered)
    named = Is(who=USER, what="under", words=tuple(f"{name} form" for name in names))
    if "hybrid" not in names:
        if context.is_in("trait"):
            return (named,)
        require(context.is_in("special") and len(names) == 1 and names[0] in offered)
        require(offered.intersection(BEASTS))
        return (named,) if "hybrid" in offered else any_of(((named,), UNCHANGED))
    if {"human", "humanoid"} & {*names}:  # its own shape goes by many names
        beasts = tuple(f"{name} form" for name in BEASTS if name not in names)
        return none_of((named.but(words=beasts),))
    return any_of(((named,), UNCHANGED))


def first_shape(requires: Tests) -> Draft:
    """What settles the form of one that has not changed shape yet."""
    for test in nodes(requires, AnyOf):
        match test.options:
            case ((Is(words=(form,)),), other) if other == UNCHANGED and form != "hybrid form":
                return restricted((_in_the_shape(form.removesuffix(" form")),), UNCHANGED)
    return ()


def under_water(items: Draft) -> Draft:
    """The rules give a creature with the aquatic keyword its +2 already."""
    aquatic = Is(who=USER, what="kind", words=("aquatic",))

    def limit(rider: Any) -> Any:
        is_usual = getattr(rider, "to", ()) == ("attack",) and rider.amount == 2
        is_usual = is_usual and any("aquatic" in one.words for one in nodes(rider, Is))
        return rider.but(only_if=(UNDERWATER, *none_of((aquatic,)) * is_usual, *rider.only_if))

    require(all(isinstance(one, fx.Impose) and one.who == USER for one in items))
    return tuple(one.but(riders=tuple(map(limit, one.riders))) for one in items)


def rider_of(level: int | None) -> Who:
    seasoned = Compare(left=Quantity(what="level", who=IT), op=">=", right=level or 0)
    return RIDER.but(only_if=(*RIDER.only_if, seasoned)) if level else RIDER


def ridden_by(level: int | None, items: Draft) -> Draft:
    """ "While mounted by a friendly rider of 5th level or higher": what the rider gains."""
    require(all(one.who == RIDER for one in items))
    require(all(one.who == USER for one in nodes(items, Is) if one.what == "flying"))
    return swapped(items, RIDER, rider_of(level))


def while_held(context: Context, riders: tuple[Any, ...]) -> Draft:
    require(context.is_in("hit", "effect", "special"))
    return lasting(Span(during="grabbed"), on(TARGET, riders))


def still_held(context: Context, text: str) -> Span:
    """ "A grabbed target", after the hit that grabs it, is the target for as long as it is so."""
    require(context.is_in("hit") and context.third_person)
    condition = next(word for word in words_of(text) if word.endswith("ed"))
    verb = condition.removesuffix("bed").removesuffix("ed")
    require(len(re.findall(rf"\b{verb}", context.card_text)) > 1)
    context.as_subject(TARGET)
    return Span(during=condition)


def only_on(context: Context, who: Who) -> Draft:
    """A power that only makes an attack is aimed as that is, so it can say at whom."""
    power = context.power
    require(power and not (power.attack or power.range or power.target or context.triggers))
    require(who.role == "one" and who.most == 1 and who.only_if and not (who.within or who.other))
    require(context.actor == USER and not context.has_attacked)
    return about(requires=swapped(who.only_if, IT, TARGET))


def with_escape_dc(dc: int) -> Draft:
    def holds(node: Any) -> bool:
        return isinstance(node, fx.Afflicted) and node.condition == "grabbed"

    def change(done: Draft, tests: Tests) -> Draft:
        require(any(map(holds, nodes(done, fx.Afflicted))))
        return rewritten(done, lambda one: one.but(escape_dc=dc) if holds(one) else one)

    return (Amend(change=change),)


def short_sighted(squares: int) -> fx.Rule:
    near = Related(who=OPPONENT, how="within", other=BEARER, squares=squares)
    return fx.Rule(rule="sees dimly", words=("invisible",), only_if=none_of((near,)))


def hit_by_user(context: Context, tests: Tests) -> tuple[Trigger, ...]:
    """ "A creature hit by its opportunity attack" is a trigger, and the subject of its answer."""
    victim = context.as_subject(Who(role="one"))
    return context.triggered((Trigger(event="hits", doer=USER, victim=victim, only_if=tests),))


def ending_with(context: Context, condition: str) -> Span:
    """ "Until the grab ends" may speak of one from before this line."""
    power = context.power
    if not (power and condition == "grabbed" and context.third_person):
        return Span(during=condition)
    grabs = re.search(r"\bgrabs\b|(?:is|and) grabbed", context.card_text)
    is_held = (
        "grabb" in f"{power.target} {power.requirement}" and "not" not in f"{power.requirement}"
    )
    if (is_held and not grabs) or (grabs and context.is_secondary and _grabs_first(context)):
        held = Has(conditions=("grabbed",), by=USER)
        return Span(until="end of encounter", only_while=(held,))
    return Span(during=condition)


def _grabs_first(context: Context) -> bool:
    return not re.search(r"secondary attack:.*(?:\bgrabs\b|grabbed)", context.card_text)


def harder_to_shake(context: Context, amount: Value, both: bool) -> Draft:
    """ "(save ends, with a -2 penalty)"."""
    require(context.is_in("hit", "miss") and context.subject != USER)
    against = (Deed(what="power", words=(context.own_name,)),)
    penalty = fx.Modifier(amount=amount, to=("saves",), only_if=against)
    return (*on(TARGET, (penalty,)), Span(until="save ends", both=both))


def growing(context: Context, who: Who, amount: int, types: Any, most: int | None) -> Draft:
    """With no type named, the ongoing damage is that which the card has spoken of."""
    text = context.card_text
    named = set(re.findall(r"(untyped) ongoing|ongoing (?:\d+ )?(\w+ )?damage", text))
    kinds = {(plain or kind).strip() for plain, kind in named}
    kinds = {"untyped"} if "untyped" in kinds else kinds - {""} or kinds
    require(types or len(kinds) == 1)
    require(types or "any ongoing damage" not in text)  # of whatever type
    types = types or tuple(kinds - {"", "untyped"})
    return (fx.Worsen(who=who, amount=amount, types=types, most=most),)


def one_or_other(usual: fx.Ongoing, other: fx.Ongoing, tests: Tests) -> fx.Ongoing:
    require(usual.types == other.types)
    return usual.but(amount=Depends(only_if=tests, then=other.amount, otherwise=usual.amount))


def stripped(who: Who, types: tuple[Any, ...], text: str) -> Draft:
    lost: tuple[Any, ...] = tuple(fx.Resistance(amount=0, type=one, lost=True) for one in types)
    immunity = (fx.Rule(rule="no immunity", words=types),)
    return on(who, lost * ("resist" in text) + immunity * ("immunit" in text))


def its_choice(context: Context, options: tuple[Draft, ...]) -> Draft:
    require(context.actor != USER)
    return tuple(one.but(by_target=True) for one in alternatives(options))


def sparing(kind: Any, who: Who, rule: str | None = None) -> Draft:
    """ "Creatures that have earth walk ignore this difficult terrain"."""
    spared = none_of(swapped(who.only_if, IT, BEARER))

    def is_it(node: Any) -> bool:
        return isinstance(node, kind) and getattr(node, "rule", None) == rule

    def change(done: Draft, tests: Tests) -> Draft:
        require(not tests and any(map(is_it, nodes(done, kind))) and who.side == "creature")
        return rewritten(done, lambda one: restricted((one,), spared)[0] if is_it(one) else one)

    return (Amend(change=change),)


def lot_is_cast(context: Context) -> Draft:
    """The die is rolled when the next sentence asks what it shows."""
    require(re.search(r"roll a d20\. on an? \d+ or higher, [^.]*\.?$", context.card_text))
    return ()


def on_a_roll_of(context: Context, least: int, items: Draft) -> Draft:
    lot_is_cast(context)
    test = Compare(left=DiceSum(dice=((1, 20),)), op=">=", right=least)
    return (fx.When(who=USER, only_if=(test,), then=settled(items)),)


def second_turn() -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        require(any(not one.then for one in nodes(done, fx.ExtraTurn)) and not tests)
        return done

    return (Amend(change=change),)


def colour(context: Context, text: str) -> Draft:
    """An older stat block says what its attack looks like, ahead of the roll."""
    power = context.power
    require(power and context.third_person and (power.attack or context.own_triggers))
    require(context.is_in("special", "before", "effect"))
    is_fatal = re.search(r"\b(?:explode|burst|crumble|shatter|rupture)s\b", text)
    require(not is_fatal or context.is_dropping or "skin" in text)
    return (fx.Narrate(who=USER, text=f"{text[:1].upper()}{text[1:]}."),)


def scenery(context: Context, text: str) -> Draft:
    """A whole sentence ahead of an older stat block's roll, with no word of a rule in it."""
    power = context.power
    require(power and power.attack and context.third_person and context.is_in("special"))
    words = words_of(text)
    require(
        len(words) > 3
        and not _NOT_COLOUR.search(text)
        and text[:20] in f"{power and power.special}"
    )
    require(
        not re.search(
            r"\b(?:targets?|creatures?) (?:is|are)\b|^(?:targets?|affects?)\b", text, re.I
        )
    )
    return colour(context, text)


def own_reach(context: Context) -> int:
    require(context.third_person and context.owner.reach)
    return context.owner.reach


def of_a_kind(context: Context, words: Names, tests: Tests) -> Who:
    """ "One hyena spirit within 5 squares": an ally that has these words in its name."""
    require(context.third_person and _SOMEONE_ELSE.isdisjoint(words))
    known = (word for word in words if word in grammar().words and word not in context.owner.name)
    require(all(word in ("minion", "giant", "spirit", "beast", "elemental") for word in known))
    named = (word if word.endswith("ss") else word.removesuffix("s") for word in words)
    who = kindred(context, tuple(named), tests)
    require(who.within or who.in_area)
    return who


def reappearing(context: Context, who: Who, squares: int, by_user: bool) -> Draft:
    """One that was removed from play comes back a little way off."""
    require("removed from play" in context.card_text)
    move: Any = fx.Movement(how="teleport", squares=squares)
    if by_user and who != USER:
        move = fx.Force(how="slide", squares=squares, teleports=True)

    def is_gone(one: Any) -> bool:
        return one.who == who and fx.Afflicted(condition="removed from play") in one.riders

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Impose, is_gone)
        require(done[at].duration and not tests)
        return replaced(done, at, done[at].but(aftereffect=(move, *done[at].aftereffect)))

    return (Amend(change=change),)


def reloading(context: Context, action: Any) -> Draft:
    """A weapon that is loaded again for an action."""
    require(context.power and context.is_in("special") and context.third_person)
    then = (fx.Recharge(who=USER), fx.Shrug(who=USER, what=("this",)))
    return (fx.Impose(who=USER, riders=(fx.Option(action=action, then=then),), duration=ENCOUNTER),)


def of_the_triggering_type(context: Context, damage: fx.Damage) -> Draft:
    """The trigger names the types that it can be."""
    named = [one.words for one in nodes(context.triggers[-1], Deed) if one.what == "type"]
    require(len(set(named)) == 1 and context.own_triggers == len(context.triggers))
    kinds: Any = named[0]

    def was(types: Names) -> Tests:
        return (Deed(what="type", words=types, triggering=True),)

    return tuple(
        damage.but(types=(kind,), only_if=was((kind,)) + (none_of(was(kinds[:at])) if at else ()))
        for at, kind in enumerate(kinds)
    )


def shares_its_noun(text: str) -> bool:
    """ "Drow and spider allies" are two kinds of ally, even on a drow's own card."""
    return bool(
        re.match(
            r"(?![Yy]ou |[Ss]?[Hh]e )\w+ and (?!his|her|its|all|your|any|two|adjacent)\w+ allies\b",
            text,
        )
    )


def its_own(text: str, attack: Tests) -> Tests:
    """In "an ally deals 5 extra damage with its attacks", those are the ally's."""
    by_user = Related(who=DOER, how="same", other=USER)
    is_the_bearers = has_word(text, "its their his her") and not has_word(text, "your")
    return tuple(one for one in attack if one != by_user) if is_the_bearers else attack
