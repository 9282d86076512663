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
    r"|special|requirements?|sustain \w+|level \d+(?: or \d+)?"
    r"|(?:(?:first|second|third|each) )?failed sav(?:e|ing throws?)"
    r"|(?-i:[A-Z][\w'-]+(?: (?:of|the|or|[A-Z][\w'-]+)){0,5})"
)
_LABELLED = re.compile(rf"(?:^|(?<=[.;)] )|(?<=\n))({_LABEL})(?: \([^()]*\))? ?:\s?", re.I)
_STOP = re.compile(r"(?<!\bvs)[.;](?: (?![*•])|$)(?![^(]*\))", re.I)
_CHANGES_WHAT_CAME_BEFORE = re.compile(r"\binstead\b(?! of)|^(?:otherwise|if (?:you|it) do)", re.I)

Close = Callable[[Draft, str], Draft]  # finishes the line with its newest sentence, or refuses


class Section(NamedTuple):
    label: str  # in lower case; empty for the words that open a field
    text: str
    whole: str  # with its label, as printed


def sections_of(field: str | None) -> Iterator[Section]:
    first, *rest = _LABELLED.split("\n".join(map(tidy, (field or "").splitlines())))
    for label, text in zip(("", *rest[::2]), map(tidy, (first, *rest[1::2])), strict=True):
        if label or text:
            yield Section(label.casefold(), text, f"{label}: {text}" if label else text)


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
