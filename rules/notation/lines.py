"""Reads a line sentence by sentence, and leaves a hole for each that is not understood."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.model.effects import Manual
from rules.model.expressions import TARGET, USER, Tests, UnreadTest
from rules.model.trees import nodes
from rules.notation.combining import chain, provided, without_spans
from rules.notation.context import Context
from rules.notation.drafts import Draft, Span, require
from rules.notation.meanings import read
from rules.notation.phrases import ONCE, THERE, THIS, from_level
from rules.notation.words import tidy

LONGEST_LINE = 2000  # characters; a longer one is left to the DM unread

_LABEL = (
    r"(?:(?:primary|secondary|tertiary) )?(?:targets?|attack|hit|miss|effect)|aftereffect|trigger"
    r"|special|requirements?|prerequisite|sustain \w+|level \d+|weapon"
    r"|(?:standard|move|minor) action|opportunity attack"
    r"|(?:(?:first|second|third|each) )?failed sav(?:e|ing throws?)"
)
_INLINE = re.compile(rf"(?:^|(?<=[.;)] ))({_LABEL})(?: \([^()]*\))? ?: ?", re.I)
_OWN_LINE = re.compile(r"([A-Z][\w' -]{1,40}?)(?: \([^()]*\))?:(?: |$)")
_STOP = re.compile(r"(?<!\bvs)[.;](?: (?![*•])|$)(?![^(]*\))", re.I)
_CHANGES_WHAT_CAME_BEFORE = re.compile(r"\binstead\b(?! of)|^(?:otherwise|if (?:you|it) do)", re.I)

Close = Callable[[Draft, str], Draft]  # finishes the line with its newest sentence, or refuses


class Section(NamedTuple):
    label: str  # in lower case; empty for the words that open a field
    text: str
    whole: str  # with its label, as printed


def sections_of(field: str | None) -> Iterator[Section]:
    lines: list[str] = []
    for line in filter(None, map(tidy, (field or "").splitlines())):
        if lines and not _OWN_LINE.match(line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    for at, line in enumerate(lines):
        own = None if _INLINE.match(line) else _OWN_LINE.match(line)
        own = own if own and (at or own[1].istitle()) else None
        label = own[1] if own else ""
        first, *rest = _INLINE.split(line[own.end() :] if own else line)
        for name, text in zip((label, *rest[::2]), (first, *rest[1::2]), strict=True):
            if name or text:
                whole = f"{name}: {text}" if name else text
                yield Section(name.casefold(), text.strip(), whole.strip())


def sentences_of(text: str) -> list[str]:
    """Each without its full stop."""
    return [one.strip() for one in _STOP.split(text.replace("•", "*")) if one.strip()]


def tests_of(label: str, context: Context) -> Tests | None:
    """When a labelled line applies; None if the label is not known."""
    if not label or label in ("weapon", "special", "benefit", "property"):
        return ()
    if level := re.fullmatch(r"level (\d\d?)(?: or \d+)?", label):
        return from_level(int(level[1]), context.is_item)
    return read("label", label, context)


def read_sentences(section: Section, done: Draft, context: Context, close: Close) -> Draft:
    """The line so far, with the section's sentences after it."""
    tests = tests_of(section.label, context)
    who = TARGET if context.is_in("hit", "miss") else USER
    if len(section.text) > LONGEST_LINE:
        return (*done, Manual(who=who, text=section.whole))
    if tests is None:
        whole = section.whole.rstrip(".")
        found = with_sentence(whole, section._replace(label=""), (), done, context, close, "labelled")
        return (*done, Manual(who=who, text=section.whole)) if found is None else found
    before, last = done, ""
    for sentence in sentences_of(section.text):
        if (longer := with_sentence(sentence, section, tests, done, context, close)) is None:
            context.lost = True
            if _CHANGES_WHAT_CAME_BEFORE.search(sentence) and last and not section.label:
                done, sentence = before, f"{last}. {sentence}"
            text = f"{section.whole.partition(':')[0]}: {sentence}." if section.label else f"{sentence}."
            longer = (*done, Manual(who=who, text=text, only_if=tests))
        before, done, last = done, longer, sentence
    return done


def with_sentence(
    sentence: str, section: Section, tests: Tests, done: Draft, context: Context, close: Close, rule: str = "sentence"
) -> Draft | None:
    def accept(items: Draft) -> Draft:
        items = without_spans(items)
        require(not any(isinstance(one, Span) for one in items))
        line = close(chain(provided(tests, items) if tests else items, done), sentence)
        require(not any(one in (THIS, ONCE, THERE) for one in nodes(line, UnreadTest)))
        return line

    rule = "level_line" if section.label.startswith("level") else rule
    context.next_sentence()
    found = read(rule, sentence, context, accept)
    return read(rule, sentence, context, accept, holes=True) if found is None else found
