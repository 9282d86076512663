"""Joins neighbouring sentences that would name the same subject twice."""

import re

from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.passages import Passage
from assistant.wording import capitalized
from rules.model.events import Checked, Healed

COMPOUND = re.compile(":| (?:and|but|then) ")


def joined(sentences: list[str], passage: Passage, writer: Writer) -> list[str]:
    """Not beside a miss, a check or healing, where "and" might join good news to bad."""
    is_mixed = any(isinstance(one, Healed | Checked) for one in passage.results)
    if is_mixed or not all(strike.is_hit for strike in passage.strikes):
        return sentences
    told: list[str] = []
    before = None
    for sentence in map(capitalized, filter(None, sentences)):
        nouns = (one for one in writer.subjects if sentence.startswith(f"{one} "))
        noun = max(nouns, key=len, default="")
        subject = None if COMPOUND.search(sentence) else writer.subjects.get(noun)
        if subject and subject == before and "," not in sentence:
            comma = "," if re.search(",| as ", told[-1]) else ""
            told[-1] += f"{comma} and{sentence.removeprefix(noun)}"
            subject = None
        else:
            told.append(sentence)
        before = subject
    return told
