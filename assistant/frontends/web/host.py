"""One group at one table, from fight to fight: its seats, and what each page is shown."""

import secrets
from collections.abc import Callable
from pathlib import Path
from threading import RLock
from typing import Any

from assistant.content.loading import SUFFIXES, bundled_encounters
from assistant.errors import BadInputError
from assistant.frontends.web.keys import Keys
from assistant.replies import Prompt, Reply
from assistant.seat import Seat
from assistant.table import Table
from assistant.views import View
from assistant.wording import phrase

MOST_REPLIES = 300  # that a page is sent at once; the transcript has the rest
MOST_SEATS = 200  # ever claimed, emptied ones included
REPLY_FIELDS = {"cursor", "speaker", "said", "status", "lines"}

Json = dict[str, Any]


class Host:
    """`listeners` are called after every change. For any thread."""

    def __init__(self, table: Table, open_next: Callable[[str, Path], Table] | None = None) -> None:
        """`open_next` is given an encounter, and the save of the fight before it."""
        self.table = table
        self.keys = Keys.of(self.save)
        self.listeners: list[Callable[[], None]] = []
        self._open_next = open_next
        self._lock = RLock()
        self._views: dict[bool, tuple[str, View, Prompt]] = {}
        self._seating = secrets.token_hex(8)
        table.watch(self._notify)

    @property
    def version(self) -> str:
        """It changes whenever a page may have something new to show."""
        return f"{self._seating}-{self.table.cursor}"

    @property
    def save(self) -> Path:
        assert self.table.save_path is not None
        return self.table.save_path

    @property
    def fight(self) -> str:
        """Tells this fight's cursors and questions from another's."""
        return self.keys.for_device(str(self.save.resolve()))[:8]

    def seat(self, key: str) -> Seat | None:
        """None for a player who has no hero yet."""
        with self._lock:
            if key == self.keys.dm:
                return self.table
            party = self.table.party()
            heroes = [hero for hero in self.keys.seats.get(key, ()) if hero in party]
            return self.table.seat(*heroes) if heroes else None

    def say(self, key: str, line: str, answering: int | None = None, once: str = "") -> Reply:
        with self._lock:
            if (seat := self.seat(key)) is None:
                raise BadInputError(phrase("web_no_seat"))
            sender = self.keys.for_device(f"{key} {once}") if once else None
            return seat.say(line, answering=answering, key=sender)

    def claim(self, key: str, token: str, hero: str) -> str:
        """Gives the key of the hero's new seat: the caller's own, if it has one."""
        with self._lock:
            seat = key if key in self.keys.seats else self.keys.for_device(f"seat {token}")
            is_full = seat not in self.keys.seats and len(self.keys.seats) >= MOST_SEATS
            if (
                hero not in self.table.party()
                or self.keys.seat_of(hero) not in (None, seat)
                or is_full
            ):
                raise BadInputError(phrase("web_taken"))
            self.keep(self.keys.seating(hero, seat))
            return seat

    def reseat(self, hero: str, beside: str | None) -> None:
        """Gives a hero to the player of another, or with none frees it."""
        with self._lock:
            if hero in self.table.party():
                self.keep(self.keys.seating(hero, self.keys.seat_of(beside) if beside else None))

    def next_fight(self, name: str, after: str) -> None:
        """`after` is the fight that has ended, so that a second tap starts no second one."""
        with self._lock:
            encounter = self._encounters().get(name)
            if after != self.fight:
                return
            if not (encounter and self._open_next and self.table.prompt().over):
                raise BadInputError(phrase("web_no_next_fight"))
            earlier, self.table = self.table, self._open_next(encounter, self.save)
            self.table.watch(self._notify)
            self.keep(self.keys)
            earlier.close()

    def keep(self, keys: Keys) -> None:
        with self._lock:
            keys.store(self.save)
            self.keys, self._seating = keys, secrets.token_hex(8)
            self._notify()

    def state(self, key: str, fight: str, cursor: int) -> Json:
        """All that a page shows, with the replies after `cursor` if that is of this fight."""
        with self._lock:
            seat, is_dm = self.seat(key), key == self.keys.dm
            owners = {
                hero: self.keys.seats.get(self.keys.seat_of(hero) or "")
                for hero in self.table.party()
            }
            state: Json = {
                "version": self.version,
                "fight": self.fight,
                "title": self._shared(seat or self.table)[0].title,
                "role": "dm" if is_dm else "player" if seat else "guest",
                "party": [{"hero": hero, "seat": heroes} for hero, heroes in owners.items()],
            }
            if seat is None:
                return state
            replies = seat.since(cursor if fight == self.fight else 0)[-MOST_REPLIES:]
            view, prompt = self._shared(seat)
            return state | {
                "heroes": seat.heroes,
                "replies": [brief(reply) for reply in replies],
                "view": view,
                "prompt": prompt,
                "questions": seat.questions(),
                "encounters": list(self._encounters()) if is_dm and prompt.over else [],
            }

    def _encounters(self) -> dict[str, str]:
        """A page picks among these by name, and so can ask for no other file."""
        files = (file for file in sorted(self.keys.folder.glob("*")) if file.suffix in SUFFIXES)
        return {file.name: str(file) for file in files} | {one: one for one in bundled_encounters()}

    def _shared(self, seat: Seat) -> tuple[View, Prompt]:
        """All players have the same view, and pages show only whose turn it is of the prompt."""
        is_dm, version = not seat.heroes, self.version
        if is_dm not in self._views or self._views[is_dm][0] != version:
            prompt = seat.prompt().but(speaker="", asking=False)
            self._views[is_dm] = version, seat.view(), prompt
        return self._views[is_dm][1:]

    def _notify(self) -> None:
        for listener in self.listeners:
            listener()


def brief(reply: Reply) -> Json:
    return reply.model_dump(mode="json", include=REPLY_FIELDS)
