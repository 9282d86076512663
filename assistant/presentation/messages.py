"""The dialogue's messages. Each is a function of what its audience knows, which comes last."""

from collections.abc import Iterable, Sequence

from assistant.lines import Line, Style
from assistant.presentation.display.echo import discreet_echo, echo
from assistant.presentation.display.field import field_lines
from assistant.presentation.display.refusals import refusal_lines
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.display.status import turn_line
from assistant.presentation.display.suggestions import hint, rulings_hint, suggestions
from assistant.presentation.rendering import Words
from assistant.saves.entries import Begin, Draft
from assistant.wording import name_list, phrase, word
from intents.readings import Interpretation
from rules.model.actions import Actions
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.questions import Refusal


def plain(style: Style, text: str, _: Secrecy) -> list[Line]:
    """For text that holds nothing of the fight."""
    return [Line(style=style, text=text)]


def echoed(
    actions: Actions, before: Fight, events: Sequence[Event], overruled: bool, known: Secrecy
) -> list[Line]:
    reading = discreet_echo(actions, before, known, events)
    return [Line(style="echo", text=phrase("echo", reading=reading, overruled=overruled))]


def about_actions(key: str, actions: Actions, known: Secrecy) -> list[Line]:
    return _note(key, what=discreet_echo(actions, known.fight, known) if actions else None)


def about_draft(key: str, draft: Draft, known: Secrecy) -> list[Line]:
    return _note(key, what=None if draft.secret and known.players else draft.echo)


def about_line(key: str, begin: Begin, also: str | None, known: Secrecy) -> list[Line]:
    what = phrase("secret_ruling") if begin.secret and known.players else begin.label
    return _note(key, what=what, also=also)


def dropped_words(typed: str, is_the_dms: bool, known: Secrecy) -> list[Line]:
    """What the DM typed may hold anything."""
    return _note("dropped", what=None if is_the_dms and known.players else typed.rstrip(".!? "))


def refused(refusal: Refusal, known: Secrecy) -> list[Line]:
    return refusal_lines(refusal, known)


def first_line(words: Words, known: Secrecy) -> list[Line]:
    return list(words(known))[:1]


def cannot_amend(refusal: Refusal | None, later: Actions | None, known: Secrecy) -> list[Line]:
    """`later` is the line after the attack that would no longer work."""
    why = word("refusals", known.veiled(refusal), known.fight) if refusal else None
    if later is None:
        return [Line(style="refusal", text=phrase("cannot_amend", why=why))]
    what = echo(known.actions(later), known.fight, named=True) or phrase("secret_ruling")
    return [Line(style="refusal", text=phrase("amendment_breaks", what=what, why=why))]


def nothing_to_amend(attacker: str | None, targets: Sequence[str], known: Secrecy) -> list[Line]:
    by, on = (name_list(known.seen(names), known.fight) for names in ([attacker or ""], targets))
    return [Line(style="refusal", text=phrase("nothing_to_amend", attacker=by, targets=on))]


def handed_over(bug: str | None, known: Secrecy) -> list[Line]:
    actor = name_list([known.veiled(known.fight.actor or "")], known.fight)
    return [Line(style="ruling", text=phrase("handed_over", actor=actor, bug=bug))]


def whose_turn(known: Secrecy) -> list[Line]:
    return [turn_line(known)]


def the_field(known: Secrecy) -> list[Line]:
    return field_lines(known.fight, known.unseen)


def not_understood(
    line: str, heard: Interpretation, actor: str | None, known: Secrecy
) -> list[Line]:
    return [Line(style="note", text=hint(line, heard, actor, known))]


def ruling_not_understood(known: Secrecy) -> list[Line]:
    return [Line(style="note", text=rulings_hint(known))]


def things_to_try(written: Iterable[str], known: Secrecy) -> list[Line]:
    """The file's own were written for its first turn, and may name what the players cannot see."""
    examples = [] if known.players else list(written)
    lines = (Line(style="note", text=f"  {one}") for one in examples or suggestions(known))
    return [*_note("suggestions"), *lines]


def _note(key: str, **parts: object) -> list[Line]:
    return [Line(style="note", text=phrase(key, **parts))]
