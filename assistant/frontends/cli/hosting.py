"""`mapless host`: serve a fight, with the terminal as one more seat of the DM's."""

import json
import sys
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from threading import Event

import segno

from assistant.content.folders import shell_word
from assistant.content.loading import bundled_encounters, find_encounter
from assistant.errors import BadInputError
from assistant.frontends.cli.playing import Launcher
from assistant.frontends.terminal.screen import is_terminal
from assistant.frontends.terminal.words import sentence
from assistant.frontends.web.host import Host
from assistant.frontends.web.keys import Keys
from assistant.frontends.web.server import Links, serving
from assistant.saves.folder import find_save, short_name
from assistant.saves.savefile import is_a_save
from assistant.table import Table


def host_fight(
    launcher: Launcher,
    name: str,
    *,
    seed: int | None,
    save: Path | None,
    party: str | None,
    bind: str | None,
    port: int | None,
) -> None:
    def open_next(encounter: str, last: Path) -> Table:
        return launcher.open(encounter, party=str(last))

    if is_a_save(earlier := find_save(name)):
        if seed is not None or save or party:
            raise BadInputError(sentence("flags_of_a_new_fight", save=name))
        host = Host(launcher.reopen(earlier), open_next)
    else:
        host = Host(launcher.open(name, seed, save, party), open_next)
        host.keys = Keys()  # an earlier fight may have had this save's name
        if name not in bundled_encounters():
            host.keys = Keys(folder=find_encounter(name).parent.absolute())
    try:
        with serving(host, bind, port) as links, suppress(KeyboardInterrupt):
            _announce(links, as_json=launcher.as_json)
            _sit(launcher, host)
    finally:
        host.table.close()
    if not launcher.as_json:
        print(_how_to_come_back(host))


def _announce(links: Links, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(asdict(links)), flush=True)
        return
    print(
        sentence("dm_link", link=links.dm), sentence("players_link", link=links.players), sep="\n"
    )
    if is_terminal():
        segno.make(links.players, error="l").terminal(compact=True, border=2)
    print(sentence("trusted_network"), flush=True)


def _sit(launcher: Launcher, host: Host) -> None:
    """Follows the host from fight to fight, until the DM leaves. A pipe's end is no leaving."""
    with launcher.speech_options.speech(has_prompt=launcher.has_prompt) as speech:
        while True:
            table = host.table
            launcher.sit_at(table, speech, partial(_how_to_come_back, host))
            if launcher.keyboard.is_at_end:
                sys.stdout.flush()
                Event().wait()
            if host.table is table:
                return


def _how_to_come_back(host: Host) -> str:
    return sentence("farewell_host", save=shell_word(short_name(host.save)))
