"""The short answer to "range or area?", in a player's own words."""

import re
from collections.abc import Iterator

from assistant.bundled import bundled_yaml
from assistant.content.imports.haul import ALSO, RIDER, CardLine, CardText
from assistant.content.imports.power_cards import LABELLED, spelled_out
from assistant.content.imports.rows import clean
from assistant.content.imports.timing import split_action
from intents.descriptions.lexicon import lexicon
from rules.model.sheet import Power


def _words(name: str) -> str:
    return str(bundled_yaml("imports", "answers.yaml")[name]).replace(" |", "|")


def _rewritings(name: str) -> list[tuple[str, str]]:
    return list(bundled_yaml("imports", "answers.yaml")[name].items())


def read_answer(power: Power, text: str) -> CardText | None:
    """ "Burst 2 in 10", perhaps with more: "close blast 3, enemies, and half on a miss"."""
    head, *labelled = LABELLED.split(clean(text))
    head = re.sub(rf"^(?:(?:{_words('lead_in')})\b,? ?)*", "", head.strip(" .!"), flags=re.I)
    reach, rest = _reach(split_action(head)[1].strip(" ,;"))
    # Without a weapon, nothing says how far "ranged" is.
    if reach is None or (reach == "ranged weapon" and not power.weapon):
        return None
    lines = list(_remarks(rest))
    # "Melee basic attack on the orc" is a new declaration, and no answer.
    if lines and lines[0].label == RIDER and not re.match(r"[,;.(]|(?:and|with|plus) ", rest):
        return None
    for line in labelled:
        label, _, words = line.partition(":")
        is_rider = label.casefold() == "hit" and not re.search(r"^\d|\[w\]", words.strip(), re.I)
        is_beside_damage = label.casefold() == "effect" and power.hit and "hit:" not in text.lower()
        label = RIDER if is_rider else ALSO if is_beside_damage else label.title()
        lines.append(CardLine(label=label, text=spelled_out(words.strip())))
    return CardText(name=power.name, range=reach, lines=tuple(lines))


def _reach(text: str) -> tuple[str | None, str]:
    """The range that the text starts with, as a card would print it, and the rest."""
    numbers = lexicon().numbers
    counted = "|".join(numbers)
    text = re.sub(
        rf"\b(?:{counted})\b(?! (?:or |{_words('target')}))",
        lambda word: str(numbers[word[0].lower()]),
        text,
        flags=re.I,
    )
    squares = rf"(?:,? ?(?:{_words('about')}) )? ?(\d{{1,2}})(?: squares?)?"
    for pattern, printed in _rewritings("ranges"):
        spaced = pattern.replace("#", squares)
        if found := re.match(rf"(?:{spaced})(?![\w/])", text, re.I):
            return found.expand(printed), text[found.end() :].strip()
    return None, text


def _remarks(text: str) -> Iterator[CardLine]:
    text, halves = re.subn(_words("half"), "", text, flags=re.I)
    text = re.sub(r"^[,;. ]*(?:and |with |plus )?|(?:[,;. ]| and)*$", "", text, flags=re.I)
    aimed = re.match(
        rf"\(?(?:(?:it )?(?:targets?|hits|against) )?((?:(?:one|two|three|or|up to|each|all|every"
        rf"|only|you) )*(?:{_words('target')})\w*(?: in (?:the )?(?:burst|blast))?)(?: only)?\)?"
        r"(?:$|[,;.]? and |[,;.] )",
        text,
        re.I,
    )
    if aimed:
        yield CardLine(label="Target", text=re.sub(r"(?i)^only ", "", aimed[1]))
        text = text[aimed.end() :]
    if text:
        for pattern, printed in _rewritings("riders"):
            text = re.sub(pattern, printed, text, flags=re.I)
        yield CardLine(label=RIDER, text=spelled_out(text))
    if halves:
        yield CardLine(label="Miss", text="Half damage.")
