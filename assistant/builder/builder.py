"""The conversation of `mapless new`: a line in, and what it changed out."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from assistant.appraisal import worth
from assistant.builder.answers import answered
from assistant.builder.balancing import balance
from assistant.builder.bestiary import Bestiary
from assistant.builder.cast import cast, welcome
from assistant.builder.draft import Draft
from assistant.builder.fields import encounter_fields
from assistant.builder.leftovers import mended, with_unused
from assistant.builder.places import Change, describe_place, lay_ground, list_places, set_scene
from assistant.builder.placing import settled
from assistant.builder.summary import group_text, overview, sort_text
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
from intents.descriptions.reader import read_description
from intents.descriptions.subjects import Known
from intents.descriptions.wishes import (
    Budget,
    Caption,
    Creatures,
    Ground,
    Place,
    Places,
    Rough,
    Scenery,
    Unread,
    Wish,
)
from rules.model.sheet import Sheet

_STAND_IN = [{"name": "Anyone", "side": "party"}]


class Builder:
    def __init__(self, path: Path, bestiary: Bestiary) -> None:
        self.path = path
        self.bestiary = bestiary
        self.draft = Draft()
        self._earlier: list[tuple[str, Draft]] = []
        self._question: Creatures | Place | None = None  # it lacks only a number or a band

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
        before, question, self._question = self.draft, self._question, None
        answer = answered(question, line, self._known()) if question else None
        self.draft, lines = self._pasted(line) or self._described(line, answer)
        self._earlier.append((line, before))
        if self.draft.groups != before.groups:
            lines.append(self._worth_line())
        return lines + self._ask_for_place(before)

    def _ask_for_place(self, before: Draft) -> list[Line]:
        waiting = (one for one in self.draft.everyone if one not in before.everyone)
        if not (name := next((one.awaits for one in waiting if one.awaits), None)):
            return []
        if self.draft.ruleset == "distances":
            return [Line(style="question", text=say("how_far", name=name))]
        self._question = Place(text=name, name=name)
        return [Line(style="question", text=say("no_band_yet", name=name))]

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

    def _described(self, line: str, answer: list[Wish] | None) -> tuple[Draft, list[Line]]:
        """What a description would do. Each clause is done whole, or named as not used."""
        if len(line) > limits.TEXT_LENGTH:
            return self.draft, [
                Line(style="refusal", text=say("too_long", limit=limits.TEXT_LENGTH))
            ]
        draft, lines, added = self.draft, [], list[str]()
        wishes = answer or read_description(line, self._known()) or [Unread(text=line)]
        for wish in _in_order(wishes):
            (draft, echo), faults = self._grant(draft, wish)
            lines += [Line(style="roll", text=text) for text in echo]
            lines += [Line(style="refusal", text=fault) for fault in faults]
            if echo and isinstance(wish, Creatures) and wish.verb == "add":
                added += draft.latest_names
            if echo:
                gone = mended(self.draft.unused, wish.text)
                draft = draft.but(unused=tuple(one for one in draft.unused if one not in gone))
            unused = wish.words if isinstance(wish, Unread) and wish.words else wish.text
            for text in faults if echo or not faults else [unused]:
                draft = with_unused(draft, text)
        draft = settled(draft)
        lines += [Line(style="roll", text=text) for text in _also_moved(self.draft, draft, lines)]
        # "Them" is now everyone whom this line added: the foes, if it added both sides.
        names = [group.name for group in draft.side("foes") if group.name in added] or added
        return draft.but(latest_names=tuple(names)) if len(names) > 1 else draft, lines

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
        title = self.draft.title or capitalized(
            " ".join(self.path.stem.replace("_", "-").split("-"))
        )
        fields = encounter_fields(self.draft.but(title=title), self.path.parent)
        notes = [self.worth(), *(say("unread_comment", text=text) for text in self.unused())]
        return "".join(f"# {' '.join(note.split())}\n" for note in notes) + to_yaml(fields)

    def _grant(self, draft: Draft, wish: Wish) -> tuple[Change, list[str]]:
        if isinstance(wish, Unread):
            key = "unread_words" if wish.words else "unread"
            return (draft, []), [say(key, text=wish.text, words=wish.words)]
        try:
            change, faults = self._attempt(draft, wish)
            self._sheets(change[0])
        except (WishError, BadInputError, OSError) as cause:
            is_question = isinstance(cause, WishError) and cause.name in ("how_many", "which_band")
            if is_question and isinstance(wish, Creatures | Place):
                self._question = wish
            return (draft, []), [say("refused", text=wish.text, cause=cause)]
        except Exception as error:  # A bug costs one clause, never the draft.
            bug = say("bug", bug=bug_report(error, players=False))
            return (draft, []), [say("refused", text=wish.text, cause=bug)]
        return (
            (change, faults) if change[1] or faults else self._grant(draft, Unread(text=wish.text))
        )

    def _attempt(
        self,
        draft: Draft,
        wish: Creatures | Place | Places | Scenery | Rough | Ground | Budget | Caption,
    ) -> tuple[Change, list[str]]:
        match wish:
            case Creatures():
                return cast(draft, wish, self.bestiary, self.path.parent)
            case Place():
                return describe_place(draft, wish), []
            case Places():
                return list_places(draft, wish), []
            case Scenery():
                return set_scene(draft, wish.text), []
            case Rough():
                return (draft, [say("rough", text=wish.text, number=wish.number)]), []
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


def _in_order(wishes: list[Wish]) -> list[Wish]:
    """ "The far end" depends on the field, "the ogre" on files, and difficulty on everyone."""
    removes = any(isinstance(wish, Creatures) and wish.verb == "remove" for wish in wishes)

    def turn(wish: Wish) -> int:
        is_file = isinstance(wish, Creatures) and wish.sources and not (wish.words or wish.where)
        return (
            0
            if isinstance(wish, Ground)
            else 1
            if is_file and not removes
            else 2 + isinstance(wish, Budget)
        )

    return sorted(wishes, key=turn)


def _also_moved(before: Draft, after: Draft, told: list[Line]) -> list[str]:
    """Those who went with their place, or to the place that they had waited for."""
    stood = {(group.name, group.band) for group in before.groups}
    moved = (one for one in after.groups if one.band and (one.name, one.band) not in stood)
    texts = (group_text(group, after) for group in moved)
    untold = (text for text in texts if not any(line.text.endswith(text) for line in told))
    return [say("changed", group=text) for text in untold]


def is_command(words: str, line: str) -> bool:
    return line.casefold().replace("’", "'").strip(" .!") in say(words).split(", ")


def _table(rows: list[str]) -> list[Line]:
    return [Line(style="field", text=row) for row in rows]
