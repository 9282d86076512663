"""One channel's game: who is the DM, who runs whom, and its fight. It knows nothing of Discord."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationError

from assistant.content.encounters.creature_entry import DiceOwner, Player
from assistant.content.files import write_file
from assistant.content.folders import data_folder
from assistant.content.imports.formats import import_text
from assistant.content.imports.library import Library
from assistant.content.imports.results import UnimportableError
from assistant.content.loading import parse_encounter
from assistant.errors import BadInputError
from assistant.frontends.discord.text import sentence
from assistant.replies import Question, Reply
from assistant.saves.savefile import SUFFIX
from assistant.seat import Seat
from assistant.table import Table
from assistant.wording import listed
from rules.day import with_party
from rules.model.base import Frozen
from rules.model.encounter import Encounter, Entrant
from rules.model.sheet import Sheet

MOST_CHARACTERS = 12


class Lobby(Frozen):
    """A fight that has not begun. Its files are kept as they came."""

    file_name: str
    encounter: str
    monsters: Player | None = None
    dice: DiceOwner | None = None
    characters: dict[str, str] = Field(default_factory=dict)  # by hero


class Record(Frozen):
    """What outlives the process, beside the save."""

    version: Literal[1] = 1
    dm: int
    players: dict[str, int] = Field(default_factory=dict)  # by hero
    lobby: Lobby | None = None
    fight: str = ""  # names the save, and tells its buttons from another fight's
    # How far the channel has been told, and has been heard.
    cursor: int = 0
    question: int = 0
    turn: str | None = None
    field_message: int | None = None
    last_heard: int = 0


class Game:
    def __init__(self, channel: int, record: Record) -> None:
        self.channel = channel
        self.record = record
        self.field_drawn = ""
        self._table: Table | None = None

    @classmethod
    def stored(cls) -> Iterator[Self]:
        for file in _folder().glob("*.json"):
            with suppress(OSError, ValueError, ValidationError):
                yield cls(int(file.stem), Record.model_validate_json(file.read_bytes()))

    @property
    def save(self) -> Path:
        return _folder() / f"{self.channel}-{self.record.fight}{SUFFIX}"

    @property
    def table(self) -> Table:
        if self.record.lobby:
            raise BadInputError(sentence("not_begun"))
        self._table = self._table or Table.resume(self.save, pastes=False)
        return self._table

    def note(self, **changes: object) -> None:
        record = self.record.but(**changes)
        if record != self.record:
            write_file(_folder() / f"{self.channel}.json", record.model_dump_json())
            self.record = record

    def close(self) -> None:
        if self._table:
            self._table.close()
        self._table = None

    def end(self) -> None:
        """The save stays."""
        self.close()
        (_folder() / f"{self.channel}.json").unlink(missing_ok=True)

    # Before the fight

    def prepare(self, lobby: Lobby) -> Encounter:
        encounter = _encounter(lobby)
        if self.record.fight and not self.record.lobby and not self.table.prompt().over:
            raise BadInputError(sentence("fight_goes_on"))
        self.note(lobby=lobby)
        return encounter

    def heroes(self) -> list[str]:
        lobby = self.record.lobby
        if lobby is None:
            return list(self.table.party())
        party = (one for one in _encounter(lobby).creatures if one.sheet.side == "party")
        own = [one.sheet.name for one in party if not one.secret]
        return (
            list(self.record.players)
            if self.record.fight
            else [*dict.fromkeys([*own, *lobby.characters])]
        )

    def claim(self, user: int, name: str, *, by_the_dm: bool = False) -> str:
        heroes, wanted = self.heroes(), name.strip().casefold()
        hero = next(
            (one for one in heroes if wanted in (one.casefold(), one.split()[0].casefold())), None
        )
        if hero is None:
            raise BadInputError(sentence("no_such_hero", party=listed(heroes)))
        self._seat(user, hero, by_the_dm=by_the_dm)
        return hero

    def bring(self, user: int, text: str) -> str:
        """A player's own character."""
        lobby = self.record.lobby
        if lobby is None or self.record.fight:
            raise BadInputError(sentence("too_late_to_bring"))
        hero = _character(text).name
        if len(lobby.characters.keys() | {hero}) > MOST_CHARACTERS:
            raise BadInputError(sentence("party_is_full", most=MOST_CHARACTERS))
        self._seat(user, hero, by_the_dm=False)
        self.note(lobby=lobby.but(characters=lobby.characters | {hero: text}))
        return hero

    def begin(self, heard_until: int) -> None:
        """After a fight, the party goes on as that left it."""
        if (lobby := self.record.lobby) is None:
            raise BadInputError(sentence("has_begun"))
        encounter, last = _encounter(lobby), self.save if self.record.fight else None
        if lobby.characters:
            claimed = self.record.players.keys() - lobby.characters.keys()
            kept = [one for one in encounter.creatures if one.sheet.name in claimed]
            brought = [Entrant(sheet=_character(text)) for text in lobby.characters.values()]
            encounter = with_party(encounter, [*kept, *brought])
        if not (last or self.heroes()):
            raise BadInputError(sentence("no_hero"))
        fight = secrets.token_hex(4)
        save = _folder() / f"{self.channel}-{fight}{SUFFIX}"
        table = Table.open(
            encounter, save=save, monsters=lobby.monsters, dice=lobby.dice, party=last, pastes=False
        )
        self.close()
        self._table = table
        fresh = Record(dm=self.record.dm, players=self.record.players, fight=fight)
        self.note(**dict(fresh.but(last_heard=heard_until)))

    # During it

    def seat_of(self, user: int) -> Seat | None:
        if user == self.record.dm:
            return self.table
        heroes = [one for one in self.table.party() if self.record.players.get(one) == user]
        return self.table.seat(*heroes) if heroes else None

    def news(self) -> list[Reply]:
        """A channel is one screen for all the players, so it gets the most that any is told."""
        fullest: dict[int, Reply] = {}
        for seat in self._heroes_seats():
            for reply in seat.since(self.record.cursor):
                rival = fullest.setdefault(reply.cursor or 0, reply)
                fullest[reply.cursor or 0] = max(rival, reply, key=lambda one: len(one.text))
        return [fullest[cursor] for cursor in sorted(fullest)]

    def new_questions(self) -> list[Question]:
        """As the players see them. One that no player may answer is not `yours`."""
        shown = (one for seat in self._heroes_seats() for one in seat.questions())
        found = {one.id: one for one in sorted(shown, key=lambda one: one.yours)}
        return [found[number] for number in sorted(found) if number > self.record.question]

    def public_seat(self) -> Seat:
        return self._heroes_seats()[0]

    def _heroes_seats(self) -> list[Seat]:
        return [self.table.seat(hero) for hero in self.table.party()]

    def _seat(self, user: int, hero: str, *, by_the_dm: bool) -> None:
        if not by_the_dm and self.record.players.get(hero, user) != user:
            raise BadInputError(sentence("taken", hero=hero))
        self.note(players=self.record.players | {hero: user})


def _folder() -> Path:
    return data_folder() / "discord"


def _encounter(lobby: Lobby) -> Encounter:
    return parse_encounter(lobby.encounter, Path(lobby.file_name), is_upload=True)


def _character(text: str) -> Sheet:
    try:
        sheets = import_text(text, Library().card).sheets
    except UnimportableError as fault:
        raise BadInputError(sentence("not_a_character", cause=fault)) from None
    if [sheet.side for sheet in sheets] != ["party"]:
        raise BadInputError(sentence("not_a_character", cause=sentence("not_one_hero")))
    return sheets[0]
