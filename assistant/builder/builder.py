"""The conversation of `mapless new`: a line in, and what it changed out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from assistant.builder.bestiary import Bestiary
from assistant.builder.creatures import join
from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.existing_file import ExistingFile, as_comments
from assistant.builder.fields import encounter_fields
from assistant.builder.questions import Question, bare_number, is_among
from assistant.builder.recruiting import RANKS, ROLES
from assistant.builder.summary import changes, overview, sheet_sort
from assistant.builder.verbs import apply, can_apply
from assistant.builder.words import is_command, say
from assistant.builder.work import Work, with_parts, words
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
from assistant.content.nouns import stems
from assistant.content.text import printable, tidy
from assistant.errors import BadInputError, bug_report
from assistant.lines import Line, Style
from assistant.replies import Name
from assistant.wording import capitalized, listed
from intents.preparing import Reading, Steps, is_less, left_out, readings_of
from intents.steps import Step
from rules.model.sheet import Sheet

TRUSTED = 0.7
WORTH_ASKING = 0.3  # the chance that the line said anything
SURELY_TALK = 0.9
MOST_READINGS = 3
_STAND_IN = [{"name": "Anyone", "side": "party"}]


class Builder:
    def __init__(
        self,
        path: Path,
        bestiary: Bestiary,
        original: ExistingFile | None = None,
    ) -> None:
        self.path = path
        self.bestiary = bestiary
        self.original = original
        self.draft = original.draft if original else EncounterDraft()
        self.question: Question | None = None
        self._earlier: tuple[tuple[str, EncounterDraft], ...] = ()
        self.last = Work(self.draft, bestiary, path.parent)  # of the last line that was done
        self._files = self.last.files

    def say(self, line: str) -> list[Line]:
        line = printable(tidy(line)).strip()
        commands: dict[str, Callable[[], list[Line]]] = {
            "undo_words": self._undo,
            "show_words": self.overview,
            "worth_words": lambda: _lines("note", self.worth()),
            "clear_words": self._clear,
            "help_words": lambda: _lines("field", *say("help").splitlines()),
            "bestiary_words": self._list_bestiary,
        }
        for name, command in commands.items():
            if is_command(name, line):
                return command()
        if not line or line.startswith("#"):
            return []
        question, self.question = self.question, None
        self._files.clear()
        try:
            return self._answered(question, line) if question else self._heard(line)
        except Exception as error:  # A bug costs one line, never the draft.
            cause = say("bug", bug=bug_report(error, players=False))
            return self._unused(line, say("refused", text=line, cause=cause))

    def _answered(self, question: Question, line: str) -> list[Line]:
        """Any other line leaves the one that waited unused."""
        if steps := question.picked(line):
            return self.do(question.line, steps, is_settled=question.is_settled)
        if is_among("no_words", line):
            unused = tuple(one for one in self.draft.unused if one != question.line)
            self.draft = self.draft.but(latest=(), unused=unused)
            return _lines("note", say("declined"))
        if bare_number(line) is not None:
            self.question = question
            return question.lines()
        if (old := question.newcomer) and (sort := self._sort_in(line)):
            told = Step(old.verb, (*(p for p in old.parts if p[0] not in dict(sort)), *sort))
            last = list(question.options.values())[-1]
            steps = tuple(told if words(one) == words(old) else one for one in last)
            return self.do(question.line, steps, is_settled=True)
        if question.line in self.draft.unused and not question.may_return:  # that was said
            return self._heard(line)
        said = self._unused(question.line, say("unanswered", text=question.line))
        return said + self._heard(line) + self._ask_again(question)

    def _ask_again(self, question: Question) -> list[Line]:
        """Once, if it was about a reading, and the line that passed it over left nothing open."""
        is_open = question.line in self.draft.unused and not (self.question or self.last.guess)
        if not (question.may_return and is_open):
            return []
        options = {self.preview(question.line, one): one for one in question.options.values()}
        again = replace(question, options=options, may_return=False)
        return _lines("note", say("back_to", text=question.line)) + self._ask(again)

    def _sort_in(self, line: str) -> list[tuple[str, int | None]]:
        """The parts of a line that gives only a level, a role and a rank."""
        nouns = [noun for noun in stems(line) if noun not in ("level", "lvl")]
        parts: list[tuple[str, int | None]] = [
            ("level", int(one)) if one.isdecimal() else (one, None) for one in nouns
        ]
        is_a_sort = all(key in ("level", *ROLES, *RANKS) for key, _ in parts)
        has_a_count = nouns and nouns[0].isdecimal() and stems(line)[0] == nouns[0]
        return parts if is_a_sort and not has_a_count else []

    def _heard(self, line: str) -> list[Line]:
        if is_stat_block(line):
            return self._pasted(line)
        if len(line) > limits.TEXT_LENGTH:
            return _lines("refusal", say("too_long", limit=limits.TEXT_LENGTH))
        if self.last.guess and (number := bare_number(line)):
            step, key = self.last.guess
            if key == "band" or "band" not in line.casefold():
                return self.do(line, (with_parts(step, **{key: number}),))
        if self.bestiary.named(line):
            return self.do(line, (with_parts(Step("add"), text=line),))
        readings = readings_of(line, self.last.steps)
        if [step.verb for step in readings[0].steps] == ["undo"] and readings[0].chance > TRUSTED:
            return self._undo()
        chances, first = self._outcomes(line, readings)
        if sum(chances.values()) < WORTH_ASKING:
            if readings[0].steps or readings[0].chance < SURELY_TALK:
                return self._unused(line, say("unread"))
            return _lines("note", say("talk"))
        likely = sorted(chances.items(), key=lambda one: -one[1])[:MOST_READINGS]
        best, chance = likely[0]
        if all(step.verb == "q" for step in first[best]):  # it changes nothing
            return self.do(line, first[best])
        missed, talk = left_out(line, first[best])
        if chance >= TRUSTED and not missed:
            passed = [say("passed_over", text=_quoted(talk))] if talk else []
            return self.do(line, first[best]) + _lines("note", *passed)
        if chance >= TRUSTED:
            text, likely = say("left_out", text=_quoted(missed)), likely[:1]
        else:
            likely = [one for one in likely if one[1] > chance / 10]
            text = say("which_reading" if likely[1:] else "is_it_this")
        options = {label: first[label] for label, _ in likely}
        return self._ask(Question(line, text, options, is_settled=True, may_return=True))

    def _outcomes(
        self, line: str, readings: list[Reading]
    ) -> tuple[dict[str, float], dict[str, Steps]]:
        """By their previews. Readings that come to the same count as one.

        One that changes nothing, or only leaves out words of the likeliest, is no rival to that.
        """
        chances, first = dict[str, float](), dict[str, Steps]()
        for reading in (one for one in readings if can_apply(one.steps)):
            label = self.preview(line, reading.steps)
            best = next(iter(first), label)
            if first and (label == say("no_change") or is_less(reading.steps, first[best])):
                label = best
            first.setdefault(label, reading.steps)
            chances[label] = chances.get(label, 0) + reading.chance
        return chances, first

    def _work(self, line: str, steps: Steps) -> Work:
        return Work(self.draft, self.bestiary, self.path.parent, line, steps, self._files)

    def preview(self, line: str, steps: Steps) -> str:
        """What these steps would do."""
        work = self._work(line, steps)
        stopped = apply(work)
        rows = [*changes(self.draft, work.draft), *work.faults]
        rows += [stopped[1].question] if stopped else []
        return "\n".join(rows) or say("no_change")

    def do(self, line: str, steps: Steps, *, is_settled: bool = False) -> list[Line]:
        """Applies the steps of a line, unless they need an answer first."""
        work = self._work(line, steps)
        if stopped := apply(work, self._check):
            step, choice = stopped
            options = {
                label: tuple(other if one is step else one for one in steps)
                for label, other in choice.options.items()
            }
            newcomer = step if step.verb == "add" else None
            return self._ask(Question(line, choice.question, options, is_settled, newcomer))
        if work.doubts and not is_settled and (echo := changes(self.draft, work.draft)):
            newcomer = next((one for one in steps if f'"{words(one)}"' in work.doubts[0]), None)
            text = say("add_anyway", doubt=work.doubts[0])
            return self._ask(Question(line, text, {"\n".join(echo): steps}, True, newcomer))
        return self._keep(work)

    def _keep(self, work: Work) -> list[Line]:
        before, echo = self.draft, changes(self.draft, work.draft)
        is_asked = any(step.verb == "q" for step in work.steps)
        unused = [one for one in before.unused if not (echo and _says_again(work.line, one))]
        unused += [work.line] if work.faults and work.line not in unused else []
        self.draft, self.last = work.draft.but(unused=tuple(unused)), work
        if echo or work.faults:
            self._earlier += ((work.line, before),)
        notes = [*dict.fromkeys(work.notes)]
        notes += [] if echo or work.faults or is_asked else [say("no_change")]
        notes += [self.worth()] if is_asked or self.draft.groups != before.groups else []
        return [*_lines("roll", *echo), *_lines("refusal", *work.faults), *_lines("note", *notes)]

    def _ask(self, question: Question) -> list[Line]:
        self.question = question
        return question.lines()

    def _unused(self, line: str, message: str) -> list[Line]:
        """What was missed may have brought someone in, whom "he" or "it" would then mean."""
        unused = tuple(dict.fromkeys((*self.draft.unused, line)))
        self.draft = self.draft.but(unused=unused, latest=())
        return _lines("refusal", message)

    def _pasted(self, text: str) -> list[Line]:
        """A stat block joins the encounter and the library."""
        library, work = Library(), self._work(text.partition("\n")[0], ())
        try:
            result = import_text(text, library.card)
        except UnimportableError as fault:
            return _lines("refusal", say("not_pasted", cause=fault))
        kept = library.keep(result.sheets, result.cards)
        work.notes += filter(None, (*kept, *result.notes, *result.faults, library.fault))
        self.bestiary = replace(self.bestiary, own=[*self.bestiary.own, *result.sheets])
        groups = [Group(name=one.kind, side=one.side, model=one) for one in result.sheets]
        join(work, groups, Step("add"))
        return self._keep(work)

    def overview(self) -> list[Line]:
        return [*overview(self.draft), *_lines("note", self.worth())]

    def worth(self) -> str:
        return worth(self._sheets(self.draft))

    def names(self) -> list[Name]:
        places = [Name(text=band.name, kind="place") for band in self.draft.bands if band.name]
        return places + [
            Name(
                text=sheet.name,
                kind="creature",
                note=sheet_sort(sheet),
            )
            for sheet in self.bestiary.sheets
        ]

    def unused(self) -> list[str]:
        waiting = [self.question.line] if self.question else []
        return list(dict.fromkeys((*self.draft.unused, *waiting)))

    def file_text(self) -> str:
        if self.original:
            return self.original.text_for(self.draft, self.worth(), self.unused())
        title = self.draft.title or capitalized(
            " ".join(self.path.stem.replace("_", "-").split("-"))
        )
        fields = encounter_fields(self.draft.but(title=title), self.path.parent)
        notes = [self.worth(), *(say("unread_comment", text=text) for text in self.unused())]
        return as_comments(notes) + to_yaml(fields)

    def _check(self, draft: EncounterDraft) -> None:
        """No draft is kept which could not be played."""
        self._sheets(draft)
        if self.original:
            self.original.check(draft)

    def _sheets(self, draft: EncounterDraft) -> list[Sheet]:
        fields = {"creatures": _STAND_IN} | encounter_fields(draft)
        try:
            encounter = build_encounter(fields, self.path)
        except ContentError as fault:
            raise BadInputError(capitalized(worded(fault, fields))) from None
        return [entrant.sheet for entrant in encounter.creatures] if draft.groups else []

    def _clear(self) -> list[Line]:
        self._earlier += ((say("clear_words").split(", ")[0], self.draft),)
        self.draft, self.question, self.last = EncounterDraft(), None, self._work("", ())
        return _lines("note", say("cleared"))

    def _undo(self) -> list[Line]:
        question, self.question, self.last = self.question, None, self._work("", ())
        if question:
            return _lines("note", say("undone", line=question.line))
        if not self._earlier:
            return _lines("note", say("nothing_to_undo"))
        (line, self.draft), self._earlier = self._earlier[-1], self._earlier[:-1]
        return _lines("note", say("undone", line=line), self.worth())

    def _list_bestiary(self) -> list[Line]:
        sheets = sorted(self.bestiary.sheets, key=lambda sheet: (sheet.side, sheet.level))
        rows = (f"{each.name:<28} {sheet_sort(each)}" for each in sheets)
        return _lines("field", *rows)


def _says_again(line: str, unused: str) -> bool:
    """Most of its longer words are in the line."""
    topics = {stem for stem in stems(unused) if len(stem) > 2} - {"band", "level", "and"}
    return 2 * len(topics.intersection(stems(line))) > len(topics)


def _quoted(texts: list[str]) -> str:
    return listed([f'"{text}"' for text in texts])


def _lines(style: Style, *texts: str) -> list[Line]:
    return [Line(style=style, text=text) for text in texts]
