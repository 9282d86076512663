"""Loads labelled lines, and tells whether a reading is the labelled one. See README.md."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.content.loading import load_encounter
from assistant.dialogue import opening
from assistant.dialogue.transaction import Settings
from intents.scene import Scene
from rules.model.actions import Actions
from rules.referee import Referee

HERE = Path(__file__).parent
CLOSES_IN = {"use", "charge", "grab", "bull_rush", "coup_de_grace"}
OWN_DEEDS = CLOSES_IN | {"move", "stand", "second_wind", "total_defense", "take_cover", "check"}


@dataclass(frozen=True)
class Case:
    name: str
    text: str
    scene_file: Path
    actor: str
    focus: str | None
    kind: str  # declaration, chat or ask
    labels: list[list[dict]]
    tags: list[str]

    @property
    def scene(self) -> Scene:
        return _scene(self.scene_file)

    @property
    def is_talk(self) -> bool:
        """Nothing is declared, though the fight may be asked about."""
        return self.kind == "chat" or (bool(self.labels) and self.labels[0][0]["do"] == "query")

    def is_read_by(self, actions: Actions) -> bool:
        read = [one.but(actor=one.actor or self.actor).model_dump(mode="json") for one in actions]
        return any(
            _is_alike(label, read) or _is_alike(self._direct(label), self._direct(read))
            for label in self.labels
        )

    def _direct(self, actions: list[dict]) -> list[dict]:
        """Walking up to the target of a melee attack goes without saying."""
        return [
            action
            for action, following in zip(actions, [*actions[1:], None], strict=False)
            if not (following and _is_a_walk(action) and self._is_melee_on(following, action))
        ]

    def _is_melee_on(self, attack: dict, walk: dict) -> bool:
        sheet = self.scene.fight.sheets[attack.get("actor") or self.actor]
        power = sheet.power(attack.get("power") or "")
        if attack["do"] not in CLOSES_IN or (power and "melee" not in (power.range or "melee")):
            return False
        return not attack.get("targets") or set(walk.get("to") or ()) <= set(attack["targets"])


def load(*files: Path) -> list[Case]:
    return [
        _case(json.loads(line), file.parent / "scenes")
        for file in files
        for line in file.read_text("utf-8").splitlines()
        if line.strip()
    ]


def _case(row: dict, scenes: Path) -> Case:
    expect, tags = row["expect"], row.get("tags", [])
    labels = ([] if isinstance(expect, str) else [expect]) + (row.get("also") or [])
    if "dm" not in tags:
        labels = [
            [{"actor": row["actor"]} | one if one["do"] in OWN_DEEDS else one for one in label]
            for label in labels
        ]
    kind = expect if isinstance(expect, str) else "declaration"
    scene = scenes / f"{row['scene']}.yaml"
    return Case(row["id"], row["text"], scene, row["actor"], row.get("focus"), kind, labels, tags)


@cache
def _scene(file: Path) -> Scene:
    manner = Settings(seed=1)
    fight = opening.begin(load_encounter(file), manner).fight
    return Scene(fight, Referee(fight))


def _is_a_walk(action: dict) -> bool:
    is_plain = action["do"] == "move" and action.get("how", "walk") in ("walk", "run")
    return is_plain and not action.get("from") and not action.get("band")


def _is_alike(label: list[dict], read: list[dict]) -> bool:
    if all("actor" in one for one in label):
        label, read = (sorted(side, key=lambda one: one["actor"]) for side in (label, read))
    return len(label) == len(read) and all(map(_holds, label, read))


def _holds(wanted: object, got: object) -> bool:
    """Only the fields that the label names count, and the order of creatures does not."""
    match wanted:
        case dict():
            return isinstance(got, dict) and all(
                _holds(wanted[key], got.get(key)) for key in wanted
            )
        case list():
            return isinstance(got, list) and sorted(map(str, wanted)) == sorted(map(str, got))
    return str(wanted).casefold() == str(got).casefold()
