"""All that the dialogue asks of the reader. Importing this loads spaCy."""

import re
from dataclasses import replace
from typing import Literal

from intents import reader
from intents.answering.responses import read_answer
from intents.answering.roll_answers import read_told
from intents.answering.stock_answers import mentions, stretches
from intents.answering.stray_dice import dice_in
from intents.readings import Interpretation
from intents.scene import Scene
from intents.wielding import heard_with_weapon
from rules.called_dice import with_dice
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
        heard = _with_dice(
            reader.interpret(text, scene, actor=actor, focus=focus), text, scene, actor
        )
    parts = stretches(text)
    cues: dict[Literal["instead", "sequel", "later", "dm"], object] = {
        "instead": mentions(text, "INSTEAD"),
        "sequel": parts and parts[0].link == "sequel",
        "later": mentions(text, "MY_TURN"),
        "dm": _AS_THE_DM.match(text),
    }
    return replace(heard, cues=frozenset(cue for cue, is_there in cues.items() if is_there))


def _with_dice(heard: Interpretation, text: str, scene: Scene, actor: str | None) -> Interpretation:
    if not (heard.readings and any(map(str.isdigit, text))):
        return heard
    dice = dice_in(text, scene, actor)
    readings = (
        replace(one, actions=with_dice(scene.fight, one.actions, actor, dice.told, dice.faces))
        for one in heard.readings
    )
    return replace(heard, readings=tuple(readings))
