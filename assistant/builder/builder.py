"""The conversation of `mapless new`: a line in, and what it changed out."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from assistant.appraisal import worth
from assistant.builder.balancing import balance
from assistant.builder.bestiary import Bestiary
from assistant.builder.cast import cast, welcome
from assistant.builder.draft import Draft
from assistant.builder.fields import encounter_fields
from assistant.builder.places import Change, describe_place, lay_ground
from assistant.builder.summary import overview, sort_text
from assistant.builder.words import WishError, say
from assistant.bundled import bundled_yaml
from assistant.conversation.bugs import bug_report
from assistant.errors import BadInputError
from assistant.files import limits
from assistant.files.encounters import build_encounter
from assistant.files.faults import ContentError
from assistant.files.text import printable, tidy
from assistant.files.validation import worded
from assistant.files.writing import to_yaml
from assistant.imports.formats import import_text
from assistant.imports.haul import UnimportableError
from assistant.imports.library import Library
from assistant.imports.relining import is_stat_block
from assistant.lines import Line
from assistant.replies import Name
from assistant.wording import capitalized
from intents.descriptions.lexicon import lexicon
from intents.descriptions.reader import read_description
from intents.descriptions.subjects import Known
from intents.descriptions.wishes import Budget, Caption, Creatures, Ground, Place, Unread, Wish
from rules.model.sheet import Sheet

_STAND_IN = [{"name": "Anyone", "side": "party"}]


class Builder:
    def __init__(self, path: Path, bestiary: Bestiary) -> None:
        self.path = path
        self.bestiary = bestiary
        self.draft = Draft()
        self._earlier: list[tuple[str, Draft]] = []
        self._uncounted: str | None = None  # a clause that a bare number would complete

    def say(self, line: str) -> list[Line]:
        line = printable(tidy(line)).strip()
        commands: dict[str, Callable[[], list[Line]]] = {
            "undo_words": self._undo,
            "show_words": lambda: [*overview(self.draft), self._worth_line()],
            "clear_words": self._clear,
            "help_words": lambda: _table(say("help").splitlines()),
            "bestiary_words": self._list_bestiary,
        }
        for words, command in commands.items():
            if is_command(words, line):
                return command()
        if not line or line.startswith("#"):
            return []
        if re.match(say("worth_question"), line, re.I):
            return [self._worth_line()]
        if self._uncounted and re.fullmatch(rf"\d+|{'|'.join(lexicon().numbers)}", line, re.I):
            unused = tuple(text for text in self.draft.unused if text != self._uncounted)
            self.draft, line = self.draft.but(unused=unused), f"{line} {self._uncounted}"
        before, self._uncounted = self.draft, None
        self.draft, lines = self._pasted(line) or self._described(line)
        self._earlier.append((line, before))
        return [*lines, self._worth_line()] if self.draft.groups != before.groups else lines

    def _pasted(self, text: str) -> tuple[Draft, list[Line]] | None:
        """A stat block joins the encounter and the library. None if the text is no stat block."""
        if not is_stat_block(text):
            return None
        library = Library()
        try:
            haul = import_text(text, library.card)
        except UnimportableError as fault:
            return self.draft, [Line(style="refusal", text=say("not_pasted", cause=fault))]
        library.keep(haul.sheets, haul.cards)
        self.bestiary = replace(self.bestiary, own=[*self.bestiary.own, *haul.sheets])
        draft, echo = welcome(self.draft, haul.sheets)
        notes = [Line(style="note", text=note) for note in (*haul.notes, library.fault) if note]
        return draft, [*(Line(style="roll", text=text) for text in echo), *notes]

    def _described(self, line: str) -> tuple[Draft, list[Line]]:
        """What a description would do. Each clause is done whole, or named as not used."""
        if len(line) > limits.TEXT_LENGTH:
            return self.draft, [
                Line(style="refusal", text=say("too_long", limit=limits.TEXT_LENGTH))
            ]
        draft, lines = self.draft, []
        wishes = read_description(line, self._known()) or [Unread(text=line)]
        # "The far end" depends on the field, and the difficulty on everyone who is there.
        for wish in sorted(wishes, key=lambda it: isinstance(it, Budget) - isinstance(it, Ground)):
            (draft, echo), faults = self._grant(draft, wish)
            lines += [Line(style="roll", text=text) for text in echo]
            lines += [Line(style="refusal", text=fault) for fault in faults]
            if faults:
                unused = wish.words if isinstance(wish, Unread) and wish.words else wish.text
                draft = draft.but(unused=(*draft.unused, *(faults if echo else [unused])))
        # "Them" is now everyone whom this line added.
        known = {group.name for group in self.draft.groups}
        added = [group.name for group in draft.side("foes") if group.name not in known]
        return draft.but(latest_names=tuple(added)) if len(added) > 1 else draft, lines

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

    def file_text(self) -> str:
        title = self.draft.title or capitalized(
            " ".join(self.path.stem.replace("_", "-").split("-"))
        )
        fields = encounter_fields(self.draft.but(title=title), self.path.parent)
        notes = [self.worth(), *(say("unread_comment", text=text) for text in self.draft.unused)]
        return "".join(f"# {' '.join(note.split())}\n" for note in notes) + to_yaml(fields)

    def _grant(self, draft: Draft, wish: Wish) -> tuple[Change, list[str]]:
        if isinstance(wish, Unread):
            key = "unread_words" if wish.words else "unread"
            return (draft, []), [say(key, text=wish.text, words=wish.words)]
        try:
            change, faults = self._attempt(draft, wish)
            self._sheets(change[0])
        except (WishError, BadInputError, OSError) as cause:
            if isinstance(cause, WishError) and cause.name == "how_many":
                self._uncounted = wish.text
            return (draft, []), [say("refused", text=wish.text, cause=cause)]
        except Exception as error:  # A bug costs one clause, never the draft.
            bug = say("bug", bug=bug_report(error, players=False))
            return (draft, []), [say("refused", text=wish.text, cause=bug)]
        return (
            (change, faults) if change[1] or faults else self._grant(draft, Unread(text=wish.text))
        )

    def _attempt(
        self, draft: Draft, wish: Creatures | Place | Ground | Budget | Caption
    ) -> tuple[Change, list[str]]:
        match wish:
            case Creatures():
                return cast(draft, wish, self.bestiary, self.path.parent)
            case Place():
                return describe_place(draft, wish), []
            case Ground():
                return lay_ground(draft, wish), []
            case Budget():
                return balance(draft, wish), []
            case Caption():
                echo = say("caption", field=wish.field, value=wish.value)
                return (draft.but(**{wish.field: wish.value}), [echo]), []

    def _sheets(self, draft: Draft) -> list[Sheet]:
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
            nouns=frozenset(bundled_yaml("wording", "names.yaml")["common_nouns"].split()),
            places=[band.name for band in self.draft.bands if band.name],
        )

    def _worth_line(self) -> Line:
        return Line(style="note", text=self.worth())

    def _clear(self) -> list[Line]:
        self._earlier.append((say("clear_words").split(", ")[0], self.draft))
        self.draft = Draft()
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


def is_command(words: str, line: str) -> bool:
    return line.casefold().replace("’", "'").strip(" .!") in say(words).split(", ")


def _table(rows: list[str]) -> list[Line]:
    return [Line(style="field", text=row) for row in rows]
