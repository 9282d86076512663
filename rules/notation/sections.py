"""The labels inside a line: "Aftereffect:", "Sustain minor:", "Trigger:"."""

import re
from dataclasses import dataclass

from rules.notation.sentences import sentences_of

_LABEL = re.compile(
    r"""(?:^|(?<=[.;)]\s)|(?<=[a-z]\s)(?=(?-i:[A-Z])))(?:
        (?P<aftereffect>after\ ?effect)
      | (?P<each_failed_save>(?:each|every)\ failed\ sav(?:e|ing\ throw))
      | (?P<failed_save>(?:(?:first|second|third|fourth)\ )?failed\ sav(?:e|ing\ throw))
      | (?P<secondary_target>secondary\ targets?)
      | (?P<secondary_attack>secondary\ attack)
      | (?P<sustain>sustain(?:\ (?:minor|move|standard|free))?(?:\ action)?)
      | (?P<effect>hit\ or\ miss|effect)
      | (?P<hit>(?:secondary\ )?hit) | (?P<miss>(?:secondary\ )?miss)
      | (?P<trigger>trigger) | (?P<special>special) | (?P<requirement>requirements?)
    )\s*:\s*""",
    re.I | re.X,
)
_EACH_FAILURE = re.compile(
    r"(?<=[.)] )(?:Each time|Whenever) the target fails (?:the|this|a) (?:saving throw|save)"
    r"(?: against (?:this|the) (?:effect|power))?, "
)
_FIRST_FAILURE = re.compile(
    r"(?<=[.)] )If the target fails its first sav(?:e|ing throw)"
    r"(?: against (?:this|the) (?:effect|power))?, "
)
_ON_A_MISS = re.compile(r"(?<=\. )On a miss, ")
_SECOND_VICTIM = re.compile(
    r"(makes? a secondary attack) against (?:another|a different|one other) "
    r"(?:creature|enemy|target) ((?:within \d+ squares of|adjacent to) the (?:primary )?target)\. "
    r"(?=Secondary Attack:)"
)
_ONE_SENTENCE = ("trigger", "requirement")


@dataclass(frozen=True)
class Section:
    kind: str
    text: str
    label: str = ""

    def __str__(self) -> str:
        return f"{self.label} {self.text}".strip()


def sections_of(kind: str, text: str) -> list[Section]:
    """Unlabelled text, and whatever follows a trigger or a requirement, is of this `kind`."""
    text = _EACH_FAILURE.sub("Each Failed Saving Throw: ", text)
    text = _FIRST_FAILURE.sub("First Failed Saving Throw: ", text)
    text = _ON_A_MISS.sub("Miss: ", text) if kind == "hit" else text
    text = _SECOND_VICTIM.sub(r"\1. Secondary Target: one other enemy \2. ", text)
    labels = list(_LABEL.finditer(text))
    sections = [Section(kind, text[: labels[0].start()].strip() if labels else text)]
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        body = text[label.end() : following.start() if following else None].strip()
        name, written = str(label.lastgroup), label[0].strip()
        if name in _ONE_SENTENCE and (parts := sentences_of(body)):
            sections += [Section(name, parts[0], written), Section(kind, " ".join(parts[1:]))]
        else:
            sections.append(Section(name, body, written))
    return [section for section in sections if section.text]
