"""Builds the clauses whose meaning depends on where they stand, or on what came before."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import (
    BEARER,
    IT,
    OPPONENT,
    TARGET,
    USER,
    Deed,
    Depends,
    Tests,
    Times,
    Trigger,
    Value,
    Who,
)
from rules.model.terms import DEFENSES
from rules.model.trees import nodes
from rules.notation.amending import amended
from rules.notation.combining import (
    chain,
    hurts,
    last_of,
    needs_duration,
    on,
    suffers,
    without_spans,
)
from rules.notation.context import Context
from rules.notation.drafts import (
    About,
    Amend,
    Costs,
    Draft,
    Ending,
    Options,
    Party,
    Several,
    Span,
    ThisAttack,
    require,
    swapped,
)
from rules.notation.figures import figure
from rules.notation.phrases import (
    THIS,
    against,
    changed,
    for_this,
    has_word,
    negative,
    on_rolls,
    restricted,
)
from rules.notation.replacing import instead
from rules.notation.scopes import lasting, limited, provided, whilst
from rules.notation.waiting import ROLLS, again, bound, reacting, watch, while_moving

ANY_DISTANCE = 20  # squares, for "pulls the target adjacent to it"
_DEFENSES = {"ac", "fortitude", "reflex", "will"}
_BLOWS = {"attacks", "hits", "misses", "crits", "damages", "bloodies", "drops", "forces"}
_CHANGES_WHAT_CAME_BEFORE = re.compile(r"^(?:or|unless|but|only)\b|\binstead\b", re.I)


def finished(context: Context, core: Draft, endings: tuple[Ending, ...]) -> Draft:
    if awaited := context.awaited:
        context.awaited = None
        core = reacting(context, awaited, chain(core))
    for ending in endings:
        if ending.span or ending.aside:
            core = chain(ending.aside or (ending.span,), core)
        elif ending.limit:
            is_deed = all(isinstance(one, fx.Force | fx.Movement) for one in core)
            is_free = is_deed and "free action" in context.card_text and not context.events
            cost = (Costs(who=USER, action="free"),) if is_free else ()
            core = limited(core + cost, once_per=ending.limit)
        elif ending.triggers:
            core = watch(context, ending.triggers, again(context, core))
        elif ending.instead:
            core = instead(core)
        elif ending.tests and (edge := _at_a_turns_edge(core)):
            tests = bound(ending.tests, len(context.triggers))
            core = (core[0].but(riders=restricted((edge,), swapped(tests, IT, BEARER))),)
        elif ending.tests:
            # In "4 damage plus 2 fire damage if ...", the condition is on the last part.
            kept = core[:-1] if all(isinstance(one, fx.Damage) for one in core) else ()
            require(kept or not (core[1:] and isinstance(core[0], fx.Damage)))
            limit = partial(meanwhile, context) if ending.whilst else provided
            core = kept + limit(ending.tests, core[len(kept) :])
    return core


def _at_a_turns_edge(core: Draft) -> fx.Watch | None:
    """In "takes 5 damage at the end of its turn if ...", the test is judged then."""
    match core:
        case (Impose(riders=(fx.Watch() as waiting,)),):
            if all(one.event in ("starts_turn", "ends_turn") for one in waiting.triggers):
                return waiting
    return None


def unread(context: Context, text: str) -> Draft:
    require(not _CHANGES_WHAT_CAME_BEFORE.search(text))
    context.lost = True
    is_on_target = context.is_in("hit", "miss") and len(context.triggers) == context.own_triggers
    return (fx.Manual(who=TARGET if is_on_target else USER, text=text),)


def receiving(context: Context, boons: tuple[Any, ...]) -> Draft:
    done: Draft = ()
    last = boons[-1]
    for boon in boons:
        if getattr(boon, "rule", "") == "has advantage" and isinstance(last, fx.Afflicted):
            boon = boon.but(only_if=boon.only_if or last.only_if)  # "and concealment against it"
        elif getattr(boon, "rule", "") == "has advantage" and not boon.only_if:
            boon = boon.but(only_if=tuple(t for t in last.only_if if OPPONENT in nodes(t, Who)))
        if getattr(boon, "to", ()) == ("attack",) and getattr(last, "to", ()) == ("damage",):
            is_aimed = OPPONENT in nodes(last.only_if, Who) and not boon.only_if
            boon = (
                boon.but(only_if=last.only_if) if is_aimed else boon
            )  # "... against it" is of both
        if isinstance(boon, fx.Modifier) and context.subject and context.subject.role == "each":
            boon = boon.but(amount=swapped(boon.amount, context.subject, BEARER))
        if isinstance(boon, fx.BaseClause):
            done += (boon.but(who=context.actor),)
        elif THIS in boon.only_if:
            done += (
                ThisAttack(
                    riders=tuple(map(_as_the_attackers, for_this((boon,)))), by=context.actor
                ),
            )
        else:
            done += on(context.sufferer if _is_harmful(boon) else context.actor, (boon,))
    return done


def _as_the_attackers(rider: Any) -> Any:
    """A bonus to a defense against one attack is a penalty to that attack."""
    to = set(getattr(rider, "to", ()))
    if not to & {*_DEFENSES, "defenses"}:
        return rider
    require(to <= {*_DEFENSES, "defenses"})
    aimed = () if "defenses" in to else (Deed(what="defense", words=rider.to, triggering=True),)
    return fx.Modifier(amount=negative(rider.amount), to=("attack",), only_if=rider.only_if + aimed)


def _is_harmful(rider: Any) -> bool:
    rider = rider.riders[0] if isinstance(rider, Options) else rider
    amount = getattr(rider, "amount", 0)
    is_penalty = amount < 0 if isinstance(amount, int) else getattr(amount, "by", 1) == -1
    return is_penalty or isinstance(rider, fx.Ongoing) or getattr(rider, "vulnerable", False)


def struck(context: Context, who: Who, extra: fx.ExtraDamage) -> Draft:
    """Only the one whom the attack hits can take extra damage."""
    is_later = context.events and not context.events & {"hits", "attacks", "crits", "damages"}
    is_apart = who != context.target and not isinstance(who, Party) and context.is_in("hit")
    latest = context.triggers[-1] if context.triggers[context.own_triggers :] else ()
    is_apart = is_apart or (bool(latest) and all(one.doer == who for one in latest))
    if is_apart or context.is_in("miss") or (is_later and not context.own_triggers):
        return (fx.Damage(who=who, amount=extra.amount, types=extra.types),)
    require(who == context.target or (isinstance(who, Party) and who.role != "doer"))
    return (ThisAttack(riders=(extra,)),)


def dealt(context: Context, who: Who, damage: Draft) -> Draft:
    return hurts(who, damage, context.target)


def halved(context: Context, who: Who) -> Draft:
    if context.is_in("miss") and who == TARGET:
        return (fx.HalfDamage(),)
    return softened(context, "half")


def softened(context: Context, amount: Any) -> Draft:
    require(context.events and context.events <= _BLOWS and not context.is_in("hit", "miss"))
    is_late = context.power and context.power.action == "immediate reaction"
    require(not (is_late and "misses" in context.events))
    victims = {one.victim for one in context.triggers[-1]}
    require(
        not context.subject
        or context.actor != USER
        or victims == {USER}
        or amount not in ("half", "all")
    )
    return (fx.Soften(who=USER, amount=amount),)


def swayed(
    context: Context, amount: Value | None, reroll: bool, outcome: Any = None, text: str = ""
) -> Draft:
    require(context.events and context.events <= ROLLS)
    better = has_word(text, "either higher better")
    return (
        fx.Sway(who=USER, amount=amount or 0, reroll=reroll, outcome=outcome, keeps_better=better),
    )


def on_behalf(by: Who, who: Who, condition: Any) -> Draft:
    require(condition in ("marked", "grabbed") and by.role != "each" and by != who)
    return tuple(one.but(by=by) for one in suffers(who, (condition,)))


def unseen(who: Who, by: Who) -> Draft:
    if who == USER and by.role not in ("one", "each"):
        return suffers(by, ("unable to see one foe",))
    if by == TARGET and who.role == "each":  # so that it is the target who saves
        return on(by, (fx.Rule(rule="sees dimly", words=("invisible",), only_if=against(who)),))
    return suffers(who, ("invisible",), against(by))


def cured(context: Context, who: Who | None) -> Who:
    return who or context.last_subject or USER


def recharging(context: Context, power: str) -> Draft:
    context.recharged = power
    return (fx.Recharge(who=USER, power=power),)


def of_attacks(attacks: Impose, does: Draft) -> Draft:
    """ "Your melee attacks deal 2 extra damage"."""
    require(all(isinstance(one, ThisAttack) for one in does))
    return on(attacks.who, on_rolls(tuple(r for one in does for r in one.riders), attacks.only_if))


def forced(
    how: Any, who: Who, squares: Value | None, to: Who | str | None, by: Who = USER
) -> Draft:
    require((by.role != "each" and not isinstance(by, Several) and by != who) or by == USER)
    require(to != who and (who != USER or how == "slide"))
    if isinstance(to, str):
        require((how, to) in (("push", "away"), ("pull", "toward")))
        to = None
    require(not isinstance(to, Several))
    return (
        fx.Force(
            who=who,
            how=how,
            squares=ANY_DISTANCE if squares is None else squares,
            next_to=to,
            by=None if by == USER else by,
        ),
    )


def moving(
    context: Context, who: Who, how: Any, squares: Value | None, heading: fx.Movement | None
) -> Draft:
    """A foe that is hit does nothing of its own free will."""
    is_foe = who == TARGET and context.is_in("hit", "miss")
    if is_foe and how == "teleport" and not (heading and heading.away_from):
        moves = forced("slide", who, squares, heading.to if heading else None)
        return (moves[0].but(teleports=True),)
    require(not is_foe or (heading and heading.away_from))
    if squares is None:
        require(heading and (heading.squares or how == "teleport" or heading.to))
        squares = heading.squares if heading and heading.squares else ANY_DISTANCE
    move = heading or fx.Movement(how=how, squares=0)
    require(not isinstance(move.to, Several))
    return (move.but(who=who, how=how, squares=squares),)


def swapping(who: Who) -> Draft:
    require(isinstance(who, Several) and len(who.members) == 2)
    first, second = getattr(who, "members")  # noqa: B009
    return (fx.Swap(who=second, other=first),)


def beforehand(context: Context, items: Draft) -> Draft:
    """A move knows when it comes. Anything else needs a line that is ahead of the attack."""
    moves = [one for one in items if isinstance(one, fx.Movement)]
    require(context.is_in("before") or len(moves) == len(items))
    return tuple(one.but(when="before") if one in moves else one for one in items)


def chosen(who: Who) -> fx.ForEach:
    require(who.role == "one")
    return fx.ForEach(who=who)


def steps(name: str, levels: tuple[Depends, ...]) -> Draft:
    return tuple(
        one for step in levels for one in restricted(figure(name, step.then), step.only_if)
    )


def revised(items: Draft) -> Draft:
    """A later level's line, or "as above, but", says again what changes."""
    rest = tuple(one for one in items if not isinstance(one, Amend | About))
    return tuple(one for one in items if one not in rest) + (
        instead(rest) if without_spans(rest) else ()
    )


def choosing(context: Context, types: tuple[str, ...]) -> Draft:
    """The choice is put when it is first needed."""
    context.choices = types
    return ()


def of_a_type(context: Context, types: tuple[str, ...], part: Any) -> Any:
    """A watch cannot remember a choice that was made before it."""
    require(
        types[1:]
        and (types is not context.choices or len(context.triggers) == context.own_triggers)
    )
    field = "type" if isinstance(part, fx.Resistance) else "types"
    parts = tuple(part.but(**{field: one if field == "type" else (one,)}) for one in types)
    if isinstance(part, fx.BaseRider):
        return Options(riders=parts, labels=types)
    return fx.Either(options=tuple((one,) for one in parts), labels=types)


def one_defense(modifier: fx.Modifier) -> Options:
    return Options(riders=tuple(modifier.but(to=(one,)) for one in DEFENSES), labels=DEFENSES)


def told(context: Context, text: str) -> Draft:
    """Words that cannot bear on a fight are told, and nothing more."""
    if context.is_in("trait", "aura"):
        return on(USER, (fx.Remark(text=text),))
    return (fx.Narrate(who=USER, text=f"{text}."),)


def defined(context: Context, words: str) -> Draft:
    """A term of the game, which the lexicon explains in the words of a card."""
    found = context.read(
        "statement", words, replace(context, third_person=False, target=TARGET, place="effect")
    )
    require(found)
    return tuple(found or ())


def each_time(count: Value, items: Draft) -> Draft:
    """ "For each enemy hit, you gain 2 temporary hit points"."""
    require(len(items) == 1 and isinstance(items[0], fx.Damage | fx.TempHp | fx.Heal))
    return (items[0].but(amount=Times(amount=items[0].amount, by=count)),)


def next_attack(who: Who, tests: Tests, deadline: Span | None, does: Draft) -> Draft:
    items = of_attacks(Impose(who=who, riders=(), only_if=tests), does)
    items = tuple(one.but(riders=changed(one.riders, once=True)) for one in items)
    return lasting(deadline, items) if deadline else items


def ending_too(triggers: tuple[Trigger, ...]) -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        is_a_groups = done[last_of(done, Impose)].who not in (USER, TARGET)
        require(is_a_groups or BEARER not in nodes(triggers, Who))  # it is another's deed
        return tuple(amended(Impose, ends_on=triggers)[0].change(done, tests))

    return (Amend(change=change),)


def sanctioned(context: Context, who: Who, words: str) -> Draft:
    """A mark, and what the lexicon says that it does."""
    (punishment,) = defined(context, words)
    riders = (fx.Afflicted(condition="marked"), *swapped(punishment.riders, TARGET, BEARER))
    return on(who, riders)


def one_condition(conditions: tuple[Any, ...]) -> Options:
    require(all(one not in ("prone", "grabbed") for one in conditions))
    return Options(riders=tuple(fx.Afflicted(condition=one) for one in conditions))


def either_condition(*options: Draft) -> Options:
    require(all(len(one) == 1 and not one[0].riders[0].only_if for one in options))
    return one_condition(tuple(one[0].riders[0].condition for one in options))


def for_the_move(items: Draft) -> Draft:
    told = tuple(one for one in items if isinstance(one, fx.Narrate))
    moves = tuple(one for one in items if isinstance(one, fx.Movement))
    rest = [one for one in items if one not in told + moves]
    require(all(needs_duration(one) and not one.only_if for one in rest))
    return (*moves, *while_moving(tuple(rider for one in rest for rider in one.riders)), *told)


def afterwards(items: Draft) -> Draft:
    """Who is where is worked out as each clause comes, but tests are judged ahead of them all."""
    require(not any(one.only_if for one in items))
    return items


def redirected_damage(context: Context, who: Who) -> Draft:
    require(context.events == {"damages"})
    return (fx.Redirect(who=who),)


def meanwhile(context: Context, tests: Tests, items: Draft) -> Draft:
    """What a hit does "while the ogre is bloodied" is settled as it hits."""
    is_now = context.is_in("hit", "miss") and set(nodes(tests, Who)) == {USER}
    is_now = is_now and all(one.who != USER for one in items)
    return (provided if is_now else whilst)(tests, items)


def friendly(context: Context, items: Draft) -> Draft:
    """The user makes every choice, so a foe's own choice is left to the DM."""
    who = context.actor
    side = next((side for side, one in reversed(context.named) if one == who), who.side)
    require(who == USER or side == "ally")
    return items
