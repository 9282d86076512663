"""Builds the clauses whose meaning depends on where they stand, or on what came before."""

import re
from dataclasses import replace
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import (
    BEARER,
    IT,
    MADE,
    Reach,
    OPPONENT,
    TARGET,
    USER,
    Compare,
    Deed,
    Depends,
    Has,
    Is,
    Quantity,
    Related,
    Sum,
    Times,
    Tests,
    Trigger,
    Value,
    Who,
)
from rules.model.terms import DEFENSES
from rules.notation.amending import amended, figure, instead
from rules.notation.combining import (
    ENCOUNTER,
    chain,
    hurts,
    lasting,
    on,
    choice,
    needs_duration,
    limited,
    last_of,
    replaced,
    provided,
    settled,
    suffers,
    watching,
    whilst,
)
from rules.notation.context import Context
from rules.notation.drafts import (
    Amend,
    Announced,
    Costs,
    Options,
    Draft,
    Ending,
    Party,
    Reactor,
    Several,
    Span,
    ThisAttack,
    require,
    swapped,
)
from rules.notation.phrases import (
    THIS,
    changed,
    against,
    any_of,
    for_this,
    grabbing,
    negative,
    none_of,
    on_rolls,
    restricted,
    times,
)
from rules.notation.regions import zoned
from rules.notation.words import words_of

ANY_DISTANCE = 20  # squares, for "pulls the target adjacent to it"
DURING_THE_MOVE = "during the move"
_DEFENSES = {"ac", "fortitude", "reflex", "will"}
_BLOWS = {"attacks", "hits", "crits", "damages", "bloodies", "drops", "forces"}
_ROLLS = {"attacks", "hits", "misses", "crits", "saves", "fails_save", "checks"}
_CHANGES_WHAT_CAME_BEFORE = re.compile(r"^(?:or|unless|but|only)\b|\binstead\b", re.I)
_DOUBT = re.compile(r"\b(?:if|or|instead|when\w*|unless|against|as|before|until|each)\b", re.I)


def finished(core: Draft, endings: tuple[Ending, ...]) -> Draft:
    for ending in endings:
        if ending.span:
            core = chain((ending.span,), core)
        elif ending.instead:
            core = instead(core)
        else:
            core = (whilst if ending.whilst else provided)(ending.tests, core)
    return core


def unread(context: Context, text: str) -> Draft:
    require(not _CHANGES_WHAT_CAME_BEFORE.search(text))
    context.lost = True
    is_on_target = context.is_in("hit", "miss") and len(context.triggers) == context.own_triggers
    return (fx.Manual(who=TARGET if is_on_target else USER, text=text),)


# Waiting.


def watch(context: Context, triggers: tuple[Trigger, ...], then: Draft, **limits: Any) -> Draft:
    depth = next(at for at, known in enumerate(context.triggers, 1) if known is triggers)
    return watching(triggers, then, depth, **limits)


def reactor(
    context: Context, triggers: tuple[Trigger, ...], deadline: Span | None, once: bool = False
) -> Reactor:
    return Reactor(triggers=context.triggered(triggers), deadline=deadline, once=once)


def reacting(context: Context, subject: Reactor, then: Draft) -> Draft:
    waiting = watch(context, subject.triggers, then, once=subject.once)
    return lasting(subject.deadline, waiting) if subject.deadline else waiting


def again(context: Context, deeds: Draft) -> Draft:
    """In "enemies take 5 damage when they shift", only the one that shifts does."""
    for trigger in context.triggers[-1]:
        for role, pattern in (("doer", trigger.doer), ("victim", trigger.victim)):
            if pattern and pattern.role == "each":
                deeds = swapped(deeds, pattern, context.party(role=role))
    return deeds


def bearer(context: Context, whose: Who) -> Who:
    return context.actor if whose == IT else whose


turn_taker = bearer


def bearers(triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    """ "Until it attacks": each of a group ends its own effect."""
    require(not any(one.doer and one.doer.role == "chosen" for one in triggers))
    return triggers


def on_next_turn(whose: Who) -> Span:
    return Span(until="end of next turn", whose=None if whose == IT else whose)


def sooner(first: Span, second: Span | None) -> Span:
    if second is None:
        return first
    require(not (first.until and second.until) or ENCOUNTER.until in (first.until, second.until))
    require(not (first.during or second.during))
    timed = min((first, second), key=lambda one: (not one.until, one.until == ENCOUNTER.until))
    return timed.but(ends_on=first.ends_on + second.ends_on, sole=first.sole or second.sole)


def costs(context: Context, action: Any) -> Draft:
    """What another creature spends on an answer is its own affair."""
    if action == "free" or (action == "opportunity" and context.actor != USER):
        return ()
    require(context.actor == USER)
    return (Costs(action=action),)


def led_by(context: Context, span: Span, items: Draft) -> Draft:
    context.span = span
    return lasting(span, items)


def added(context: Context, items: Draft) -> Draft:
    """ "In addition, ..." lasts as long as the sentence before it, if it names no duration."""
    is_open_ended = any(needs_duration(one) or isinstance(one, Costs) for one in items)
    return lasting(context.span, items) if context.span and is_open_ended else items


def its_own_turn(context: Context) -> Span:
    """ "Until the end of its turn" is this one, if the creature has set something off in it."""
    require(context.events and context.events <= {"starts_turn", "enters", "approaches"})
    return Span(until="end of this turn")


# Gaining and taking.


def receiving(context: Context, boons: tuple[Any, ...]) -> Draft:
    done: Draft = ()
    for boon in boons:
        if isinstance(boon, fx.BaseClause):
            done += (boon.but(who=context.actor),)
        elif THIS in boon.only_if:
            done += (ThisAttack(riders=tuple(map(_as_the_attackers, for_this((boon,))))),)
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
    if who != context.target and not isinstance(who, Party) and context.is_in("hit"):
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
    victims = {one.victim for one in context.triggers[-1]}
    require(not context.subject or context.actor != USER or victims == {USER} or amount not in ("half", "all"))
    return (fx.Soften(who=USER, amount=amount),)


def swayed(context: Context, amount: Value | None, reroll: bool, outcome: Any = None) -> Draft:
    require(context.events and context.events <= _ROLLS)
    return (fx.Sway(who=USER, amount=amount or 0, reroll=reroll, outcome=outcome),)


def on_behalf(by: Who, who: Who, condition: Any) -> Draft:
    require(condition in ("marked", "grabbed") and by.role != "each")
    return tuple(one.but(by=by) for one in suffers(who, (condition,)))


def unseen(who: Who, by: Who) -> Draft:
    if who == USER and by.role not in ("one", "each"):
        return suffers(by, ("unable to see one foe",))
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


# Moving.


def forced(how: Any, who: Who, squares: Value | None, to: Who | str | None, by: Who = USER) -> Draft:
    require(by.role != "each" and not isinstance(by, Several) and by != who or by == USER)
    require(to != who and (who != USER or how == "slide"))
    if isinstance(to, str):
        require((how, to) in (("push", "away"), ("pull", "toward")))
        to = None
    require(not isinstance(to, Several))
    return (fx.Force(who=who, how=how, squares=ANY_DISTANCE if squares is None else squares, next_to=to, by=None if by == USER else by),)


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
        require(heading and (heading.squares or how == "teleport"))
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


# Attacking.


def aimed(context: Context, who: Who) -> Any:
    if who == TARGET:
        return "target"
    if isinstance(who, Party):
        return "triggering"
    if who.role == "one" and who.only_if == none_of((Related(who=IT, how="same", other=TARGET),)):
        who = who.but(only_if=(), other=True)
    require(who.role in ("one", "each") and not (who.only_if or who.in_area or who.nearest))
    require(who.side != "ally" and who.within in (None, 1))
    require(who.around in ((), (context.actor,)))
    if who.role == "each":
        require(who.within)
        return "each adjacent"
    return who.most if who.most > 1 else "other" if who.other else "any"


def free_choice(context: Context, who: Who) -> str:
    return "ally" if who == TARGET and context.target_side != "ally" else "any"


def striking(context: Context, who: Who, powers: tuple[str, ...], details: tuple[Any, ...]) -> Draft:
    require(powers and None not in powers)
    aims = [one for one in details if isinstance(one, str | int) and one != DURING_THE_MOVE]
    require(len(aims) <= 1)
    is_follow_up = context.is_in("hit", "miss") and who == USER
    aim = aims[0] if aims else "any"
    if isinstance(aim, int):
        require(len(powers) in (1, aim))
        powers, aim = times(aim, powers[:1]), "different"
    require(aims or not (who == TARGET and context.is_in("hit", "miss")))
    require(who == USER or all(_is_anyones(name) for name in powers))
    riders = tuple(one for one in details if isinstance(one, fx.BaseRider))
    attack = fx.FurtherAttack.model_validate(
        {"who": who, "powers": powers, "against": aim, "riders": riders}
    )
    context.has_attacked = True
    if context.target == OPPONENT or (isinstance(context.target, Party) and not is_follow_up):
        context.target = TARGET
    if DURING_THE_MOVE not in details:
        return (attack,)
    require(aim in ("any", "different"))

    def change(done: Draft, tests: Tests) -> Draft:
        require(done and isinstance(done[-1], fx.Movement) and not tests)
        return (*done[:-1], attack, done[-1].but(when="either"))

    return (Amend(change=change),)


def _is_anyones(power: str) -> bool:
    return power in ("melee basic", "ranged basic", "basic", "at-will", "charge")


def announced(by: Who, who: Who | None, reach: Reach | None = None) -> Draft:
    require(by == USER)
    return (Announced(who=who or TARGET, reach=reach),)


def after_attack(context: Context, result: str) -> str:
    require(context.has_attacked)
    return result


def _has_own_attack(context: Context) -> bool:
    is_after = context.is_in("hit", "miss", "effect", "special")
    is_now = len(context.triggers) == context.own_triggers
    return bool(context.power and context.power.attack and is_after and is_now)


def attack_went(context: Context, result: str) -> Tests:
    return own_attack(context, "hit" if result == "hit" else "missed", TARGET)


def own_attack(context: Context, how: Any, who: Who) -> Tests:
    require(_has_own_attack(context) and not context.has_attacked)
    return (Related(how=how, other=who),)


def all_hit(context: Context) -> Tests:
    require(context.has_attacked or _has_own_attack(context))
    context.mention(TARGET)
    return (
        Related(how="always hit"),
        Compare(left=Quantity(what="hits"), op=">=", right=2),
    )


def just_bloodied(who: Who) -> Tests:
    """It is bloodied, and would not be without the damage."""
    before = Sum(parts=(Quantity(what="hit points", who=who), Quantity(what="damage")))
    was_not = Compare(left=before, op=">", right=Quantity(what="bloodied value", who=who))
    return (Is(who=who, what="bloodied"), was_not)


def held_only(context: Context, power: str) -> Tests:
    require(power.casefold() == context.own_name)
    held = Has(conditions=("grabbed",), by=USER)
    return any_of((none_of(grabbing(USER, 1)), (held,)))


# What stays.


def zone(form: Any) -> Draft:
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


def chosen(who: Who) -> fx.ForEach:
    require(who.role == "one")
    return fx.ForEach(who=who)


def steps(name: str, levels: tuple[Depends, ...]) -> Draft:
    return tuple(one for step in levels for one in restricted(figure(name, step.then), step.only_if))


def revised(items: Draft) -> Draft:
    """A later level's line, or "as above, but", says again what changes."""
    return items if all(isinstance(one, Amend) for one in items) else instead(items)


def plain_attack(context: Context, text: str, rest: str) -> Draft:
    """A card that is a basic attack makes it, unless its unread words put that in doubt."""
    require(context.is_in("effect") and not _DOUBT.search(rest))
    power = "ranged basic" if "ranged basic" in text.casefold() else "melee basic"
    return (fx.FurtherAttack(who=USER, powers=(power,)), *unread(context, f"{text}."))


# Choices of a damage type or a defense.


def choosing(context: Context, types: tuple[str, ...]) -> Draft:
    """The choice is put when it is first needed."""
    context.choices = types
    return ()


def of_a_type(types: tuple[str, ...], part: Any) -> Any:
    require(types[1:])
    field = "type" if isinstance(part, fx.Resistance) else "types"
    parts = tuple(part.but(**{field: one if field == "type" else (one,)}) for one in types)
    if isinstance(part, fx.BaseRider):
        return Options(riders=parts, labels=types)
    return fx.Either(options=tuple((one,) for one in parts), labels=types)


def one_defense(modifier: fx.Modifier) -> Options:
    return Options(riders=tuple(modifier.but(to=(one,)) for one in DEFENSES), labels=DEFENSES)


# Conjurations, summons and auras.


def summoned(context: Context, form: Any, name: str, size: Any = None) -> Draft:
    require(context.actor == USER)
    words = frozenset(words_of(name)) | {"conjuration"}
    context.owner, context.made = replace(context.owner, made=words), "summon"
    context.as_subject(MADE)
    return (fx.Summon(who=USER, form=form, name=name.casefold(), size=size or "medium"),)


def conjured(context: Context, name: str) -> Draft:
    """One that is given no square is kept as a small zone."""
    context.owner, context.made = replace(context.owner, made=frozenset(words_of(name))), "zone"
    return zone("conjuration")


def beside_it(context: Context) -> Tests:
    require(context.made == "zone")
    return (context.in_region(),)


def activated(context: Context, size: int) -> Draft:
    context.made = "aura"
    return on(context.actor, (fx.Emanation(size=size, region=fx.Region()),))


def command(context: Context, reach: Reach, who: Who | None, attack: fx.AttackLine, hit: Draft) -> Draft:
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
    return on(Who(role="each", side=side, only_if=(inside,)), (rider,))


def moves_it(context: Context, squares: Value, action: Any) -> Draft:
    if context.made != "summon":
        return amended(fx.MakeZone, moves=squares, move_action=action)
    require(action == "move")
    return amended(fx.Summon, speed=squares)


def toggled(name: str) -> Draft:
    """Into a form, or out of it again."""
    enter = Impose(who=USER, riders=(fx.Token(name=name),), duration=ENCOUNTER)
    is_in = Is(who=USER, what="under", words=(name,))
    return (fx.When(who=USER, only_if=(is_in,), then=(fx.Shrug(who=USER, what=("this",)),), otherwise=(enter,)),)


def told(context: Context, text: str) -> Draft:
    """Words that cannot bear on a fight are told, and nothing more."""
    if context.is_in("trait", "aura"):
        return on(USER, (fx.Remark(text=text),))
    return (fx.Narrate(who=USER, text=f"{text}."),)


def defined(context: Context, words: str) -> Draft:
    """A term of the game, which the lexicon explains in the words of a card."""
    from rules.notation.meanings import read  # which takes its tools from this module

    found = read("statement", words, replace(context, third_person=False, target=TARGET, place="effect"))
    require(found)
    return tuple(found or ())


def commanded(action: Any, attack: Draft) -> Draft:
    return on(MADE, (fx.Option(action=action, then=attack),))


def limited_use(items: Draft) -> Draft:
    """A power that is printed inside this one counts its own uses."""
    if all(isinstance(rider, fx.Remark) for one in items for rider in getattr(one, "riders", (0,))):
        return items
    return limited(items, once_per="encounter")


def each_time(count: Value, items: Draft) -> Draft:
    """ "For each enemy hit, you gain 2 temporary hit points"."""
    require(len(items) == 1 and isinstance(items[0], fx.Damage | fx.TempHp | fx.Heal))
    return (items[0].but(amount=Times(amount=items[0].amount, by=count)),)


def attack_follows(context: Context) -> Draft:
    require(context.power and context.power.attack and context.is_in("before", "special"))
    return ()


def on_being_hit(who: Who, tests: Tests, extra: fx.ExtraDamage, once: bool) -> Draft:
    hit = Trigger(event="hits", victim=BEARER, only_if=tests)
    boost = fx.Boost(who=USER, amount=extra.amount, types=extra.types)
    return on(who, (fx.Watch(triggers=(hit,), then=(boost,), once=once),))


def next_attack(who: Who, tests: Tests, deadline: Span | None, does: Draft) -> Draft:
    items = of_attacks(Impose(who=who, riders=(), only_if=tests), does)
    items = tuple(one.but(riders=changed(one.riders, once=True)) for one in items)
    return lasting(deadline, items) if deadline else items


def ending_too(triggers: tuple[Trigger, ...]) -> Draft:
    return amended(Impose, ends_on=triggers)


def sanctioned(context: Context, who: Who, words: str) -> Draft:
    """A mark, and what the lexicon says that it does."""
    (punishment,) = defined(context, words)
    riders = (fx.Afflicted(condition="marked"), *swapped(punishment.riders, TARGET, BEARER))
    return on(who, riders)


def paid(price: Draft) -> Draft:
    """ "You can lose a healing surge to ..."."""
    require(all(isinstance(one, fx.DrainSurge | fx.Damage | fx.Shrug) for one in price))
    return price


def one_condition(conditions: tuple[Any, ...]) -> Options:
    require(all(one not in ("prone", "grabbed") for one in conditions))
    return Options(riders=tuple(fx.Afflicted(condition=one) for one in conditions))


def zone_with(terrain: Draft) -> Draft:
    return zoned((*zone("zone"), *terrain))


def while_moving(riders: tuple[Any, ...]) -> Draft:
    """Riders for the latest move alone."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Movement)
        return replaced(done, at, done[at].but(riders=done[at].riders + restricted(riders, tests)))

    return (Amend(change=change),)


def for_the_move(items: Draft) -> Draft:
    told = tuple(one for one in items if isinstance(one, fx.Narrate))
    rest = [one for one in items if one not in told]
    require(all(needs_duration(one) and not one.only_if for one in rest))
    return (*while_moving(tuple(rider for one in rest for rider in one.riders)), *told)
