"""Finds the real dice of a line that its reading has no place for, so that none is lost."""

from dataclasses import dataclass

from intents.gathering.fragments import is_dice_talk
from intents.grounding import dice
from intents.parsing.parts import MEANT, tagged
from intents.pipeline import parse
from intents.scene import Scene
from rules.model.actions import Told


@dataclass(frozen=True)
class LineDice:
    told: Told | None = None  # from every clause that holds nothing but dice
    faces: tuple[int, ...] = ()  # what damage or healing dice show, with no bonus yet


def dice_in(text: str, scene: Scene, actor: str | None) -> LineDice:
    line = parse(text, scene, actor)
    spoken = [
        piece
        for clause in line.clauses
        if clause.core and is_dice_talk(clause) and clause.mood in (*MEANT, "memory", "aside")
        if not clause.has("UNTIL", "LATER", "HP")
        for piece in clause.core
    ]
    # A bare number that starts the line is more likely an option's, or a creature's.
    called = [one for one in dice.called_in(spoken) if one.piece.start or one.kind != "unsure"]
    everywhere = dice.called_in(line.pieces if tagged(line.pieces, "FACES") else spoken)
    faces = tuple(one.number for one in everywhere if one.kind == "faces")
    return LineDice(dice.as_told(called, []), faces)
