"""The conversation of `mapless new`: a line in, and what it changed out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from assistant.builder.answers import ANSWERABLE, Question, answered
from assistant.builder.bestiary import Bestiary
from assistant.builder.cast import welcome
from assistant.builder.draft import EncounterDraft
from assistant.builder.existing_file import ExistingFile, as_comments
from assistant.builder.fields import encounter_fields
from assistant.builder.granting import also_moved, attempt, in_order
from assistant.builder.places import Change
from assistant.builder.placing import settled
from assistant.builder.recruiting import in_step
from assistant.builder.summary import overview, sort_text
from assistant.builder.unused_clauses import mended, with_unused
from assistant.builder.words import WishError, is_command, say, without_question
from assistant.bundled import bundled_yaml
from assistant.content.appraisal import worth
from assistant.content.encounters import limits
from assistant.content.encounters.faults import ContentError
from assistant.content.encounters.validation import worded
from assistant.content.encounters.writing import to_yaml
from assistant.content.imports.formats import import_text
from assistant.content.imports.library import Library
from assistant.content.imports.pasted_text import is_stat_block
from assistant.content.imports.results import UnimportableError
from assistant.content.loading import build_encounter
from assistant.content.text import printable, tidy
from assistant.errors import BadInputError, bug_report
from assistant.lines import Line
from assistant.replies import Name
from assistant.wording import capitalized
from intents.descriptions.reader import read_description
from intents.descriptions.subjects import Known
from intents.descriptions.wishes import (
    Creatures,
    Place,
    Unread,
    Wish,
)
from rules.model.sheet import Sheet

_STAND_IN = [{"name": "Anyone", "side": "party"}]


class Builder:
    def __init__(
        self, path: Path, bestiary: Bestiary, original: ExistingFile | None = None
    ) -> None:
        self.path = path
        self.bestiary = bestiary
        self.original = original
        self.draft = original.draft if original else EncounterDraft()
        self._earlier: list[tuple[str, EncounterDraft]] = []
        self._question: Question | None = None

    def say(self, line: str) -> list[Line]:
        line = printable(tidy(line)).strip()
        commands: dict[str, Callable[[], list[Line]]] = {
            "undo_words": self._undo,
            "show_words": self.overview,
            "clear_words": self._clear,
            "help_words": lambda: _table(say("help").splitlines()),
            "bestiary_words": self._list_bestiary,
        }
        for words, command in commands.items():
            if is_command(words, line):
                return command()
        if not line or line.startswith("#"):
            return []
        line, is_asked = without_question(line)
        if not line:
            return [self._worth_line()]
        before, question, self._question = self.draft, self._question, None
        try:
            self.draft, lines = self._pasted(line) or self._described(line, question)
        except Exception as error:  # A bug costs one line, never the draft.
            return [Line(style="refusal", text=_bug(line, error))]
        self._earlier.append((line, before))
        if is_asked or self.draft.groups != before.groups:
            lines.append(self._worth_line())
        return lines + self._ask_for_place(before)

    def _ask_for_place(self, before: EncounterDraft) -> list[Line]:
        was, now = (Counter(one.awaits for one in it.everyone) for it in (before, self.draft))
        if not (name := next(filter(None, now - was), None)):
            return []
        if self.draft.ruleset == "distances":
            return [Line(style="question", text=say("how_far", name=name))]
        self._question = Question("which_band", Place(text=name, name=name))
        return [Line(style="question", text=say("no_band_yet", name=name))]

    def _pasted(self, text: str) -> tuple[EncounterDraft, list[Line]] | None:
        """A stat block joins the encounter and the library. None if the text is no stat block."""
        if not is_stat_block(text):
            return None
        library = Library()
        try:
            result = import_text(text, library.card)
        except UnimportableError as fault:
            return self.draft, [Line(style="refusal", text=say("not_pasted", cause=fault))]
        said = (
            *library.keep(result.sheets, result.cards),
            *result.notes,
            *result.faults,
            library.fault,
        )
        self.bestiary = replace(self.bestiary, own=[*self.bestiary.own, *result.sheets])
        draft, echo = welcome(self.draft, result.sheets)
        notes = [Line(style="note", text=note) for note in said if note]
        return draft, [*(Line(style="roll", text=text) for text in echo), *notes]

    def _described(self, line: str, question: Question | None) -> tuple[EncounterDraft, list[Line]]:
        """What a description would do. Each clause is done whole, or named as not used."""
        if len(line) > limits.TEXT_LENGTH:
            return self.draft, [
                Line(style="refusal", text=say("too_long", limit=limits.TEXT_LENGTH))
            ]
        draft, lines, added = self.draft, [], list[str]()
        known = self._known()
        answer = answered(question, line, known) if question else None
        wishes = answer or read_description(line, known) or [Unread(text=line)]
        for wish in in_order(wishes):
            (draft, echo), faults = self._grant(draft, wish)
            lines += [Line(style="roll", text=text) for text in echo]
            lines += [Line(style="refusal", text=fault) for fault in faults]
            if echo and isinstance(wish, Creatures) and wish.verb == "add":
                added += draft.latest_names
            if (
                echo
                and isinstance(wish, Creatures)
                and wish.is_vague
                and wish.verb in ("add", "either")
            ):
                self._question = Question("how_many", wish)
            if echo:
                gone = mended(self.draft.unused, wish.text)
                draft = draft.but(unused=tuple(one for one in draft.unused if one not in gone))
            unused = wish.words if isinstance(wish, Unread) and wish.words else wish.text
            for text in faults if echo or not faults else [unused]:
                draft = with_unused(draft, text)
        draft = in_step(settled(draft))
        lines += [Line(style="roll", text=text) for text in also_moved(self.draft, draft, lines)]
        # "Them" is now everyone whom this line added: the foes, if it added both sides.
        names = [group.name for group in draft.side("foes") if group.name in added] or added
        return draft.but(latest_names=tuple(names)) if len(names) > 1 else draft, lines

    def overview(self) -> list[Line]:
        return [*overview(self.draft), self._worth_line()]

    def worth(self) -> str:
        return worth(self._sheets(self.draft))

    def names(self) -> list[Name]:
        places = [Name(text=band.name, kind="place") for band in self.draft.bands if band.name]
        return places + [
            Name(
                text=sheet.name,
                kind="creature",
                note=sort_text(sheet.level, sheet.role, sheet.rank),
            )
            for sheet in self.bestiary.sheets
        ]

    def unused(self) -> list[str]:
        waiting = (one for one in self.draft.groups if one.awaits)
        places = (say("still_waiting", group=one.name, name=one.awaits) for one in waiting)
        return [*self.draft.unused, *dict.fromkeys(places)]

    def file_text(self) -> str:
        if self.original:
            return self.original.text_for(self.draft, self.worth(), self.unused())
        title = self.draft.title or capitalized(
            " ".join(self.path.stem.replace("_", "-").split("-"))
        )
        fields = encounter_fields(self.draft.but(title=title), self.path.parent)
        notes = [self.worth(), *(say("unread_comment", text=text) for text in self.unused())]
        return as_comments(notes) + to_yaml(fields)

    def _grant(self, draft: EncounterDraft, wish: Wish) -> tuple[Change, list[str]]:
        if isinstance(wish, Unread):
            key = "unread_words" if wish.words else "unread"
            # What was missed may have brought someone in, whom "he" or "it" would then mean.
            is_missed = not wish.words and len(wish.text.split()) > 2
            draft = draft.but(latest_names=()) if is_missed else draft
            return (draft, []), [say(key, text=wish.text, words=wish.words)]
        try:
            change, faults = attempt(draft, wish, self.bestiary, self.path.parent)
            self._sheets(change[0])
            if self.original:
                self.original.check(change[0])
        except (WishError, BadInputError, OSError) as cause:
            name = cause.name if isinstance(cause, WishError) else ""
            if name in ANSWERABLE and isinstance(wish, Creatures | Place):
                self._question = Question(name, wish)
            return (draft, []), [say("refused", text=wish.text, cause=cause)]
        except Exception as error:  # A bug costs one clause, never the draft.
            return (draft, []), [_bug(wish.text, error)]
        return (
            (change, faults) if change[1] or faults else self._grant(draft, Unread(text=wish.text))
        )

    def _sheets(self, draft: EncounterDraft) -> list[Sheet]:
        """Through the loader, so that no draft is kept which could not be played."""
        fields = {"creatures": _STAND_IN} | encounter_fields(draft)
        try:
            encounter = build_encounter(fields, self.path)
        except ContentError as fault:
            raise BadInputError(capitalized(worded(fault, fields))) from None
        return [entrant.sheet for entrant in encounter.creatures] if draft.groups else []

    def _known(self) -> Known:
        return Known(
            creatures=[sheet.name for sheet in self.bestiary.sheets]
            + [group.name for group in self.draft.groups],
            nouns=frozenset(bundled_yaml("wording", "names.yaml")["common_nouns"].split()).union(
                *(group.short_names for group in self.draft.groups)
            ),
            places=[band.name for band in self.draft.bands if band.name],
        )

    def _worth_line(self) -> Line:
        return Line(style="note", text=self.worth())

    def _clear(self) -> list[Line]:
        self._earlier.append((say("clear_words").split(", ")[0], self.draft))
        self.draft = EncounterDraft()
        return [Line(style="note", text=say("cleared"))]

    def _undo(self) -> list[Line]:
        if not self._earlier:
            return [Line(style="note", text=say("nothing_to_undo"))]
        line, self.draft = self._earlier.pop()
        return [Line(style="note", text=say("undone", line=line)), self._worth_line()]

    def _list_bestiary(self) -> list[Line]:
        sheets = sorted(self.bestiary.sheets, key=lambda sheet: (sheet.side, sheet.level))
        return _table(
            [f"{each.name:<28} {sort_text(each.level, each.role, each.rank)}" for each in sheets]
        )


def _bug(text: str, error: Exception) -> str:
    return say("refused", text=text, cause=say("bug", bug=bug_report(error, players=False)))


def _table(rows: list[str]) -> list[Line]:
    return [Line(style="field", text=row) for row in rows]
