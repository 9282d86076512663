"""Builds what stays on the field, or on its user: zones, summons, auras, stances and forms."""

import re
from dataclasses import replace
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import (
    BEARER,
    IT,
    MADE,
    OPPONENT,
    TARGET,
    USER,
    Compare,
    Count,
    Deed,
    Depends,
    Is,
    Quantity,
    Reach,
    Sum,
    Tests,
    Times,
    Trigger,
    Value,
    Who,
)
from rules.model.trees import nodes
from rules.notation.amending import amended
from rules.notation.combining import (
    ENCOUNTER,
    is_open,
    last_of,
    on,
    replaced,
    settled,
    without_spans,
)
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, Several, require, swapped
from rules.notation.phrases import burst_of, fits, restricted, typed
from rules.notation.regions import zoned
from rules.notation.words import words_of


def zone(context: Context, form: Any) -> Draft:
    context.made = context.made or "region"
    return (fx.MakeZone(who=USER, form=form, duration=ENCOUNTER),)


def known_by(context: Context, keyword: str) -> Draft:
    """The keyword makes it a stance or a rage, so that the sentence only has to agree."""
    require(context.actor == USER and (keyword == "stance" or context.has_keyword(keyword)))
    return (Impose(who=USER, riders=(fx.Token(name=keyword),), duration=ENCOUNTER),)


def in_form(context: Context, text: str) -> Draft:
    return on(context.actor, (fx.Token(name=context.own_name),))


def unlocks(context: Context, text: str) -> Draft:
    """A power that is printed inside this one can be used while this one is active."""
    require(context.actor == USER)
    return on(USER, (fx.Remark(text=f"can {text}"),))


def parent_active(context: Context) -> Tests:
    require(context.power and context.power.parent)
    return ()


def summoned(context: Context, form: Any, name: str, size: Any = None) -> Draft:
    require(context.actor == USER)
    words = frozenset(words_of(name)) | {"conjuration"}
    context.owner, context.made = replace(context.owner, made=words), "summon"
    context.as_subject(MADE)
    return (fx.Summon(who=USER, form=form, name=name.casefold(), size=size or "medium"),)


def conjured(context: Context, name: str) -> Draft:
    """One that is given no square is kept as a small zone."""
    context.owner, context.made = replace(context.owner, made=frozenset(words_of(name))), "zone"
    return zone(context, "conjuration")


def beside_it(context: Context) -> Tests:
    require(context.made == "zone")
    return (context.in_region(),)


def activated(context: Context, size: int) -> Draft:
    context.made = "aura"
    return on(context.actor, (fx.Emanation(size=size, region=fx.Region()),))


def command(
    context: Context, reach: Reach, who: Who | None, attack: fx.AttackLine, hit: Draft
) -> Draft:
    require(context.made == "summon")
    context.place = "effect"
    who = who or Who(role="one")
    if who.role == "one" and who.within is None:
        who = who.but(within=reach.squares, around=(MADE,))
    return (fx.SecondaryAttack(who=who, attack=attack, reach=reach, hit=settled(hit)),)


def as_a_hit(context: Context) -> None:
    context.place, context.target = "hit", TARGET
    context.next_sentence()
    context.mention(TARGET)


def within_region(rider: Any, pattern: Who | None = None) -> Draft:
    """What a zone or an aura is, it is for everyone in it."""
    side = pattern.side if pattern else "creature"
    inside = Is(who=IT, what="in region")
    require(not pattern or (pattern.role in ("one", "each") and pattern.within is None))
    tests = tuple(one for one in (pattern.only_if if pattern else ()) if one != inside)
    return on(Who(role="each", side=side, only_if=(*tests, inside)), (rider,))


def opaque(tests: Tests = ()) -> Draft:
    """Nobody sees into it or out of it. The tests are about the one who looks, as the opponent."""
    unseen = fx.Afflicted(condition="totally concealed", only_if=tests)
    looking = swapped(tests, OPPONENT, BEARER)
    unseeing = fx.Rule(rule="sees dimly", words=("totally concealed",), only_if=looking)
    return within_region(unseen) + within_region(unseeing)


def moves_it(context: Context, squares: Value, action: Any) -> Draft:
    if context.made != "summon":
        return amended(fx.MakeZone, moves=squares, move_action=action)
    require(action == "move")
    return amended(fx.Summon, speed=squares)


def toggled(name: str) -> Draft:
    """Into a form, or out of it again."""
    enter = Impose(who=USER, riders=(fx.Token(name=name),), duration=ENCOUNTER)
    is_in = Is(who=USER, what="under", words=(name,))
    return (
        fx.When(
            who=USER,
            only_if=(is_in,),
            then=(fx.Shrug(who=USER, what=("this",)),),
            otherwise=(enter,),
        ),
    )


def laid_on(name: str, most: int, each: Value, tests: Tests) -> Draft:
    """Tokens that pile up on one creature, and are spent together on an attack."""
    count = Count(who=BEARER, token=name)
    spend = fx.When(
        only_if=(Deed(what="hit"),),
        then=(fx.Boost(amount=Times(amount=each, by=count)),),
        otherwise=(fx.Damage(who=BEARER, amount=Times(amount=each, by=Sum(parts=(count, -1)))),),
    )
    attacked = Trigger(event="attacks", doer=USER, victim=BEARER, only_if=tests)
    watch = fx.Watch(
        triggers=(attacked,), then=(spend, fx.Shrug(who=BEARER, what=(name,))), action="free"
    )
    return (Impose(riders=(fx.Token(name=name, most=most), watch), duration=ENCOUNTER, sole=True),)


def mark_lost(context: Context) -> tuple[Trigger, ...]:
    """Whoever bears this power's effect drops, or another marks it."""
    bearer = Who(role="each", only_if=(Is(who=IT, what="under", words=(context.own_name,)),))
    is_lost = Compare(left=Count(who=bearer), op="==", right=0)
    is_a_mark = Deed(what="condition", words=("marked",))
    marked = Trigger(event="afflicts", only_if=(is_a_mark, is_lost))
    return Trigger(event="drops", victim=bearer), marked


def by_expended_level(least: Value, steps: tuple[tuple[int, Value], ...]) -> Value:
    for level, amount in steps:
        is_reached = Compare(left=Quantity(what="expended level"), op=">=", right=level)
        least = Depends(only_if=(is_reached,), then=amount, otherwise=least)
    return least


def rune(name: str) -> str:
    return f"rune of {name}"


def again_from_it() -> Draft:
    """The card's own attack, made by what it has conjured."""
    return (fx.SecondaryAttack(who=Who(role="one", within=1, around=(MADE,))),)


def commanded(action: Any, attack: Draft) -> Draft:
    return on(MADE, (fx.Option(action=action, then=attack),))


def zone_with(context: Context, terrain: Draft) -> Draft:
    return zoned((*zone(context, "zone"), *terrain))


def adapting(amount: int, uses: int) -> Draft:
    """Variable resistance: to the element that has just struck, in place of the one before."""
    elements = typed(fx.ELEMENTS)
    is_left = Compare(left=Count(who=USER, token="adaptations"), op="<", right=uses)
    resists = (fx.VARIABLE_RESISTANCE, fx.Resistance(amount=amount, type="triggering"))
    then: fx.Clauses = (
        fx.Shrug(who=USER, what=(fx.VARIABLE_RESISTANCE.name,)),
        *(
            Impose(who=USER, riders=riders, duration=ENCOUNTER)
            for riders in (resists, (fx.Token(name="adaptations", most=uses),))
        ),
    )
    struck = Trigger(event="damages", victim=USER, only_if=(*elements, is_left))
    return on(USER, (fx.Watch(triggers=(struck,), then=then, action="free"),))


def following_user(context: Context) -> Draft:
    """A close burst that moves with its maker is an aura."""
    own = re.fullmatch(
        r"close burst (\d+)", ((context.power and context.power.range) or "").casefold()
    )

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.MakeZone)
        spread = done[at - 1] if at and isinstance(done[at - 1], fx.Spread) else None
        require(spread.who == USER if spread else own)
        size = spread.reach.size if spread else int(own[1] if own else 0)
        aura = fx.Emanation(size=size, region=done[at].region)
        require(not tests and not done[at].moves)
        done = replaced(done, at, Impose(who=USER, riders=(aura,), duration=done[at].duration))
        return tuple(one for one in done if one is not spread)

    return (Amend(change=change),)


def spreading(context: Context, reach: Reach, centre: Who | None) -> Draft:
    """An area other than the card's own."""
    centre = centre or USER
    require(centre.role not in ("one", "each") and not isinstance(centre, Several))
    require(centre != TARGET or context.is_in("hit") or context.is_single(""))
    if reach.shape != "close blast" and centre != USER:
        reach = burst_of(reach.size)
    require(reach.shape.startswith("close") or centre != USER)
    return (fx.Spread(who=centre, reach=reach),)


def hard_going(around: Who, size: Value | None, who: Who | None) -> Draft:
    """ "Squares adjacent to you are difficult terrain for enemies" is an aura."""
    side = who.side if who and who.role == "each" else "creature"
    tests = fits(BEARER, who) if who and (who.role != "each" or who.only_if) else ()
    rule = fx.Rule(rule="in difficult terrain", only_if=tests)
    require(around in (USER, TARGET) and TARGET not in nodes(tests, Who))
    aura = fx.Emanation.model_validate(
        {"size": size or 1, "region": fx.Region(side=side, riders=(rule,))}
    )
    return on(around, (aura,))


def in_an_aura(context: Context) -> None:
    context.made = "aura"


def added_to_aura(name: str, size: int, items: Draft) -> Draft:
    """What another power's aura gains is an aura of its size, for as long as that one is up."""
    aura = Impose(who=USER, riders=(fx.Emanation(size=size, region=fx.Region()),))
    done = zoned((aura, *without_spans(items)))
    require(all(is_open(one) and one.who == USER for one in done))
    is_up = (Is(who=USER, what="under", words=(name,)),)
    return tuple(one.but(riders=restricted(one.riders, is_up)) for one in done)


def across_the_area(context: Context) -> int:
    """How far a move may have to go, to end anywhere in the card's own close area."""
    found = re.fullmatch(
        r"close \w+ (\d+)", ((context.power and context.power.range) or "").casefold()
    )
    require(found)
    return int(found[1] if found else 0)


def only_for(terrain: Draft, tests: Tests) -> Draft:
    return tuple(one.but(riders=restricted(one.riders, tests)) for one in terrain)
