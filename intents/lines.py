"""All that the dialogue asks of the reader. Importing this loads spaCy."""

import re
from collections.abc import Callable
from dataclasses import replace

from intents import reader
from intents.answering import responses
from intents.answering.roll_answers import read_told
from intents.answering.stock_answers import is_mundane, mentions, stretches
from intents.answering.stray_dice import dice_in
from intents.combining import combined
from intents.readings import Cue, Interpretation, Response
from intents.scene import OpenQuestion, Scene
from intents.trained.model import shipped
from intents.trained.reader import outcomes_of
from intents.trained.verdict import TRUSTED_ANSWER
from intents.wielding import heard_with_weapon
from rules.called_dice import with_dice
from rules.model.actions import Told
from rules.model.fight import Fight
from rules.referee import Referee

__all__ = ["dice_in", "read_answer", "read_line", "read_told"]

_AS_THE_DM = re.compile(r"\W*(dm|gm)(\s*:| here\b| says\b| ruling\b)|\W*as (the )?(dm|gm)\b", re.I)


def read_line(text: str, scene: Scene, actor: str | None, focus: str | None) -> Interpretation:
    """`actor` is who "I" is, and `focus` the creature last spoken of."""

    def in_fight(fight: Fight, words: str, speaker: str) -> Interpretation:
        armed = replace(scene, fight=fight, referee=Referee(fight))
        return reader.interpret(words, armed, actor=speaker, focus=focus)

    heard = heard_with_weapon(scene.fight, text, actor, in_fight)
    if heard is None:
        heard = reader.interpret(text, scene, actor=actor, focus=focus)
        heard = _with_dice(heard, text, scene, actor)
        heard = combined(text, heard, outcomes_of(text, scene, shipped(), actor, focus), scene)
    parts = stretches(text)
    cues: dict[Cue, object] = {
        "instead": mentions(text, "INSTEAD"),
        "sequel": parts and parts[0].link == "sequel",
        "later": mentions(text, "MY_TURN"),
        "dm": _AS_THE_DM.match(text),
    }
    return replace(heard, cues=heard.cues | {cue for cue, is_there in cues.items() if is_there})


def read_answer(
    line: str,
    question: OpenQuestion,
    scene: Scene,
    read: Callable[[str], Interpretation],
    actor: str | None,
) -> Response | None:
    """None if the line is no answer. `read` takes words as a declaration."""
    if response := responses.read_answer(line, question, scene, read):
        return response
    if len(line) > responses.LONGEST_ANSWER or mentions(line, "UNDECIDED") or is_mundane(line):
        return None
    best = outcomes_of(line, replace(scene, question=question), shipped(), actor, None)[:1]
    response = next((one.response for one in best if one.chance >= TRUSTED_ANSWER), None)
    # The model takes almost any number for the roll that is asked for.
    return None if response and response.rolls not in (None, Told()) else response


def _with_dice(heard: Interpretation, text: str, scene: Scene, actor: str | None) -> Interpretation:
    if not (heard.readings and any(map(str.isdigit, text))):
        return heard
    dice = dice_in(text, scene, actor)
    readings = (
        replace(one, actions=with_dice(scene.fight, one.actions, actor, dice.told, dice.faces))
        for one in heard.readings
    )
    return replace(heard, readings=tuple(readings))
