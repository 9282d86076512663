"""An encounter as its file writes it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from assistant.content.encounters import limits
from assistant.content.encounters.creature_entry import CreatureEntry, PlayedBy
from assistant.content.encounters.faults import ContentError, quote
from assistant.content.encounters.values import (
    Amount,
    Bonus,
    Entry,
    Feet,
    Name,
    Switch,
    Text,
    as_switch,
    as_whole,
    listed,
    one_of,
    plain_word,
    whole,
    word_reader,
)
from rules.model.terms import DistanceClass, Feature, Light, Murk, Sight

FORMAT = 1

Ruleset = Literal["bands", "distances"]
Provoking = Literal["auto", "ask", "never"]
Cover = bool | Literal["if asked"]

_PROVOKING = {"true": "auto", "on": "auto", "false": "never", "off": "never", "always": "auto"}
_FEATURES = {"corners": "corner", "walls": "wall", "door": "doorway", "double doors": "double door"}


def _read_cover(value: object) -> Cover:
    if plain_word(value) == "if asked":
        return "if asked"
    if (switch := as_switch(value)) is None:
        raise ContentError(f'{{owner}} should be true, false or "if asked", not {quote(value)}.')
    return switch


def _read_bands(value: object) -> object:
    count = None if isinstance(value, dict | list) else as_whole(value)
    if count is None:
        return [band or {} for band in value] if isinstance(value, list) else value
    if not 1 <= count <= limits.BANDS:
        raise ContentError(f"There can be from 1 to {limits.BANDS} bands, not {count}.")
    return [{}] * count


def _read_distance(value: object) -> str | int:
    squares = as_whole(value)
    if squares is None:
        return word_reader(DistanceClass)(value)
    if not 0 <= squares <= limits.NUMBER:
        raise ContentError(f"A distance can be from 0 to {limits.NUMBER:,} squares.")
    return squares


def _row(length: int, example: str) -> BeforeValidator:
    def read(value: object) -> object:
        if not isinstance(value, list | tuple) or len(value) != length:
            raise ContentError(f"{{owner}} should be a list of rows such as {example}.")
        return value

    return BeforeValidator(read)


_Everyone = Annotated[list[Name], listed(limits.CREATURES)]
_Pair = Annotated[tuple[Name, Name], _row(2, "[Brenna, Orc 1]")]
_Distance = Annotated[DistanceClass | int, BeforeValidator(_read_distance)]
_Gap = Annotated[tuple[Name, Name, _Distance], _row(3, "[Brenna, Orc 1, short]")]


class BandEntry(Entry):
    bare_field = "name"

    name: Name | None = None
    description: Text | None = None
    difficult: Switch = False
    cover: Annotated[Cover, BeforeValidator(_read_cover)] = False
    cover_height: Feet | None = None
    """In feet: full cover for anything shorter."""
    penalty: Bonus = 0
    """Taken off the roll to enter."""
    sight: Annotated[Sight, one_of(Sight, {"darkness": "dark"})] | None = None
    """Where it is unlike the rest. Nobody sees into, out of or across a blocked band."""


class OptionsEntry(Entry):
    """The switches of the house rules."""

    opportunity_attacks: Annotated[Provoking, one_of(Provoking, _PROVOKING)] = "auto"
    flanking: Switch = True
    difficult_penalty: Amount = 2
    """Bands: taken off the roll to enter a difficult band."""
    blast_minimum: Amount = 1
    """Bands: the fewest adjacent creatures that a blast can catch."""
    engulf_bonus: Bonus = 0
    """Bands: added to a zone's size for the most that it can engulf."""
    positions: Switch = True
    """Distances: corners, walls, doorways and lines."""
    guarding: Switch = True
    """Distances: blocking and guarding a width."""
    spread: Switch = True
    """Distances: a roll for how bunched each side starts."""
    clusters: Switch = True
    """Distances: the 3 x 3 rules."""


class StartEntry(Entry):
    """What would otherwise be rolled. A name may be a kind, for all of that kind."""

    synonyms = {"distances": "distance", "initiative": "order"}

    order: _Everyone = []
    """Any not named act after these."""
    adjacent: Annotated[list[_Pair], listed(limits.PAIRS)] | None = None
    distance: Annotated[list[_Gap], listed(limits.PAIRS)] = []
    """Distances: two creatures, then a class or a number of squares."""
    surprised: _Everyone = []
    """Creatures, kinds or a side."""


class EncounterEntry(Entry):
    """A fight for mapless."""

    synonyms = {"rule_set": "ruleset"}

    version: Annotated[int, Field(ge=1, le=FORMAT), whole(1, FORMAT)] = 1
    """Of the file format."""
    title: Text | None = None
    description: Text | None = None
    """Read out when the fight opens."""
    suggestions: Annotated[list[Text], listed()] = []
    """Things to type, for the opening screen."""
    ruleset: Annotated[Ruleset, one_of(Ruleset, {"distance": "distances"})] | None = None
    bands: Annotated[list[BandEntry], listed(limits.BANDS), BeforeValidator(_read_bands)] = []
    """Bands: a list, or a count. Leave it out for an open field."""
    width: Annotated[int, Field(ge=1), whole(1, 1_000)] | None = None
    """Distances: the width of the place, in squares. Leave it out for open ground."""
    light: Annotated[Light, one_of(Light, {"darkness": "dark"})] = "bright"
    """Dim light conceals, and darkness blinds, those without the eyes for it."""
    sight: Annotated[Murk, one_of(Murk)] = "clear"
    """Fog conceals everyone. Where it is blocked, only neighbours see each other."""
    underwater: Switch = False
    features: Annotated[list[Annotated[Feature, one_of(Feature, _FEATURES)]], listed()] | None = (
        None
    )
    """Distances: what the place offers."""
    monsters: PlayedBy = "dm"
    """dm: the DM declares for the foes. auto: they play themselves."""
    options: OptionsEntry | None = None
    templates: Annotated[Any, WithJsonSchema({})] = None
    """Not read: a place to define YAML anchors."""
    creatures: Annotated[list[CreatureEntry], listed(limits.CREATURES)]
    start: StartEntry | None = None
