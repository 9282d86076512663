"""Powers that came with numbers and no text."""

import re
from collections.abc import Iterator

from assistant.bundled import bundled_yaml
from assistant.content.imports.fitting import inner_cards, with_card
from assistant.content.imports.power_cards import LABELLED, read_cards, spelled_out
from assistant.content.imports.results import ALSO, RIDER, CardLine, CardText, say
from assistant.content.imports.rows import clean, rows_of
from assistant.content.imports.usage import split_action
from assistant.wording import number_word
from rules.model.sheet import Power, Sheet

_LIKELY_RANGES = {
    "weapon": ("melee weapon", "ranged weapon", "close burst 1", "close blast 3"),
    "attack": ("ranged 10", "ranged 5", "melee 1", "close blast 3", "area burst 1 within 10"),
    "utility": ("personal", "melee 1", "ranged 10", "close burst 5"),
}


def fitted(power: Power, card: CardText, owner: Sheet) -> Power:
    """In a fight a sheet gains no powers, so a card that is printed inside this one is the DM's."""
    inner = (
        CardLine(label="Special", text=say("inner_card", name=one.name))
        for one in inner_cards(card)
    )
    return with_card(power, card.but(lines=(*card.lines, *inner)), owner)


def likely_ranges(power: Power) -> tuple[str, ...]:
    if power.weapon and power.attack and power.attack.casefold().split(",")[0].endswith(" ac"):
        is_bow = any(word in power.weapon for word in ("bow", "sling"))
        return _LIKELY_RANGES["weapon"][is_bow:]
    return _LIKELY_RANGES["attack" if power.attack or power.effect else "utility"]


def card_from(text: str, power: Power) -> CardText | None:
    """What a player says of a power: its range, or its card, with or without the name on top."""
    rows = rows_of(text)
    for card in read_cards(rows) or read_cards(rows_of(f"{power.name}\n{text}")):
        return card.but(name=power.name)
    return read_answer(power, "; ".join(row.text for row in rows))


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
    numbers = {number_word(number): number for number in range(21)}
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
