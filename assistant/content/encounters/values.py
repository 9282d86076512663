"""The kinds of value in an encounter file, each read in all the ways that people write it."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from assistant.content.encounters import limits
from assistant.content.encounters.faults import ContentError, quote, suggest
from assistant.content.encounters.yaml_tree import plain_key
from assistant.content.text import plain_dashes, printable

_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0")
_WHOLE = re.compile(r"([+-]?) ?(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.0+)?(?: squares?)?")
# Between words an em dash is punctuation; anywhere else on a card it is a minus.
_MINUS = re.compile(r"[‐‑‒–−]|—(?= ?\d)|(?<=[a-z])—(?=[a-z])")
_DICE = re.compile(r"(?<![\w.])(\d*) ?d(\d+)\b", re.IGNORECASE)


def plain_word(value: object) -> str:
    """ "At–Will" and "at will" are the same word."""
    return plain_key(str(value)).replace("_", " ").removesuffix(".")


def read_text(value: object) -> str:
    if isinstance(value, dict):
        raise ContentError("{owner} should be text. Put it in quotes if it has a colon in it.")
    if isinstance(value, list) or value is None:
        raise ContentError(f"{{owner}} should be text, not {quote(value or '')}.")
    return " ".join(printable(str(value)).split())


def read_name(value: object) -> str:
    name = read_text(value)
    if not name:
        raise ContentError("{owner} is empty.")
    if len(name) > limits.NAME_LENGTH:
        raise ContentError(f"{{owner}} is over the limit of {limits.NAME_LENGTH} letters.")
    return name


def read_card_text(value: object) -> str:
    """Line breaks are kept, since they set labelled lines apart."""
    lines = value.splitlines() if isinstance(value, str) else [value]
    text = _MINUS.sub("-", "\n".join(filter(None, map(read_text, lines))))
    for count, sides in _DICE.findall(text):
        if float(count or 1) > limits.DICE or not 1 <= float(sides) <= limits.DIE_SIDES:
            raise ContentError(
                f"{{owner}} rolls {quote(f'{count}d{sides}')}. The limit is {limits.DICE} dice "
                f"of 1 to {limits.DIE_SIDES:,} sides."
            )
    return text


def read_dice(value: object) -> str:
    dice = read_card_text(value).lower().replace(" ", "")
    if not _DICE.fullmatch(dice):
        raise ContentError(f"{{owner}} should be dice such as 1d12, not {quote(value)}.")
    return dice


def as_whole(value: object) -> int | None:
    found = _WHOLE.fullmatch(plain_dashes(str(value)).strip().lower())
    return int(found[1] + found[2].replace(",", "")) if found else None


def whole(least: int = -limits.NUMBER, most: int = limits.NUMBER) -> BeforeValidator:
    def read(value: object) -> int:
        number = None if isinstance(value, dict | list) else as_whole(value)
        if number is None:
            raise ContentError(f"{{owner}} should be a whole number, not {quote(value)}.")
        if not least <= number <= most:
            raise ContentError(f"{{owner}} is {number}, but can be from {least:,} to {most:,}.")
        return number

    return BeforeValidator(read)


def read_feet(value: object) -> float:
    found = re.fullmatch(r"(\d{1,4}(?:[.,]\d{1,2})?) ?(?:ft\.?|feet|foot|')?", str(value).lower())
    if not found:
        raise ContentError(f"{{owner}} should be a number of feet, not {quote(value)}.")
    return float(found[1].replace(",", "."))


def as_switch(value: object) -> bool | None:
    word = plain_word(value)
    return word in _YES if word in _YES + _NO else None


def read_switch(value: object) -> bool:
    if (switch := as_switch(value)) is None:
        raise ContentError(f"{{owner}} should be true or false, not {quote(value)}.")
    return switch


def word_reader(words: Any, synonyms: Mapping[str, str] | None = None) -> Callable[[object], str]:
    """Reads one of the words of a `Literal`."""
    known: tuple[str, ...] = get_args(words)
    meanings = {plain_word(word): word for word in known} | dict(synonyms or {})

    def read(value: object) -> str:
        word = plain_word(value)
        if word not in meanings:
            raise ContentError(f"{{owner}} cannot be {quote(value)}. {suggest(word, known)}")
        return meanings[word]

    return read


def one_of(words: Any, synonyms: Mapping[str, str] | None = None) -> BeforeValidator:
    return BeforeValidator(word_reader(words, synonyms))


def listed(most: int = limits.POWERS) -> BeforeValidator:
    """One item, or several with commas between, may stand without brackets."""

    def read(value: object) -> list[object]:
        if isinstance(value, str):
            value = [part.strip() for part in value.split(",") if part.strip()]
        items = list(value) if isinstance(value, list | tuple) else [value]
        if len(items) > most:
            raise ContentError(f"{{owner}} has {len(items):,} items. The limit is {most:,}.")
        return items

    return BeforeValidator(read)


def numbers_by(words: Any) -> BeforeValidator:
    """Reads {fire: 10}, and "10 fire, 5 cold" too."""
    read_key = word_reader(words)

    def read(value: object) -> dict[str, object]:
        if isinstance(value, str | list):
            value = dict(map(_split_number, value.split(",") if isinstance(value, str) else value))
        if not isinstance(value, dict):
            raise ContentError("{owner} should be names with numbers, such as {fire: 10}.")
        return {read_key(key): number for key, number in value.items()}

    return BeforeValidator(read)


def measured_words(words: Any) -> BeforeValidator:
    """Reads "darkvision, blindsight 10" as {darkvision: 0, blindsight: 10}."""
    read_key = word_reader(words)

    def read(value: object) -> dict[str, object]:
        if not isinstance(value, dict):
            parts = value if isinstance(value, list | tuple) else str(value).split(",")
            value = dict(
                _split_number(part) if re.search(r"\d", str(part)) else (str(part).strip(), 0)
                for part in parts
            )
        return {read_key(key): number for key, number in value.items()}

    return BeforeValidator(read)


def _split_number(part: object) -> tuple[str, object]:
    if isinstance(part, dict) and len(part) == 1:
        return next(iter(part.items()))
    halves = re.fullmatch(r"(\D*?) ?([+-]?\d+) ?(\D*)", plain_dashes(str(part)).strip())
    if not halves or bool(halves[1]) == bool(halves[3]):
        raise ContentError(f"{{owner}} needs a name and a number, not {quote(part)}.")
    return halves[1] or halves[3], halves[2]


Text = Annotated[str, BeforeValidator(read_text)]
Name = Annotated[str, BeforeValidator(read_name)]
Word = Annotated[str, BeforeValidator(lambda value: plain_dashes(read_name(value)).lower())]
CardText = Annotated[str, BeforeValidator(read_card_text)]
Dice = Annotated[str, BeforeValidator(read_dice)]
Switch = Annotated[bool, BeforeValidator(read_switch)]
Feet = Annotated[float, BeforeValidator(read_feet)]
Bonus = Annotated[int, whole()]
Amount = Annotated[int, Field(ge=0), whole(0)]
Positive = Annotated[int, Field(ge=1), whole(1)]
Squares = Annotated[int, Field(ge=0), whole(0, 1_000)]


class Entry(BaseModel):
    """Part of a file. A field's docstring is its help in the JSON Schema."""

    model_config = ConfigDict(extra="forbid", defer_build=True, use_attribute_docstrings=True)

    synonyms: ClassVar[Mapping[str, str]] = {}
    bare_field: ClassVar[str | None] = None  # what a lone word in its place stands for

    @model_validator(mode="before")
    @classmethod
    def _read_fields(cls, written: object) -> object:
        if cls.bare_field and isinstance(written, str):
            return {cls.bare_field: written}
        if not isinstance(written, dict):
            example = next(iter(cls.model_fields))
            found = "nothing" if written is None else quote(written)
            raise ContentError(f'{{owner}} should be fields such as "{example}: …", not {found}.')
        known = cls.model_fields
        fields: dict[str, object] = {}
        for key, value in written.items():
            field = key if key in known else cls.synonyms.get(plain_key(key), plain_key(key))
            if field not in known:
                raise ContentError(cls._unknown(key, value), key)
            if field in fields:
                raise ContentError(f'{{owner}} gives "{field}" twice.', key)
            if value is not None and value != "":
                fields[field] = value
        return fields

    @classmethod
    def _unknown(cls, key: str, value: object) -> str:
        if value is None and ":" in key:
            cure = "Put a space after the colon."
        elif value is None and "_" in key:
            key, cure = plain_word(key), "Between { and }, put text that has a comma in quotes."
        else:
            cure = suggest(key, cls.model_fields)
        return f"{{owner}} has no field {quote(key)}. {cure}"
