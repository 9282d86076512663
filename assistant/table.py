"""The only door to a fight. Every front end is a thin skin on its seats."""

import secrets
from collections.abc import Callable
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Self

from assistant.content.encounters.creature_entry import DiceOwner, Player
from assistant.content.loading import load_encounter
from assistant.content.phrases import load_phrases
from assistant.dialogue import opening
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.feed import Feed
from assistant.dialogue.reader import start_warming_up
from assistant.dialogue.speakers import heroes_of, named_hero
from assistant.dialogue.transaction import Settings
from assistant.errors import BadInputError
from assistant.replies import Reply
from assistant.saves.entries import Header, Memory
from assistant.saves.faults import explained
from assistant.saves.reading import read_save, replayed
from assistant.saves.savefile import SaveFile
from assistant.seat import Room, Seat
from assistant.wording import listed, phrase
from rules.day import carry_over
from rules.model.encounter import Encounter

File = str | PathLike[str]
SEED_BITS = 32


class Table(Seat):
    """One fight, and the DM's seat at it. Get one from `open` or `resume`.

    Those two raise `BadInputError` for a file that cannot be used.
    """

    def __init__(self, conversation: Conversation, title: str, opening: Reply) -> None:
        super().__init__(Room(conversation, title))
        self.opening = opening  # whatever comes before the first line

    @classmethod
    def open(
        cls,
        encounter: File | Encounter,
        seed: int | None = None,
        save: File | None = None,
        *,
        monsters: Player | None = None,
        dice: DiceOwner | None = None,
        players: bool = False,
        terse: bool = False,
        party: File | None = None,
        phrases: File | None = None,
        pastes: bool = True,
    ) -> Self:
        """Start a fight from a file or a bundled name. With no `save`, it stays in memory.

        `party` is an earlier fight's save. `phrases` is the file of learned words to use and grow.
        """
        opening.check_switches(monsters, dice)
        if not isinstance(encounter, Encounter):
            encounter = load_encounter(encounter if isinstance(encounter, str) else Path(encounter))
        if party is not None:
            encounter = carry_over(encounter, read_save(Path(party)).timeline.now.fight)
        encounter = opening.switched(encounter, monsters, dice)
        seed = secrets.randbits(SEED_BITS) if seed is None else seed
        settings = Settings(seed, terse, None if phrases is None else Path(phrases), pastes)
        tx = opening.begin(encounter, settings, players=players)
        conversation = Conversation(settings, tx.timeline, Memory(), phrases=_learned(settings))
        post, addition = conversation.prepared(tx, None)
        if save is not None:
            header = Header(encounter=encounter, seed=seed, started=datetime.now().astimezone())
            conversation.save = SaveFile.create(Path(save), header, addition)
        conversation.adopt(tx, addition)
        return cls(conversation, encounter.title, post.dm)

    @classmethod
    def resume(
        cls,
        save: File,
        *,
        monsters: Player | None = None,
        dice: DiceOwner | None = None,
        players: bool | None = None,
        terse: bool = False,
        phrases: File | None = None,
        pastes: bool = True,
    ) -> Self:
        """Go on with a saved fight. Its `opening` is a recap, with any question that waits.

        Unless `players` is given, the secrets are kept or shown as when it was last played.
        """
        opening.check_switches(monsters, dice)
        file = SaveFile.open(Path(save), to_play=True)
        try:
            contents = file.read()
            header, memory = contents.header, contents.entries[-1].memory
            settings = Settings(
                header.seed, terse, None if phrases is None else Path(phrases), pastes
            )
            timeline, feed = replayed(contents, file.path), Feed(contents.posts)
            conversation = Conversation(settings, timeline, memory, feed, file, _learned(settings))
            tx = conversation.begin()
            tx.remember(players=memory.players if players is None else players)
            with explained(file.path):
                opening.come_back(tx, header.encounter.title, monsters, dice)
            return cls(conversation, header.encounter.title, conversation.keep_recap(tx))
        except BaseException:
            file.close()
            raise

    def seat(self, hero: str, *more: str) -> Seat:
        """The seat of the player who runs these heroes. Any other name is a `BadInputError`."""
        with self._room.lock:
            fight = self._conversation.timeline.now.fight
        heroes = []
        for name in (hero, *more):
            if (found := named_hero(name, fight)) is None:
                raise BadInputError(phrase("no_such_hero", name=name, party=listed(self.party())))
            heroes.append(found)
        return Seat(self._room, tuple(dict.fromkeys(heroes)))

    def party(self) -> tuple[str, ...]:
        """The heroes that a player may take a seat for."""
        with self._room.lock:
            return heroes_of(self._conversation.timeline.now.fight)

    def watch(self, watcher: Callable[[], None]) -> None:
        """It is called after each line from any seat, in that thread, and when the table closes."""
        self._room.watchers.append(watcher)

    def warm_up(self, *, wait: bool = False) -> None:
        """Start loading the reader in a thread, so that the first line need not wait for it."""
        room = self._room
        with room.lock:
            room.warming = room.warming or start_warming_up(self._conversation.begin())
        if wait:
            room.warming.join()

    @property
    def seed(self) -> int:
        return self._conversation.settings.seed

    @property
    def cursor(self) -> int:
        """That of the latest line."""
        return self._conversation.feed.cursor

    @property
    def is_closed(self) -> bool:
        return self._room.is_closed

    @property
    def players(self) -> bool:
        """Whether this seat, too, is kept from the DM's secrets."""
        return self._conversation.memory.players

    @property
    def save_path(self) -> Path | None:
        return self._conversation.save.path if self._conversation.save else None

    def close(self) -> None:
        """Let go of the save. Every line is in it already."""
        with self._room.lock:
            self._room.is_closed = True
            if self._conversation.save:
                self._conversation.save.close()
        self._room.notify()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _learned(settings: Settings) -> dict[str, str]:
    return load_phrases(settings.phrases_file) if settings.phrases_file else {}
