"""What the players may know: no foe's numbers or unused powers, and no hidden creature."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel

from assistant.wording import capitalized, phrase
from rules.model.actions import Action, Actions, Bookkeep, Order, Revise, SetNumber, Spawn
from rules.model.fight import Fight
from rules.model.sheet import Power

Veilable = TypeVar("Veilable")
ALIKE = 80  # out of 100: enough for a typo or a plural


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", text.casefold())) - {"the", "and", "attack"}


@dataclass(frozen=True)
class Secrecy:
    """With `players` off it hides nothing, so callers need not ask."""

    fight: Fight
    players: bool = False
    powers_seen: frozenset[tuple[str, str]] = frozenset()  # who has used what

    @cached_property
    def unseen(self) -> frozenset[str]:
        statuses = self.fight.statuses.items() if self.players else ()
        return frozenset(name for name, status in statuses if status.secret)

    def seen(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name not in self.unseen]

    def guards(self, name: str) -> bool:
        """Whether this creature's numbers are secret. A veiled name's are."""
        sheet = self.fight.sheets.get(name)
        return self.players and (sheet is None or sheet.side == "foes")

    def known_powers(self, name: str) -> list[Power]:
        """What one of a kind has shown, all of that kind are known to have."""
        sheet = self.fight.sheets[name]
        if not self.guards(name):
            return list(sheet.powers)
        return [power for power in sheet.powers if (sheet.kind, power.name) in self._shown]

    def text(self, text: str) -> str:
        if not self._stand_ins:
            return text
        return self._names.sub(self._stand_in, text)

    def is_hinted_at(self, typed: str) -> bool:
        """Whether a line, however it was typed, has a word or an alias of some secret name."""
        from rapidfuzz import fuzz, process  # not needed before the prompt is up

        sheets = (self.fight.sheets[name] for name in self.unseen)
        names = [*self._stand_ins, *(alias for sheet in sheets for alias in sheet.aliases)]
        secrets = _words(" ".join(names)) - _words(" ".join(self._open_names))
        return any(
            process.extractOne(word, secrets, scorer=fuzz.ratio, score_cutoff=ALIKE)
            for word in _words(typed)
        )

    def veiled(self, value: Veilable) -> Veilable:
        """A copy of a model, or of a tuple of them, with every secret name replaced."""
        return self._veiled(value) if self._stand_ins else value

    def actions(self, actions: Actions) -> Actions:
        return self.veiled(tuple(action for action in actions if not self._is_secret(action)))

    def _is_secret(self, action: Action) -> bool:
        if isinstance(action, SetNumber | Bookkeep):
            return any(map(self.guards, action.targets or [action.actor or ""]))
        if isinstance(action, Order | Revise):
            return self.guards(action.actor or "")
        if isinstance(action, Spawn) and self.players:
            return action.sheet is not None or action.like in self._stand_ins
        return False

    def _veiled(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._stand_ins.get(value) or self.text(value)
        if isinstance(value, tuple):
            return tuple(map(self._veiled, value))
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if key not in self.unseen}
        if isinstance(value, BaseModel):
            return value.model_copy(update={name: self._veiled(item) for name, item in value})
        return value

    @cached_property
    def _shown(self) -> set[tuple[str, str]]:
        sheets = self.fight.sheets
        return {(sheets[name].kind, power) for name, power in self.powers_seen if name in sheets}

    @cached_property
    def _open_names(self) -> set[str]:
        names = {band.name for band in self.fight.setting.bands if band.name}
        for name in self.seen(self.fight.sheets):
            names |= {name, self.fight.sheets[name].kind}
            names.update(power.name for power in self.known_powers(name))
        return names

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        if not self.players:
            return {}
        sheets = self.fight.sheets
        powers = {power.name for sheet in sheets.values() for power in sheet.powers}
        creatures = self.unseen | {sheets[name].kind for name in self.unseen}
        secrets = dict.fromkeys(powers, phrase("unknown_power"))
        secrets |= dict.fromkeys(creatures, phrase("unseen_creature"))
        return {name: words for name, words in secrets.items() if name not in self._open_names}

    @cached_property
    def _names(self) -> re.Pattern[str]:
        # Open names are matched too, so that a hidden "Orc" leaves the Orc Shaman whole.
        names = sorted({*self._stand_ins, *self._open_names}, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:[Tt]he )?({'|'.join(map(re.escape, names))})(?!\w)")

    def _stand_in(self, match: re.Match[str]) -> str:
        words = self._stand_ins.get(match[1])
        if words is None:
            return match[0]
        return capitalized(words) if match.start() == 0 else words
