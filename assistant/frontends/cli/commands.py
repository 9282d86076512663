"""The commands and their flags. Each imports its own work, so that the others do not pay for it."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from assistant.errors import BadInputError
from assistant.frontends.cli.speech_options import SpeechOptions

SAMPLE_FIGHT = "farm"

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


Monsters = Literal["dm", "auto"]
Dice = Literal["auto", "own"]
Format = Literal["markdown", "html", "bbcode", "text", "json"]

EncounterName = Annotated[
    str, Argument(metavar="ENCOUNTER", help="An encounter file, or a bundled fight such as farm.")
]
SaveName = Annotated[
    str | None, Argument(metavar="[SAVE]", help="A saved fight: its file, or its name.")
]
Seed = Annotated[
    int | None, Option(metavar="N", help="The same seed and lines give the same fight.")
]
SaveAs = Annotated[Path | None, Option(metavar="FILE", help="Save here, not in the data folder.")]
Party = Annotated[str | None, Option(metavar="SAVE", help="Take the party as that fight left it.")]
AsJson = Annotated[bool, Option("--json", help="Print one reply in JSON for each line of input.")]
WhoPlaysMonsters = Annotated[
    Monsters | None, Option(case_sensitive=False, help="Whether the foes play themselves.")
]
WhoRolls = Annotated[Dice | None, Option(case_sensitive=False, help="own: heroes roll real dice.")]
Players = Annotated[bool, Option("--players", help="Show nothing that players should not know.")]
PlayersOrNot = Annotated[
    bool | None,
    Option(
        "--players/--no-players",
        help="Hide the DM's secrets, or show them. A saved fight resumes as last played.",
    ),
]
Terse = Annotated[bool, Option("--terse", help="Show the numbers without the story.")]
Voice = Annotated[bool, Option("--voice", help="Press Space and speak your line.")]
Speak = Annotated[bool, Option("--speak", help="Read the narration aloud.")]
Audio = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="Take a recording as the next spoken line; may be repeated."),
]
Models = Annotated[Path | None, Option(metavar="FOLDER", help="Keep the speech models here.")]
Output = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")
]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]

FORMAT_OF_ENDING = {
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
    ".bbcode": "bbcode",
    ".json": "json",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"mapless {version('mapless')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def mapless(
    context: typer.Context,
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Run a D&D 4th Edition fight without a map, in plain English.

    With no command, it offers your last unfinished fight, or else starts the sample fight.
    """
    if context.invoked_subcommand is None:
        from assistant.frontends.cli.playing import Launcher

        Launcher().welcome(SAMPLE_FIGHT)


@app.command()
def play(
    encounter: EncounterName = SAMPLE_FIGHT,
    seed: Seed = None,
    save: SaveAs = None,
    party: Party = None,
    as_json: AsJson = False,
    monsters: WhoPlaysMonsters = None,
    dice: WhoRolls = None,
    players: PlayersOrNot = None,
    terse: Terse = False,
    voice: Voice = False,
    speak: Speak = False,
    audio: Audio = None,
    models: Models = None,
) -> None:
    """Start a fight."""
    from assistant.frontends.cli.playing import Launcher

    speech_options = SpeechOptions(voice, speak, audio or (), models)
    launcher = Launcher(as_json, monsters, dice, players, terse, speech_options)
    launcher.play(encounter, seed=seed, save=save, party=party)


@app.command()
def resume(
    save: SaveName = None,
    as_json: AsJson = False,
    monsters: WhoPlaysMonsters = None,
    dice: WhoRolls = None,
    players: PlayersOrNot = None,
    terse: Terse = False,
    voice: Voice = False,
    speak: Speak = False,
    audio: Audio = None,
    models: Models = None,
) -> None:
    """Go on with a saved fight, or pick one from a list."""
    from assistant.frontends.cli.playing import Launcher

    speech_options = SpeechOptions(voice, speak, audio or (), models)
    Launcher(as_json, monsters, dice, players, terse, speech_options).resume(save)


@app.command()
def host(
    fight: Annotated[
        str,
        Argument(metavar="ENCOUNTER|SAVE", help="An encounter to start, or a fight to go on with."),
    ] = SAMPLE_FIGHT,
    bind: Annotated[str | None, Option(metavar="ADDRESS", help="Listen only here.")] = None,
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="0 is any free one.")
    ] = None,
    seed: Seed = None,
    save: SaveAs = None,
    party: Party = None,
    as_json: AsJson = False,
    monsters: WhoPlaysMonsters = None,
    dice: WhoRolls = None,
    players: PlayersOrNot = None,
    terse: Terse = False,
    voice: Voice = False,
    speak: Speak = False,
    audio: Audio = None,
    models: Models = None,
) -> None:
    """Serve a fight to the DM's and the players' browsers."""
    from assistant.frontends.cli.hosting import host_fight
    from assistant.frontends.cli.playing import Launcher

    speech_options = SpeechOptions(voice, speak, audio or (), models)
    launcher = Launcher(as_json, monsters, dice, players, terse, speech_options)
    host_fight(launcher, fight, seed=seed, save=save, party=party, bind=bind, port=port)


@app.command()
def discord() -> None:
    """Run the Discord bot, with the token in MAPLESS_DISCORD_TOKEN."""
    from assistant.frontends.terminal.words import sentence

    if not (token := os.environ.get("MAPLESS_DISCORD_TOKEN", "").strip()):
        raise BadInputError(sentence("no_token"))
    if not find_spec("discord"):
        raise BadInputError(sentence("no_discord"))
    from assistant.frontends.discord.commands import run_bot

    run_bot(token)


@app.command()
def transcript(
    save: SaveName = None,
    form: Annotated[
        Format | None,
        Option("--format", case_sensitive=False, help="Otherwise by the ending of -o, or text."),
    ] = None,
    players: Players = False,
    terse: Terse = False,
    output: Output = None,
    force: Force = False,
) -> None:
    """Print the story of a fight; by default, the last one played."""
    from assistant.content.files import write_file
    from assistant.frontends.cli.playing import saved_fights
    from assistant.frontends.terminal.words import sentence
    from assistant.presentation.transcripts.render import transcript
    from assistant.saves.folder import find_save

    path = saved_fights()[0].path if save is None else find_save(save)
    implied = FORMAT_OF_ENDING.get(output.suffix.lower() if output else "", "text")
    story = transcript(path, form or implied, players=players, terse=terse)
    if output:
        if output.is_file() and (not force or output.samefile(path)):
            raise BadInputError(sentence("is_the_save" if force else "output_exists", file=output))
        write_file(output, story)
    elif sys.stdout.isatty():
        print(story, end="")
    else:
        # A file is UTF-8 whatever the locale, as the HTML page says that it is.
        sys.stdout.buffer.write(story.encode("utf-8", errors="replace"))


@app.command()
def check(encounter: EncounterName) -> None:
    """Validate an encounter; give its XP and what is left to the DM."""
    from assistant.content.appraisal import appraise
    from assistant.content.loading import load_encounter
    from assistant.frontends.terminal.screen import show

    show(appraise(load_encounter(encounter)))


@app.command("import")
def import_(
    files: Annotated[
        list[Path], Argument(metavar="FILE...", help="Files or folders; - is standard input.")
    ],
    as_json: Annotated[bool, Option("--json", help="Print a list of creatures in JSON.")] = False,
    brief: Annotated[bool, Option("--brief", help="Print only a summary of each.")] = False,
    output: Output = None,
    force: Force = False,
    ask: Annotated[bool, Option("--ask", help="Ask now for the cards that are missing.")] = False,
) -> None:
    """Read characters, monsters and power cards.

    They go into your library, and the creatures are printed in the encounter format.
    """
    from assistant.frontends.cli import BAD_INPUT
    from assistant.frontends.cli.importing import import_files

    if not import_files(files, as_json=as_json, brief=brief, output=output, force=force, ask=ask):
        raise typer.Exit(BAD_INPUT)


@app.command()
def new(
    file: Annotated[Path, Argument(metavar="FILE", help="The encounter file to write.")],
    force: Force = False,
    edit: Annotated[bool, Option("--edit", help="Go on from the file as it is.")] = False,
) -> None:
    """Build an encounter by describing it."""
    from assistant.frontends.cli.building import build_file

    build_file(file, force=force, edit=edit)


@app.command()
def schema() -> None:
    """Print the JSON Schema of encounter files, for your editor."""
    from assistant.bundled import bundled

    print(bundled("encounter.schema.json").read_text("utf-8"), end="")
