"""Joins neighbouring sentences that would name the same subject twice."""

import re

from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.passages import Passage
from assistant.presentation.phrasebook import entry
from assistant.wording import capitalized
from rules.model.events import Checked, Healed, Noted

COMPOUND = re.compile(":| (?:and|as|but|then) ")


def joined(sentences: list[str], passage: Passage, writer: Writer) -> list[str]:
    """Not beside a miss, a check or healing, where "and" might join good news to bad."""
    is_mixed = any(isinstance(one, Healed | Checked) for one in passage.results)
    if is_mixed or not all(strike.is_hit for strike in passage.strikes):
        return sentences
    told: list[str] = []
    before = None
    for sentence in map(capitalized, filter(None, sentences)):
        noun = _subject(sentence, writer)
        subject = None if COMPOUND.search(sentence) else writer.subjects.get(noun)
        if subject and subject == before and "," not in sentence:
            comma = "," if "," in told[-1] else ""
            told[-1] += f"{comma} and{sentence.removeprefix(noun)}"
            subject = None
        else:
            told.append(sentence)
        before = subject
    return told


def after_preface(
    preface: list[str], story: list[str], passage: Passage, writer: Writer
) -> list[str]:
    """Getting up or getting clear runs on into what the creature does next."""
    keys = {one.key for one in passage.preface if isinstance(one, Noted)} & set(entry("notes"))
    if not (preface and story and passage.actors and keys <= {"stood", *entry("leaving_notes")}):
        return preface + story
    first, second = capitalized(preface[-1]), capitalized(story[0])
    noun = _subject(second, writer)
    is_same = noun and writer.subjects[noun] == writer.subjects.get(_subject(first, writer))
    if not is_same or " then " in second:
        return preface + story
    return [*preface[:-1], f"{first}, then{second.removeprefix(noun)}", *story[1:]]


def _subject(sentence: str, writer: Writer) -> str:
    """The noun that it starts with, if that names a creature."""
    nouns = (one for one in writer.subjects if re.match(rf"{re.escape(one)} (?!and )", sentence))
    return max(nouns, key=len, default="")
