"""Which creatures and powers an audience may not know of, and how their names are masked."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel

from assistant.presentation.blanks import UNKNOWN_POWER, UNSEEN
from rules.model.fight import Fight
from rules.model.sheet import Sheet

Model = TypeVar("Model", bound=BaseModel)

POWER_FIELDS = ("power", "shove_zone", "zone")
FREE_TEXT_FIELDS = ("text", "trigger", "limit", "source", "ruling")
ALIKE = 80  # out of 100: enough for a typo or a plural


@dataclass(frozen=True)
class SecretNames:
    """From the DM, nothing is secret."""

    truth: Fight
    players: bool = False
    powers_seen: frozenset[tuple[str, str]] = frozenset()  # who has used what
    also_hidden: frozenset[str] = frozenset()  # in plain sight now, but not at the time told of

    @cached_property
    def hidden(self) -> frozenset[str]:
        statuses = self.truth.statuses.items() if self.players else ()
        return self.also_hidden.union(name for name, status in statuses if status.secret)

    def guards(self, name: str | None) -> bool:
        """Whether this creature's numbers are secret."""
        sheet = self.truth.sheets.get(name or "")
        return name in self.hidden or bool(self.players and sheet and sheet.side == "foes")

    def name(self, name: str) -> str:
        """Of a creature or a power."""
        if name in self.unseen_names:
            return UNSEEN
        return UNKNOWN_POWER if name in self._unused_powers else name

    def is_hinted_at(self, typed: str) -> bool:
        """Whether the DM's words, however they were spelled, have a word of some secret name."""
        if not self._secret_words:
            return False
        from rapidfuzz import fuzz, process  # not needed before the prompt is up

        return any(
            process.extractOne(word, self._secret_words, scorer=fuzz.ratio, score_cutoff=ALIKE)
            for word in _words([typed])
        )

    def without_hidden(self, names: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(name for name in names if name not in self.hidden)

    def masked(self, model: Model, *, blank_text: bool = False) -> Model:
        """A copy with a stand-in for each secret name, however deep it lies."""

        def mask(field: str, value: Any) -> Any:
            match value:
                case str() if value in self.hidden:
                    return UNSEEN
                case str() if field in POWER_FIELDS and value in self._unused_powers:
                    return UNKNOWN_POWER
                case str() if field in (*POWER_FIELDS, "word") and value in self.unseen_names:
                    return UNKNOWN_POWER
                case str() if field == "word" and value in self._unused_powers:
                    return UNKNOWN_POWER
                case str() if field in FREE_TEXT_FIELDS and value:
                    return UNSEEN if blank_text or self.names_the_hidden(value) else value
                case tuple():
                    items = [mask(field, item) for item in value]
                    first = items.index(UNSEEN) if UNSEEN in items else -1
                    return tuple(it for n, it in enumerate(items) if it != UNSEEN or n == first)
                case dict():
                    return self.forgetting(value)
                case BaseModel():
                    return value.model_copy(update={key: mask(key, it) for key, it in value})
            return value

        result: Model = mask("", model)
        return result

    def forgetting(self, value: Any) -> Any:
        """A copy with no mention of a hidden creature."""
        if not self.hidden:
            return value
        match value:
            case str() if value in self.hidden:
                return None
            case tuple():
                return tuple(map(self.forgetting, self.without_hidden(value)))
            case dict():
                return {key: item for key, item in value.items() if key not in self.hidden}
            case BaseModel():
                return value.model_copy(update={key: self.forgetting(it) for key, it in value})
        return value

    def names_the_hidden(self, text: str) -> bool:
        kinds = {self.truth.sheets[name].kind for name in self.hidden} & self.unseen_names
        return any(name.casefold() in text.casefold() for name in (*self.hidden, *kinds))

    @cached_property
    def shown(self) -> frozenset[tuple[str, str]]:
        """What one of a kind has been seen to use, all of that kind are known to have."""
        sheets = self.truth.sheets
        return frozenset(
            (sheets[name].kind, power)
            for name, power in self.powers_seen
            if name in sheets and name not in self.hidden
        )

    @cached_property
    def _open_names(self) -> set[str]:
        names = {power for _, power in self.shown}
        names.update(band.name for band in self.truth.setting.bands if band.name)
        for name, sheet in self.truth.sheets.items():
            if name not in self.hidden:
                names |= {name, sheet.kind} if self.guards(name) else _names_on(sheet)
        return names

    @cached_property
    def _unused_powers(self) -> set[str]:
        foes = (sheet for name, sheet in self.truth.sheets.items() if self.guards(name))
        return {power.name for sheet in foes for power in sheet.powers} - self._open_names

    @cached_property
    def unseen_names(self) -> set[str]:
        """The hidden creatures' names and kinds, and those of all that only they have."""
        names: dict[bool, set[str]] = {True: set(), False: set()}
        for name, sheet in self.truth.sheets.items() if self.hidden else ():
            names[name in self.hidden] |= _names_on(sheet)
        return names[True] - names[False]

    @cached_property
    def _secret_words(self) -> set[str]:
        aliases = (alias for name in self.hidden for alias in self.truth.sheets[name].aliases)
        secrets = [*self.unseen_names, *self._unused_powers, *aliases]
        return _words(secrets) - _words(self._open_names)


def _names_on(sheet: Sheet) -> set[str]:
    owned = [one.name for one in sheet.powers] + [one.name for one in sheet.auras]
    owned += (one.name for one in sheet.traits)
    return {sheet.name, sheet.kind, *owned}


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", " ".join(texts).casefold())) - {"the", "and", "attack"}
