"""Loads the tables of sentences and judges replies by them. The notation is in their README."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from assistant import Table

FOLDER = Path(__file__).parent
MOST_OPTIONS = 4  # nobody reads further down a menu in the middle of a fight
UNORDERED = {"targets", "from", "to"}
ACTION = re.compile(
    r"(?:(?P<actor>[^:(]+): )?(?P<head>[^(]+?)(?: on (?P<targets>[^(]+))?(?: \((?P<fields>.*)\))?"
)


@dataclass(frozen=True)
class Setting:
    scene: str = "tollbridge"
    actor: str | None = None
    focus: str | None = None
    phrases: str | None = None
    after: tuple[str, ...] = ()

    def open(self):
        phrases = self.phrases and FOLDER / self.phrases
        table = Table.open(FOLDER / f"{self.scene}.yaml", seed=1, phrases=phrases)
        for line in self.after:
            reply = table.say(line)
            assert reply.status == "done", f"{line}: {reply.text}"
        return table


@dataclass(frozen=True)
class Row:
    kind: str
    setting: Setting
    sentence: str
    wanted: str


def load(path):
    setting = Setting()
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("[") and " → " not in line:
            setting = Setting(**pairs(line.strip("[]")))
        elif line.startswith("> "):
            setting = replace(setting, after=(*setting.after, line.removeprefix("> ")))
        elif line and not line.startswith("#"):
            sentence, wanted = line.split(" → ")
            yield Row(path.stem, setting, sentence.strip(), wanted)


def pairs(text):
    return dict(pair.split("=") for pair in text.split(", ") if pair)


def is_read_as(wanted, reply, actor):
    """Whether a reply, as JSON, is one of the outcomes that a row allows."""
    return any(is_outcome(one, reply, actor) for one in wanted.split(" OR "))


def is_outcome(wanted, reply, actor):
    status = reply["status"]
    options = reply["question"]["options"][:MOST_OPTIONS] if status == "ask" else []
    offered = [option["actions"] for option in options]
    match wanted.split(" ", 1):
        case ["TALK"]:
            return status == "chat"
        case ["NOTHING"]:
            return status != "ask" and all(one["do"] == "query" for one in reply["actions"])
        case ["DOUBT"]:
            return status in ("ask", "unclear")
        case ["ASK", readings]:
            return all(
                any(is_reading(reading, actions, actor) for actions in offered)
                for reading in readings.split(" | ")
            )
        case ["MAYBE", reading]:
            actions = offered[0] if offered else reply["actions"]
            return status in ("done", "ask") and is_reading(reading, actions, actor)
    return status == "done" and is_reading(wanted, reply["actions"], actor)


def is_reading(wanted, actions, actor):
    steps = [parse_action(step, actor) for step in wanted.split("; ")]
    return len(steps) == len(actions) and all(
        values_at(action, field) == (value.split(" & ") if value else [])
        or (field in UNORDERED and sorted(values_at(action, field)) == sorted(value.split(" & ")))
        for step, action in zip(steps, actions, strict=True)
        for field, value in step.items()
    )


def parse_action(text, actor):
    parts = ACTION.fullmatch(text)
    head = parts["head"]
    fields = {"do": head} if head.islower() else {"do": "use", "power": head}
    if actor := parts["actor"] or actor:
        fields["actor"] = actor
    if parts["targets"]:
        fields["targets"] = parts["targets"]
    return fields | pairs(parts["fields"] or "")


def values_at(value, path):
    """The values at a dotted path, such as `told.d20s.number`, as the tables write them."""
    if value is None:
        return []
    if isinstance(value, list):
        return [found for item in value for found in values_at(item, path)]
    if not path:
        return [str(value)]
    field, _, rest = path.partition(".")
    return values_at(value.get(field), rest)


ROWS = [row for path in sorted(FOLDER.glob("sentences/*.txt")) for row in load(path)]
