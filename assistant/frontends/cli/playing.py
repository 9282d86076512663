"""`mapless play` and `resume`: open the fight, run it at a prompt or a pipe, and say goodbye."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict

from assistant.content.folders import data_folder, shell_word
from assistant.errors import BadInputError
from assistant.frontends.cli.speech_options import SpeechOptions
from assistant.frontends.terminal.keyboard import Keyboard
from assistant.frontends.terminal.menus import choose
from assistant.frontends.terminal.screen import is_interactive, tell
from assistant.frontends.terminal.words import sentence
from assistant.saves.folder import find_save, new_save_path, saves_folder, short_name
from assistant.saves.reading import Listing, list_saves

if TYPE_CHECKING:
    from assistant.frontends.terminal.type_ahead import Typed
    from assistant.frontends.voice.speech import Speech
    from assistant.table import Table

MOST_LISTED = 20


class _TableOptions(TypedDict):
    monsters: Literal["dm", "auto"] | None
    dice: Literal["auto", "own"] | None
    terse: bool
    phrases: Path | None


@dataclass
class Launcher:
    as_json: bool = False
    monsters: Literal["dm", "auto"] | None = None
    dice: Literal["auto", "own"] | None = None
    players: bool | None = None  # None: a saved fight goes on as it was last played
    terse: bool = False
    speech_options: SpeechOptions = field(default_factory=SpeechOptions)
    keyboard: Keyboard = field(default_factory=Keyboard)
    _reminder: str = field(default="", init=False)

    def welcome(self, sample: str) -> None:
        saves = list_saves(saves_folder())
        last = next((save for save in saves if not save.over), None)
        if last is None:
            return self.play(sample)
        offers = {
            "option_resume": lambda: self.resume(str(last.path)),
            "option_sample": lambda: self.play(sample),
        }
        if len(saves) > 1:
            offers["option_list"] = lambda: self.resume(None)
        when = _when(last.played)
        question = sentence("offer_resume", title=last.title, round=last.round, when=when)
        picked = choose(self.keyboard, question, [sentence(offer) for offer in offers], no=1)
        return None if picked is None else list(offers.values())[picked]()

    def play(
        self, name: str, seed: int | None = None, save: Path | None = None, party: str | None = None
    ) -> None:
        self._run(partial(self.open, name, seed, save, party))

    def resume(self, name: str | None) -> None:
        if path := self._pick_save() if name is None else find_save(name):
            self._run(partial(self.reopen, path))

    def open(
        self, name: str, seed: int | None = None, save: Path | None = None, party: str | None = None
    ) -> "Table":
        from assistant.content.loading import load_encounter
        from assistant.table import Table

        encounter = load_encounter(name)
        self._reminder = _unfinished(encounter.title)
        earlier = None if party is None else find_save(party)
        while True:
            path = save or new_save_path(name)
            try:
                return Table.open(
                    encounter,
                    seed,
                    path,
                    party=earlier,
                    players=bool(self.players),
                    **self._options,
                )
            except BadInputError:
                # Another process may have taken that name a moment ago.
                if save or new_save_path(name) == path:
                    raise

    def reopen(self, path: Path) -> "Table":
        from assistant.table import Table

        return Table.resume(path, players=self.players, **self._options)

    def _pick_save(self) -> Path | None:
        saves = saved_fights()
        # Enter, and a program that cannot be asked, get the last unfinished fight.
        first = next((save for save in saves if not save.over), saves[0])
        if self.as_json or len(saves) == 1:
            return first.path
        listed = [first, *(save for save in saves if save is not first)][:MOST_LISTED]
        if older := len(saves) - len(listed):
            tell(sentence("older_fights", count=older, folder=saves_folder()))
        picked = choose(self.keyboard, sentence("which_fight"), list(map(_describe, listed)))
        return None if picked is None else listed[picked].path

    @property
    def has_prompt(self) -> bool:
        return is_interactive() and not self.as_json

    @property
    def _options(self) -> _TableOptions:
        return _TableOptions(
            monsters=self.monsters,
            dice=self.dice,
            terse=self.terse,
            # A script must play the same whatever this table has taught the reader.
            phrases=data_folder() / "phrases.yaml" if self.has_prompt else None,
        )

    def sit_at(
        self,
        table: "Table",
        speech: "Speech | None",
        goodbye: Callable[[], str],
        ahead: "Typed | None" = None,
    ) -> None:
        """Plays at the prompt or from the pipe, until its user leaves or the table closes."""
        from assistant.frontends.terminal.piped import play_as_json, play_as_text

        if self.has_prompt:
            from assistant.frontends.terminal.interactive import play_at_prompt

            play_at_prompt(table, ahead, speech)
        elif self.as_json:
            play_as_json(table, self.keyboard, goodbye, speech)
        else:
            play_as_text(table, self.keyboard, speech)

    def _run(self, open_table: Callable[[], "Table"]) -> None:
        """The rules are imported by `open_table`, so that a prompt can be up before them."""
        with self.speech_options.speech(has_prompt=self.has_prompt) as speech:
            if self.has_prompt:
                from assistant.frontends.terminal.type_ahead import type_ahead_of

                table, ahead = type_ahead_of(open_table)
            else:
                table, ahead = open_table(), None
            with table:
                self._remind()
                self.sit_at(table, speech, partial(farewell, table), ahead)
                if not self.as_json:
                    print(farewell(table))

    def _remind(self) -> None:
        if self._reminder and self.has_prompt:
            tell(self._reminder, "echo")
        elif self._reminder and not self.as_json:
            print(self._reminder, file=sys.stderr)


def farewell(table: "Table") -> str:
    """It is printed unwrapped, so that its command can be copied."""
    save = shell_word(short_name(table.save_path or Path()))
    farewells = ("farewell_over", "next_fight") if table.prompt().over else ("farewell",)
    return "\n".join(sentence(one, save=save, seed=table.seed) for one in farewells)


def saved_fights() -> list[Listing]:
    """Last played first, and at least one."""
    if found := list_saves(saves_folder()):
        return found
    raise BadInputError(sentence("no_saves", folder=saves_folder()))


def _unfinished(title: str) -> str:
    """A reminder of the last fight of that title, if it was left before its end."""
    last = next((save for save in list_saves(saves_folder()) if save.title == title), None)
    if last is None or last.over:
        return ""
    save, when = shell_word(short_name(last.path)), _when(last.played)
    return sentence("unfinished_too", title=title, round=last.round, when=when, save=save)


def _describe(listing: Listing) -> str:
    return sentence(
        "saved_fight",
        title=listing.title,
        state=sentence("finished") if listing.over else sentence("round", round=listing.round),
        when=_when(listing.played),
        name=listing.path.stem,
    )


def _when(played: datetime) -> str:
    days = (datetime.now().astimezone().date() - played.date()).days
    if days in (0, 1):
        return sentence("yesterday" if days else "today", time=f"{played:%H:%M}")
    return f"{played.day} {played:%B %Y}"
