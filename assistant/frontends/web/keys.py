"""The keys in a host's links, and who sits behind each. They outlive the process."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationError

from assistant.content.files import write_file
from assistant.content.folders import data_folder
from rules.model.base import Frozen, Names

KEY_BYTES = 16
OWNER_ONLY = 0o700


def _new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


class Keys(Frozen):
    """Kept apart from the save, which people pass around."""

    version: Literal[1] = 1
    dm: str = Field(default_factory=_new_key)
    players: str = Field(default_factory=_new_key)
    seats: dict[str, Names] = Field(default_factory=dict)  # a seat's key, and its heroes
    port: int | None = None
    folder: Path = Field(default_factory=Path.cwd)  # where the next encounter may be

    @classmethod
    def of(cls, save: Path) -> Self:
        """New ones, if this fight has not been hosted before."""
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(_file(save).read_bytes())
        return cls()

    def store(self, save: Path) -> None:
        file = _file(save)
        file.parent.mkdir(mode=OWNER_ONLY, parents=True, exist_ok=True)
        write_file(file, self.model_dump_json())

    def opens(self, key: str) -> bool:
        known = (self.dm, self.players, *self.seats)
        return any(hmac.compare_digest(key.encode(errors="replace"), one.encode()) for one in known)

    def for_device(self, token: str) -> str:
        """The same for the same token, so that a claim can be sent again."""
        digest = hmac.digest(self.dm.encode(), token.encode(errors="replace"), "sha256")
        return urlsafe_b64encode(digest[:KEY_BYTES]).decode().rstrip("=")

    def seat_of(self, hero: str) -> str | None:
        return next((key for key, heroes in self.seats.items() if hero in heroes), None)

    def seating(self, hero: str, key: str | None) -> Self:
        """With the hero at that seat and no other. An emptied seat's link leads to the heroes."""
        seats = {
            one: tuple(name for name in heroes if name != hero)
            for one, heroes in self.seats.items()
        }
        if key:
            seats[key] = (*seats.get(key, ()), hero)
        return self.but(seats=seats)


def _file(save: Path) -> Path:
    name = hashlib.sha256(bytes(save.resolve())).hexdigest()[:32]
    return data_folder() / "hosts" / f"{name}.json"
