"""The dialogue's messages. Each is a function of its audience's redactor, which comes last."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from assistant.lines import Line, Style
from assistant.presentation.blanks import UNSEEN
from assistant.presentation.display.echo import echo
from assistant.presentation.display.field import field_lines
from assistant.presentation.display.refusals import refusal_lines
from assistant.presentation.display.status import status_lines, turn_line
from assistant.presentation.display.suggestions import hint, rulings_hint, suggestions
from assistant.presentation.history import past_steps
from assistant.presentation.queries.answers import answer_query
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.redaction import Redactor
from assistant.presentation.rendering import Words
from assistant.saves.entries import AskedByRules, Begin, Draft, Pending
from assistant.saves.timeline import Moment
from assistant.wording import name_list, phrase, word
from intents.readings import Interpretation
from rules.model.actions import Actions, Query
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal


def plain(style: Style, text: str, _: Redactor) -> list[Line]:
    """For text that holds nothing of the fight."""
    return [Line(style=style, text=text)]


def echoed(
    actions: Actions, before: Fight, events: Sequence[Event], overruled: bool, known: Redactor
) -> list[Line]:
    reading = echo(known.echoed(actions), known.state(before), known.reports(events))
    return [Line(style="echo", text=phrase("echo", reading=reading, overruled=overruled))]


def about_actions(key: str, actions: Actions, known: Redactor) -> list[Line]:
    return _note(key, what=echo(known.echoed(actions), known.fight) if actions else None)


def about_draft(key: str, draft: Draft, known: Redactor) -> list[Line]:
    return _note(key, what=None if draft.secret and known.players else draft.echo)


def about_line(key: str, begin: Begin, also: str | None, known: Redactor) -> list[Line]:
    """`also` counts automatic turns, of which the players may not have seen all."""
    what = phrase("secret_ruling") if begin.secret and known.players else begin.label
    return _note(key, what=what, also=None if known.players else also)


def dropped_words(typed: str, is_the_dms: bool, known: Redactor) -> list[Line]:
    """What the DM typed may hold anything."""
    return _note("dropped", what=None if is_the_dms and known.players else typed.rstrip(".!? "))


def refused(refusal: Refusal, known: Redactor) -> list[Line]:
    return refusal_lines(known.refusal(refusal), known.fight)


def first_line(words: Words, known: Redactor) -> list[Line]:
    return list(words(known))[:1]


def cannot_amend(refusal: Refusal | None, later: Actions | None, known: Redactor) -> list[Line]:
    """`later` is the line after the attack that would no longer work."""
    why = word("refusals", known.refusal(refusal), known.fight) if refusal else None
    if later is None:
        return [Line(style="refusal", text=phrase("cannot_amend", why=why))]
    what = echo(known.actions(later), known.fight, named=True)
    return [Line(style="refusal", text=phrase("amendment_breaks", what=what, why=why))]


def nothing_to_amend(attacker: str | None, targets: Sequence[str], known: Redactor) -> list[Line]:
    by, on = (
        name_list(map(known.name, names), known.fight) for names in ([attacker or ""], targets)
    )
    return [Line(style="refusal", text=phrase("nothing_to_amend", attacker=by, targets=on))]


def handed_over(bug: str | None, known: Redactor) -> list[Line]:
    actor = name_list([known.fight.actor or UNSEEN], known.fight)
    return [Line(style="ruling", text=phrase("handed_over", actor=actor, bug=bug))]


def whose_turn(known: Redactor) -> list[Line]:
    return [turn_line(known.fight)]


def statuses(names: Sequence[str], known: Redactor) -> list[Line]:
    return status_lines([name for name in names if name not in known.hidden], known.fight)


def answer(
    query: Query, now: Moment, told: Sequence[Event], waiting: Pending | None, known: Redactor
) -> list[Line]:
    """`told` is what has been narrated of the declaration that is `waiting`."""
    (asked,) = known.actions((query,))
    assert isinstance(asked, Query)
    context = QueryContext(asked, known.fight, partial(past_steps, now, told, known))
    if isinstance(waiting := waiting and known.question(waiting), AskedByRules):
        offer = waiting.question
        # A foe's offer would tell of a power that it has not used.
        if (
            isinstance(offer, Choice)
            and "always" in offer.options
            and not known.guards(offer.actor)
        ):
            context = replace(context, offer=offer, stakes=waiting.stakes)
    return answer_query(context)


def the_field(known: Redactor) -> list[Line]:
    return field_lines(known.fight)


def not_understood(
    line: str, heard: Interpretation, actor: str | None, known: Redactor
) -> list[Line]:
    return [
        Line(
            style="note",
            text=hint(line, heard, actor if actor in known.fight.sheets else None, known.fight),
        )
    ]


def ruling_not_understood(known: Redactor) -> list[Line]:
    return [Line(style="note", text=rulings_hint(known.fight))]


def things_to_try(written: Iterable[str], known: Redactor) -> list[Line]:
    """The file's own were written for its first turn, and may name what the players cannot see."""
    examples = [] if known.players else list(written)
    lines = (Line(style="note", text=f"  {one}") for one in examples or suggestions(known.fight))
    return [*_note("suggestions"), *lines]


def _note(key: str, **parts: object) -> list[Line]:
    return [Line(style="note", text=phrase(key, **parts))]
