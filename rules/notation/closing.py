"""Settles what a card's sentence leaves open, by what else is on the card."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import CHOSEN, OPPONENT, TARGET, USER, Deed, Has, Who
from rules.model.trees import nodes
from rules.notation.combining import (
    ENCOUNTER,
    chain,
    for_their_attack,
    is_open,
    needs_duration,
    settled,
    without_spans,
)
from rules.notation.drafts import (
    About,
    Amend,
    Announced,
    Costs,
    Draft,
    Party,
    Span,
    ThisAttack,
    UnreadableError,
    require,
    swapped,
)
from rules.notation.feats import FIRST_TURN
from rules.notation.lines import CardDraft
from rules.notation.regions import zoned
from rules.notation.scopes import lasting, standing
from rules.notation.waiting import BEARING, answering, bound, is_extra_damage

_ANSWERS = ("immediate interrupt", "immediate reaction", "opportunity", "free", "none")


def closed_line(draft: CardDraft, line: Draft, sentence: str) -> Draft:
    """Settles what the newest sentence left open, or refuses it."""
    context, triggers = draft.context, draft.fields["triggers"]
    has_attack = draft.fields.get("attack") is not None
    if not draft.heads["trigger"] and draft.power.action in _ANSWERS:
        line = _as_triggered(line)
    line = tuple(
        one
        for one in line
        if not (
            isinstance(one, Costs)
            and (one.who, one.action) == (USER, draft.power.action)
            and not context.has_keyword("stance")
            and not context.is_in("hit", "miss")
        )
    )
    is_stance = context.has_keyword("stance") or context.has_keyword("rage")
    if is_stance and any(isinstance(one, Costs) for one in line):
        start = max(
            (at + 1 for at, one in enumerate(line) if isinstance(one, Impose) and one.duration),
            default=0,
        )
        line = line[:start] + lasting(Span(until="end of encounter"), line[start:])
    if {one.event for one in triggers} == {"starts_fight"}:
        line = tuple(map(_on_the_initiative, line))
        require(not any(isinstance(one, fx.Grant) and FIRST_TURN in one.only_if for one in line))
    is_anothers = any(isinstance(one, ThisAttack) and one.by != USER for one in line)
    is_anothers = is_anothers and (
        context.is_in("before") or (context.is_in("hit") and context.is_interrupt)
    )
    if triggers and not is_stance and (not has_attack or is_anothers or "triggering" in sentence):
        line = answering(line, triggers)
    done: Draft = ()
    elsewhere: dict[str, Draft] = {}
    if context.place != "effect" and any(needs_duration(one) for one in line):
        opened = tuple(filter(needs_duration, line))
        if len(effect := zoned(draft.lines["effect"] + opened)) == len(draft.lines["effect"]):
            elsewhere["effect"], line = effect, tuple(one for one in line if one not in opened)
    if context.span and re.search(r"\balso\b", sentence):
        line = tuple(
            part
            for one in zoned(line)
            for part in (lasting(context.span, (one,)) if needs_duration(one) else (one,))
        )
        line = chain(line)
    for clause in zoned(line):
        if clause.who == OPPONENT and draft.heads["range"] and not draft.heads["trigger"]:
            clause = swapped(clause, OPPONENT, USER)
        if isinstance(clause, Amend):
            is_of_a_watch = any(nodes(done, fx.Watch)) and any(nodes(clause.only_if, Has))
            require(not is_of_a_watch)
            elsewhere |= _amended_elsewhere(draft, clause, draft.lines | elsewhere)
        elif is_extra_damage(clause) and clause.who == USER and has_attack and not is_stance:
            done += (ThisAttack(riders=clause.riders, only_if=clause.only_if),)
        elif isinstance(clause, About):
            done += (clause.but(text=clause.text or sentence),)
        elif (theirs := for_their_attack(clause, done)) is not clause and not is_stance:
            done = chain((theirs,), done)
            require(theirs not in done)
        elif needs_duration(clause):
            done = _kept(draft, done, clause, is_stance)
        else:
            done += (clause,)
    extras = tuple(one for one in done if isinstance(one, About | ThisAttack | Announced))
    require(has_attack or not any(isinstance(one, ThisAttack) for one in extras))
    if "this attack" in sentence.casefold():  # after an announcement, that is the later attack
        require([type(one) for one in extras[-2:]] != [Announced, ThisAttack])
    require(all(one.by == USER for one in extras if isinstance(one, ThisAttack)))
    require(context.place != "miss" or not any(isinstance(one, ThisAttack) for one in extras))
    done = tuple(one if one in extras else settled((one,))[0] for one in done)
    require(not any(who.depth > context.own_triggers for who in nodes(done, Party)))
    require(context.third_person or not any(map(_has_the_wrong_saver, nodes(done, Impose))))
    require(not any(_has_no_opponent(one) for one in done if one not in extras))
    if CHOSEN in nodes(done, Who):
        clauses = nodes((done, *draft.lines.values()), fx.BaseClause)
        require(any(map(_picks, clauses)))
    if any(one.who == CHOSEN for one in done):  # a pick that a watch makes is its own
        earlier = (one for line in (done, *draft.lines.values()) for one in line)
        now = tuple(one.but(riders=()) if isinstance(one, Impose) else one for one in earlier)
        require(any(map(_picks, nodes(now, fx.BaseClause))))
    bound(done, 1)
    context.triggers = context.triggers[: context.own_triggers]
    draft.lines |= elsewhere
    return done


def _has_the_wrong_saver(impose: Impose) -> bool:
    """In "you have concealment against the target (save ends)", it is the target that saves."""
    if not (impose.duration and impose.duration.until == "save ends"):
        return False
    is_a_friends = impose.who == USER or (impose.who.side == "ally" and impose.who.role == "one")
    is_waiting = impose.who == USER and isinstance(impose.riders[0], fx.Watch)
    return is_waiting or (is_a_friends and TARGET in nodes(impose.riders, Who))


def _picks(clause: Any) -> bool:
    ends = (clause.who, getattr(clause, "next_to", None), getattr(clause, "other", None))
    return any(who and who.role == "one" for who in ends)


def _on_the_initiative(clause: Any) -> Any:
    if not (is_open(clause) and getattr(clause.riders[0], "to", ()) == ("initiative",)):
        return clause
    return fx.Hasten(who=clause.who, amount=clause.riders[0].amount, only_if=clause.only_if)


def _amended_elsewhere(draft: CardDraft, amend: Amend, lines: dict[str, Draft]) -> dict[str, Draft]:
    for place in ("hit", "effect", "before"):
        if place != draft.context.place and not draft.context.is_in("miss", "sustain"):
            changed = chain((amend,), lines[place])
            if amend not in changed:
                # A special line that fits the miss as well may be meant for both.
                require(
                    not draft.context.is_in("special") or amend in chain((amend,), lines["miss"])
                )
                also = chain((amend,), lines["miss"])
                is_for_both = place == "hit" and draft.context.is_in("effect") and amend not in also
                return {place: changed} | ({"miss": also} if is_for_both else {})
    raise UnreadableError


def _kept(draft: CardDraft, done: Draft, impose: Impose, is_stance: bool) -> Draft:
    """A rider that names no duration may take that of a stance, or of an effect before it."""
    context, rider = draft.context, impose.riders[0]
    effects = [one for one in reversed(done) if isinstance(one, Impose)]
    last = next(iter(effects), None)
    if Deed(what="power", words=(context.own_name,)) in nodes(rider, Deed):
        burns = any(one.what == "ongoing" for one in nodes(rider, Deed))
        saved = [one for one in effects if one.duration and one.duration.until == "save ends"]
        saved = [one for one in saved if not burns or any(nodes(one.riders, fx.Ongoing))]
        last = saved[0] if len(saved) == 1 else last
    if type(rider) is fx.Remark:
        spans = [one.duration for one in done if getattr(one, "duration", None)]
        return (*done, impose.but(duration=(ENCOUNTER, *spans)[-1]))
    if (
        context.is_in("special", "before")
        and draft.fields.get("attack")
        and _is_for_the_roll(impose)
    ):
        return (*done, ThisAttack(riders=impose.riders, only_if=impose.only_if))
    is_burn = isinstance(rider, fx.Ongoing) and impose.who == TARGET and context.is_in("hit")
    if (
        is_burn
        and context.third_person
        and not re.search("until|sav|grab|while", context.card_text)
    ):
        return (*done, impose.but(duration=fx.Duration(until="save ends")))  # as it is by default
    if is_stance and impose.who != TARGET:
        return (*done, standing(impose).but(duration=ENCOUNTER))
    if not last or last.who != TARGET or last.riders[0] == fx.Afflicted(condition="prone"):
        return _as_long_as_the_rest(draft, done, impose)
    impose = impose.but(only_if=tuple(t for t in impose.only_if if not _restates(t, last)))
    names_it = Deed(what="power", words=(context.own_name,)) in nodes(rider, Deed)
    names_it |= any(context.own_name in save.against for save in nodes(rider, fx.SavingThrow))
    is_watch = isinstance(rider, fx.Watch) and TARGET in nodes(impose, Who)
    if (is_watch and is_open(last)) or (names_it and impose.who == TARGET):
        joined = last.but(riders=last.riders + standing(impose).riders)
        return tuple(joined if one is last else one for one in done)
    return _as_long_as_the_rest(draft, done, impose)


def _as_long_as_the_rest(draft: CardDraft, done: Draft, impose: Impose) -> Draft:
    """A standing rule that names no duration has that of its line, if there is only one."""
    timed = [one for one in done if getattr(one, "duration", None)]
    is_standing = isinstance(impose.riders[0], fx.Watch) or impose.riders[0].only_if
    is_plain = not any(nodes(done, fx.Manual)) and not draft.context.third_person
    if is_plain and not timed and (once := _for_one_moment(draft, impose)):
        return (*done, once)
    if not (is_plain and is_standing and len({one.duration for one in timed}) == 1):
        return (*done, impose)
    is_a_stranger = TARGET in nodes(impose, Who) and timed[-1].who != TARGET
    is_a_stranger = is_a_stranger and not any(nodes(impose, fx.Grow))
    is_a_stranger = is_a_stranger or {USER, TARGET} <= {one.who for one in timed}
    if is_a_stranger or any(one.only_if for one in timed) or draft.context.is_in("sustain"):
        return (*done, impose)
    span = Span(during="this")
    return without_spans(chain(lasting(span, (impose,)), done))


def _for_one_moment(draft: CardDraft, impose: Impose) -> Impose | None:
    """ "When the target drops to 0 hit points", and "at the end of its turn", come only once."""
    watch, text = impose.riders[0], draft.context.card_text
    if not isinstance(watch, fx.Watch) or impose.who != TARGET or len(watch.triggers) > 1:
        return None
    (trigger,) = watch.triggers
    if trigger.event == "drops" and trigger.victim == TARGET:
        return impose.but(riders=(watch.but(once=True),), duration=ENCOUNTER)
    is_an_edge = trigger.event in ("starts_turn", "ends_turn") and trigger.doer == TARGET
    is_said_once = re.search(r"at the (?:start|end) of (?:its|the target's) turn\b", text)
    if not (is_an_edge and is_said_once) or re.search(r"save|until|sustain", text):
        return None
    duration = fx.Duration(until="end of next turn", whose="target")
    return impose.but(riders=(watch.but(once=True),), duration=duration)


def _has_no_opponent(clause: Any) -> bool:
    """Only a rider can speak of whoever is on the other end of a roll."""
    if isinstance(clause, Impose | fx.FurtherAttack | fx.MakeZone | fx.Summon | fx.Movement):
        return OPPONENT in nodes((clause.who, clause.only_if), Who)
    inner = (
        *getattr(clause, "then", ()),
        *(one for option in getattr(clause, "options", ()) for one in option),
    )
    return any(map(_has_no_opponent, inner)) if inner else OPPONENT in nodes(clause, Who)


def _as_triggered(line: Draft) -> Draft:
    """An answer whose effect is "Whenever ..., ..." has that as its trigger."""
    match line:
        case (Impose(duration=None, riders=(fx.Watch(once=False) as watch,), only_if=()),):
            if TARGET not in nodes(watch.triggers, Who):
                return (
                    About(fields={"triggers": watch.triggers, "once_per": watch.once_per}),
                    *watch.then,
                )
    return line


def _restates(test: Any, impose: Impose | None) -> bool:
    """ "A grabbed target", right after the grab."""
    conditions = {getattr(rider, "condition", None) for rider in impose.riders} if impose else set()
    return (
        getattr(test, "who", None) == TARGET and set(getattr(test, "conditions", "-")) <= conditions
    )


def _is_for_the_roll(impose: Impose) -> bool:
    kinds = getattr(impose.riders[0], "to", ()) or (getattr(impose.riders[0], "rule", ""),)
    return impose.who == USER and set(kinds) <= BEARING["attacks"]
