"""What follows an effect: its aftereffect, and what failed saves make of it."""

from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import (
    TARGET,
    Tests,
)
from rules.model.trees import nodes
from rules.notation.combining import (
    chain,
    last_of,
    merged,
    replaced,
    settled,
    without_spans,
)
from rules.notation.drafts import Amend, Draft, require
from rules.notation.phrases import none_of, restricted

_PRONE = (fx.Afflicted(condition="prone"),)


def staged(done: Draft, stage: str, then: Draft, nth: int = 0) -> Draft:
    """An aftereffect or a failed save belongs to the latest effect that can have one."""
    saves = stage != "aftereffect"
    timed = [one for one in done if isinstance(one, Impose) and one.duration]
    timed = [one for one in timed if one.who == TARGET] or timed
    at = last_of(
        done, Impose, lambda one: one in timed and (not saves or one.duration.until == "save ends")
    )
    impose = done[at]
    later = (one.duration for one in nodes(impose.aftereffect, Impose))
    require(not saves or all(not one or one.until != "save ends" for one in later))
    unless = none_of(impose.only_if) if impose.only_if else None
    require(not any(one.only_if == unless for one in done))  # it may be meant for either
    if stage not in ("failed", "replaced"):
        field = "each_failed_save" if saves else "aftereffect"
        return replaced(done, at, impose.but(**{field: getattr(impose, field) + settled(then)}))
    require(not nth or nth > len(impose.failed_saves))
    earlier = impose.failed_saves + ((),) * (nth - 1 - len(impose.failed_saves))
    last: Draft = next(filter(None, reversed(earlier)), (impose.but(only_if=()),))
    then = without_spans(then)
    changes = any(isinstance(one, Amend) for one in then)
    # To fall prone is no new stage: it comes on top of the effect.
    news = (one for one in then if stage == "replaced" or getattr(one, "riders", ()) != _PRONE)
    lasts = any(isinstance(one, Impose | fx.Fell) for one in news)
    worse = chain(then, last) if changes or not lasts else then
    if changes:
        worse = tuple(map(_with_latest_ongoing, merged(worse, saves_too=True)))
    elif stage == "failed":  # something brief may come on top of the effect, or take its place
        spans = (one.duration for one in then if isinstance(one, Impose) and one.duration)
        require(not any("turn" in span.until for span in spans))
    if (
        stage == "failed"
        and lasts
        and not changes
        and getattr(then[0], "duration", 0) == impose.duration
    ):
        new = [rider.rider for rider in then[0].riders if rider.rider != "condition"]
        kept = tuple(rider for rider in last[0].riders if rider.rider not in new)
        worse = (then[0].but(riders=tuple(dict.fromkeys(kept + then[0].riders))), *then[1:])
    require(not is_saved_twice(worse))
    return replaced(done, at, impose.but(failed_saves=(*earlier, settled(worse))))


def is_saved_twice(clauses: Draft) -> bool:
    """One creature is given two effects, each with a save of its own."""
    bearers = [
        (one.who, one.only_if)
        for one in clauses
        if isinstance(one, Impose) and one.duration and one.duration.until == "save ends"
    ]
    return len(set(bearers)) < len(bearers)


def _with_latest_ongoing(clause: Any) -> Any:
    if not isinstance(clause, Impose):
        return clause
    latest = {one.types: one for one in clause.riders if isinstance(one, fx.Ongoing)}
    kept = (
        one for one in clause.riders if not isinstance(one, fx.Ongoing) or one is latest[one.types]
    )
    return clause.but(riders=tuple(dict.fromkeys(kept)))


def also(items: Draft) -> Draft:
    """On a failed save, "is also dazed" adds to the effect."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, Impose, lambda one: one.duration)
        new = without_spans(items)
        require(
            not tests
            and all(
                isinstance(one, Impose) and one.duration in (None, done[at].duration) for one in new
            )
        )
        riders = tuple(rider for one in new for rider in one.riders)
        return replaced(done, at, done[at].but(riders=done[at].riders + riders))

    return (Amend(change=change),)


def following(stage: str, then: Draft) -> Draft:
    return (Amend(change=lambda done, tests: staged(done, stage, restricted(then, tests))),)
