"""The only door to a fight. The prompt, `--json` and other programs are thin skins on it."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from threading import Thread
from typing import Self

from assistant.content.encounters.creature_entry import DiceOwner, Player
from assistant.content.loading import load_encounter
from assistant.dialogue import opening, previewing, prompting
from assistant.dialogue.bugs import bug_report
from assistant.dialogue.exchange import Manner
from assistant.dialogue.listening import start_warming_up
from assistant.dialogue.phrases import load_phrases
from assistant.dialogue.sitting import Sitting
from assistant.plain_text import printable
from assistant.presentation.display.viewing import fight_view
from assistant.replies import Name, Preview, Prompt, Reply
from assistant.saves.entries import Header
from assistant.saves.faults import explained
from assistant.saves.reading import read_save, replayed
from assistant.saves.savefile import SaveFile
from assistant.views import View
from assistant.wording import phrase
from intents.readings import LONGEST_LINE
from rules.day import carry_over
from rules.model.encounter import Encounter

File = str | PathLike[str]
SEED_BITS = 32


class Table:
    """One fight, played a line at a time. Get one from `open` or `resume`.

    Those two raise `BadInputError` for a file that cannot be used. No line makes a method raise.
    """

    opening: Reply  # whatever comes before the first line

    def __init__(self, sitting: Sitting, title: str, opening: Reply) -> None:
        self.opening = opening
        self._sitting = sitting
        self._title = title
        self._warming: Thread | None = None
        self._is_closed = False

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
        manner = Manner(seed, players, terse, None if phrases is None else Path(phrases))
        exchange = opening.begin(encounter, manner)
        sitting = Sitting(manner, exchange.timeline, exchange.talk, phrases=_learned(manner))
        reply = exchange.reply()
        if save is not None:
            header = Header(encounter=encounter, seed=seed, started=datetime.now().astimezone())
            sitting.save = SaveFile.create(
                Path(save), header, exchange.entry(""), exchange.steps, exchange.fight.clock
            )
        return cls(sitting, encounter.title, reply)

    @classmethod
    def resume(
        cls,
        save: File,
        *,
        monsters: Player | None = None,
        dice: DiceOwner | None = None,
        players: bool = False,
        terse: bool = False,
        phrases: File | None = None,
    ) -> Self:
        """Go on with a saved fight. Its `opening` is a recap, with any question that waits."""
        opening.check_switches(monsters, dice)
        file = SaveFile.open(Path(save), to_play=True)
        try:
            contents = file.read()
            header, talk = contents.header, contents.entries[-1].talk
            manner = Manner(header.seed, players, terse, None if phrases is None else Path(phrases))
            sitting = Sitting(manner, replayed(contents, file.path), talk, file, _learned(manner))
            exchange = sitting.exchange()
            with explained(file.path):
                opening.come_back(exchange, header.encounter.title, monsters, dice)
            return cls(sitting, header.encounter.title, sitting.keep(exchange, ""))
        except BaseException:
            file.close()
            raise

    def say(self, line: str, *, doubted: bool = False, rivals: Sequence[str] = ()) -> Reply:
        """One line typed at the prompt. It is saved before this returns.

        A `doubted` line may have been misheard: it is asked about, along with its `rivals`.
        """
        if self._is_closed:
            raise ValueError("this table is closed")
        if pasted := self._sitting.take_paste(line):
            return pasted
        if len(line) > LONGEST_LINE:
            return self._sitting.turn_down(phrase("too_long", limit=LONGEST_LINE))
        text = printable(line).strip()
        # Only a line that is really empty takes a question's first option.
        others = [printable(rival) for rival in rivals if len(rival) <= LONGEST_LINE]
        return self._sitting.say(text or ("…" if line.strip() else ""), others if doubted else None)

    def read(self, line: str, actor: str | None = None, focus: str | None = None) -> Reply:
        """Only interpret. `actor` is who "I" is, and `focus` the creature last spoken of."""
        if len(line) > LONGEST_LINE:
            return Reply(status="unclear", text=phrase("too_long", limit=LONGEST_LINE))
        exchange = self._sitting.exchange()
        try:
            previewing.read_only(exchange, printable(line), actor, focus)
            return exchange.reply()
        except Exception as error:
            bug = bug_report(error, exchange.manner.players)
            return Reply(status="unclear", text=phrase("bug", bug=bug))

    def view(self) -> View:
        """The last committed state."""
        return fight_view(self._title, self._sitting.exchange().secrecy())

    def preview(self, line: str) -> Preview:
        """How `say` would take a line that is still being typed. Empty during `warm_up`."""
        if len(line) > LONGEST_LINE or (self._warming and self._warming.is_alive()):
            return Preview()
        try:
            return previewing.preview(self._sitting.exchange(), printable(line))
        except Exception as error:
            bug_report(error, players=True)
            return Preview()

    def names(self) -> tuple[Name, ...]:
        """This scene's creatures, powers and places, likeliest first, for completion."""
        return prompting.scene_names(self._sitting.exchange())

    def prompt(self) -> Prompt:
        """Who should type next, and the facts for a toolbar."""
        return prompting.prompt_facts(self._sitting.exchange())

    def warm_up(self, *, wait: bool = False) -> None:
        """Start loading the reader in a thread, so that the first line need not wait for it."""
        self._warming = self._warming or start_warming_up(self._sitting.exchange())
        if wait:
            self._warming.join()

    @property
    def seed(self) -> int:
        return self._sitting.manner.seed

    @property
    def save_path(self) -> Path | None:
        return self._sitting.save.path if self._sitting.save else None

    def close(self) -> None:
        """Let go of the save. Every line is in it already."""
        self._is_closed = True
        if self._sitting.save:
            self._sitting.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _learned(manner: Manner) -> dict[str, str]:
    return load_phrases(manner.phrases_file) if manner.phrases_file else {}
