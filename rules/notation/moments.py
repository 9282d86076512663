"""Builds triggers."""

import re

from rules.model.expressions import (
    CHOSEN,
    DOER,
    IT,
    USER,
    VICTIM,
    Deed,
    Moment,
    Related,
    Tests,
    Trigger,
    UnreadTest,
    Who,
)
from rules.notation.context import Context
from rules.notation.drafts import require, swapped
from rules.notation.phrases import AN_ATTACK, NO_HITS, THERE, plainly, restricted

_OF_ATTACKS = ("attacks", "hits", "misses", "crits")


def happens(
    events: tuple[Moment, ...],
    doer: Who | None,
    victim: Who | None = None,
    tests: Tests | None = None,
) -> tuple[Trigger, ...]:
    tests = tests or ()
    require(not victim or victim.role != "one" or victim.most == 1)  # a moment has one victim
    require(victim is None or victim not in getattr(doer, "members", ()))
    for test in tests:
        if isinstance(test, Related) and test.how == "same" and test.who == DOER and not doer:
            doer, tests = test.other, tuple(one for one in tests if one is not test)
    return tuple(
        Trigger(
            event=event,
            doer=by,
            victim=to,
            only_if=tuple(one for one in tests if event not in _OF_ATTACKS or one != AN_ATTACK),
        )
        for event in events
        for by in getattr(doer, "members", (doer,))
        for to in getattr(victim, "members", (victim,))
    )


def use_of(attack: Tests, doer: Who, victim: Who | None) -> tuple[Trigger, ...]:
    """ "Uses a power" is told once it is over; "makes an attack" can be interrupted."""
    is_attack = any(getattr(test, "what", "") in ("attack", "charge") for test in attack)
    return happens(("attacks" if is_attack else "uses",), doer, victim, attack)


def of_doer(tests: Tests | None) -> Tests:
    return swapped(tests or (), IT, DOER)


def circumstances(triggers: tuple[Trigger, ...], tests: Tests) -> tuple[Trigger, ...]:
    """In a trigger's own tests, its patterns are the creatures that fitted them."""
    done = []
    for trigger in triggers:
        mine = plainly(tests) if trigger.event in _OF_ATTACKS else tests
        for pattern, role in ((trigger.doer, DOER), (trigger.victim, VICTIM)):
            if pattern and pattern.role in ("one", "each"):
                mine = swapped(swapped(swapped(mine, pattern, role), CHOSEN, role), IT, role)
        done.append(trigger.but(only_if=trigger.only_if + mine))
    return tuple(done)


def same_place(triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    """ "Enters the zone or starts its turn there"; and "hits or damages you" has one object."""
    places = [
        test for one in triggers for test in one.only_if if getattr(test, "what", "") == "in region"
    ]
    require(len(set(triggers)) == len(triggers))  # "is bloodied or becomes bloodied"
    done = []
    for trigger in triggers:
        tests = trigger.only_if
        if THERE in tests:
            beside = [one.victim for one in triggers if one.event == "approaches" and one.victim]
            require(places or beside)
            there = (
                places[0].but(who=DOER)
                if places
                else Related(who=DOER, how="within", other=beside[0])
            )
            tests = tuple(there if test == THERE else test for test in tests)
        if trigger.event == "enters":
            require(places and not getattr(places[0], "words", ()))
            tests = tuple(test for test in tests if test not in places)
        last = triggers[-1]
        if (
            trigger.event in (*_OF_ATTACKS, "damages")
            and trigger.doer
            and not trigger.victim
            and not tests
        ):
            require(last is trigger or not last.victim or last.doer is None)
        done.append(trigger.but(only_if=tests))
    return tuple(done)


def in_part(triggers: tuple[Trigger, ...], text: str) -> tuple[Trigger, ...]:
    """The event is known, and the DM is asked about the rest."""
    require(not re.search(r"\bor\b(?! (?:fewer|an? )?(?:ranged|area|miss))|\bwould\b", text))
    require(all(one.doer == USER or one.victim == USER for one in triggers))
    return restricted(triggers, (UnreadTest(text=text),))


def turn_owner(who: Who) -> Who:
    return DOER if who.role in ("it", "one", "each") else who


def missed_all(context: Context) -> tuple[Trigger, ...]:
    tests = (Deed(what="power", words=(context.own_name,)), NO_HITS)
    return (Trigger(event="uses", doer=USER, only_if=tests),)


def one_and_the_same(triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    """In "you bloody an enemy or reduce it to 0 hit points", "it" is any such enemy."""
    first = triggers[0].victim
    if not (first and first.role == "one"):
        return triggers
    return tuple(one.but(victim=first) if one.victim == CHOSEN else one for one in triggers)
