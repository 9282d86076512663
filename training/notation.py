"""Reads conversations written in the notation of NOTATION.md, and checks each against its scene."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from intents.steps import FILTERS, GROUPS, KEYS, QUESTIONS, TOPICS, VERBS, Pick, Step, Value
from intents.words import words_of
from training.scenes import Json, encounter_of

GAITS = ("shift", "run", "crawl", "teleport", "fly")
RESERVED = {"me", *GROUPS, *VERBS, *(word for takes in VERBS.values() for word in takes)}


class LabelError(ValueError):
    pass


@dataclass
class Roll:
    """The handles by which labels name a scene's creatures, and each one's powers."""

    creatures: dict[str, str] = field(default_factory=dict)
    kinds: dict[str, str] = field(default_factory=dict)  # to the first of the kind
    powers: dict[str, list[str]] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)  # one for each entry of the encounter
    bands: int = 0


def roll_of(encounter: Json) -> Roll:
    bands = encounter.get("bands") or []
    roll = Roll(bands=bands if isinstance(bands, int) else len(bands))
    stems: dict[str, str] = {}
    for entry in encounter["creatures"]:
        stem, own = re.fullmatch(r"(.*?)(?: (\d+))?", entry["name"]).groups("")
        parts = re.findall("[a-z]+", entry["name"].lower())
        is_hero = entry["side"] == "party" and "owner" not in entry and len(parts) > 1
        handle = parts[0] if is_hero and len(parts[-1]) > 8 else parts[-1]
        while handle in RESERVED or handle in roll.handles:
            handle = parts[0][0] + handle
        is_counted_on = stem in stems
        handle = stems.setdefault(stem, handle)
        roll.handles.append(handle)
        first = 1 + is_counted_on * sum(name.startswith(stem) for name in roll.powers)
        numbers = [str(first + n) for n in range(entry["count"])] if "count" in entry else [own]
        for number in numbers:
            name = f"{stem} {number}".strip()
            roll.creatures[handle + number] = name
            roll.kinds.setdefault(handle, name)
            roll.powers[name] = [power["name"] for power in entry.get("powers", [])]
    return roll


@cache
def scene_roll(scene: str) -> Roll:
    if scene == "prep":
        return Roll()
    try:
        return roll_of(encounter_of(scene))
    except FileNotFoundError:
        raise LabelError(f"no scene {scene}") from None


def squeezed(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())


@dataclass(frozen=True)
class Asked:
    """The question that waits."""

    kind: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Line:
    scene: str
    actor: str | None
    text: str
    readings: tuple[tuple[Step, ...], ...]  # several: it must ask. No steps: talk.
    asked: Asked | None = None
    before: "Line | None" = None
    focus: str | None = None  # spoken of before the conversation began


@dataclass
class Label:
    """Reads the label of one line."""

    roll: Roll
    actor: str | None
    text: str

    def readings(self, label: str) -> tuple[tuple[Step, ...], ...]:
        if label == "-":
            return ((),)
        if label == "?":
            return ((Step("unclear"),),)
        if either := re.search(r"(?<![^ =])[\w*?.:]+(?:\|[\w*?.:]+)+", label):
            head, tail = label[: either.start()], label[either.end() :]
            return sum((self.readings(head + one + tail) for one in either[0].split("|")), ())
        return tuple(
            tuple(self.step(step) for step in re.findall(r'(?:"[^"]*"|[^;])+', reading))
            for reading in label.split(" || ")
        )

    def step(self, text: str) -> Step:
        items: list[str] = re.findall(r'(?:"[^"]*"|\S)+', text)
        parts: list[tuple[str, Value]] = []
        doer = self.actor
        if items and items[0].endswith(":"):
            actors = [self.pick(one) for one in items.pop(0)[:-1].split(",")]
            parts += [("actor", actor) for actor in actors]
            doer = actors[0].base
        if not items:
            raise LabelError("an empty step")
        verb = "use" if items[0][0].isupper() else "move" if items[0] in GAITS else items.pop(0)
        verb = "use" if verb == "attack" else verb
        if verb not in VERBS:
            raise LabelError(f"no verb {verb}")
        for item in items:
            for key, value in self.parts(verb, item, doer):
                if key not in VERBS[verb] and not (verb == "fix" and key == "actor"):
                    takes = " ".join(sorted(VERBS[verb]))[:300]
                    raise LabelError(f"{verb} takes no {key} ({item}); it takes {takes}")
                parts.append((key, value))
        step = Step(verb, tuple(parts))
        if verb == "q" and len(TOPICS.intersection(step.flags)) != 1:
            raise LabelError("q needs exactly one topic")
        return step

    def parts(self, verb: str, item: str, doer: str | None) -> list[tuple[str, Value]]:
        key, equals, value = item.partition("=")
        if not equals or item.startswith('"'):
            if item in VERBS[verb]:
                return [(item, None)]
            key, value = self.bare_key(verb, item), item
        if key not in KEYS:
            raise LabelError(f"no key {key}")
        match KEYS[key]:
            case "creatures":
                return [(key, self.pick(one)) for one in value.split(",")]
            case "power":
                return [(key, self.power(value, doer))]
            case "band":
                return [(key, self.band(value))]
            case "number":
                sign: list[tuple[str, Value]] = [("minus", None)] if value[:1] == "-" else []
                return sign + [(key, self.number(one)) for one in value.split(",")]
            case "dice":
                said = [word.text for word in words_of(self.text) if word.is_dice]
                found = [dice for dice in said if value in (dice, "1" + dice)]
                if not found:
                    raise LabelError(f"the line has no dice {value}")
                return [(key, found[0])]
        if not value.strip('" ') or value.strip('"').lower() not in self.text.lower():
            raise LabelError(f"{value} is not copied from the line")
        return [(key, value.strip('"'))]

    def bare_key(self, verb: str, item: str) -> str:
        for pattern, key in (
            ('".*', "text"), (r"b\d+", "place"), (r"\d*d\d+([+-]\d+)?", "dice"),
            (r"[+-]?\d+", "amount"), ("[A-Z].*", "power"),
        ):  # fmt: skip
            if re.fullmatch(pattern, item):
                return key
        if item in RESERVED - {"me", *GROUPS}:
            return item  # a flag of some other verb
        return "to" if verb == "move" else "who"

    def number(self, text: str) -> int:
        if not re.fullmatch(r"[+-]?\d+", text):
            raise LabelError(f"{text} is no number")
        value = abs(int(text))
        if value != 1 and value not in [word.number for word in words_of(self.text)]:
            raise LabelError(f"the line does not say {value}: label only numbers that are said")
        return value

    def band(self, text: str) -> int:
        number = text.removeprefix("b")
        if not number.isdigit() or not 1 <= int(number) <= self.roll.bands:
            raise LabelError(f"no band {text}")
        return int(number)

    def power(self, text: str, doer: str | None) -> str:
        everyone = [name for powers in self.roll.powers.values() for name in powers]
        for names in (self.roll.powers.get(doer or "", []), everyone):
            found = {name for name in names if squeezed(name) == squeezed(text)}
            found = found or {name for name in names if squeezed(name).startswith(squeezed(text))}
            if len(found) > 1:
                raise LabelError(f"{text} may be {' or '.join(sorted(found))}")
            if found:
                return found.pop()
        raise LabelError(f"no power {text}")

    def creature(self, handle: str) -> str:
        if handle != "me" and handle not in self.roll.creatures:
            hint = f": write {handle}1, {handle}? or {handle}*"
            raise LabelError(f"no creature or flag {handle}{hint * (handle in self.roll.kinds)}")
        return self.roll.creatures.get(handle, handle)

    def pick(self, text: str) -> Pick:
        base, *rest = text.split(".")
        quantity = base[-1] if base[-1:] in ("*", "?") else ""
        base = base.rstrip("*?")
        if rest and not quantity and (base in GROUPS or base not in self.roll.creatures):
            quantity = "?"
        filters: list[tuple[str, str | int | None]] = []
        for name, _, value in (one.partition(":") for one in rest):
            if name not in FILTERS or bool(value) != bool(FILTERS[name]):
                raise LabelError(f"no filter .{name}{':' * bool(value)}{value}")
            read = {"creatures": self.creature, "band": self.band, "number": self.number}
            filters.append((name, read[FILTERS[name] or ""](value) if value else None))
        if quantity and base in GROUPS:
            return Pick(base, quantity, tuple(filters))
        if quantity and base in self.roll.kinds and base not in self.roll.creatures:
            return Pick(self.roll.kinds[base], quantity, tuple(filters))
        return Pick(self.creature(base))

    def question(self, text: str) -> Asked:
        kind, *items = text.split() or [""]
        if kind not in QUESTIONS:
            raise LabelError(f"no question {kind}; there are {' '.join(QUESTIONS)}")
        if kind == "target":
            return Asked(kind, tuple(map(self.creature, items)))
        if kind in ("power", "offer"):
            return Asked(kind, tuple(self.power(item, self.actor) for item in items))
        return Asked(kind, tuple(items))


def read_lines(rows: Iterable[str]) -> Iterator[Line | tuple[int, str]]:
    """Each line, or the number of a faulty row with its fault."""
    scene, actor, focus, asked, before = "", None, None, None, None
    for number, row in enumerate(map(str.strip, rows), 1):
        try:
            if not row:
                asked = before = None
            elif row.startswith("# ") and "=>" not in row:
                scene, actor, asked, before = row.split()[1], None, None, None
                scene_roll(scene)
            elif row.startswith("@") and "=>" not in row:
                actor = None
                names = map(Label(scene_roll(scene), None, "").creature, row[1:].split())
                actor, focus = [*names, None, None][:2]
            elif row.startswith("? ") and "=>" not in row:
                asked = Label(scene_roll(scene), actor, "").question(row[2:])
            else:
                text, arrow, label = (part.strip() for part in row.rpartition("=>"))
                if not (arrow and text and label) or (actor is None and scene != "prep"):
                    raise LabelError("want TEXT => LABEL, after a # scene and an @ creature")
                text = text.replace(" \\n ", "\n").replace("\\n", "\n")
                waiting, asked = asked, None
                readings = Label(scene_roll(scene), actor, text).readings(label)
                before = Line(scene, actor, text, readings, waiting, before, focus)
                yield before
        except LabelError as error:
            yield number, str(error)


def written(folder: Path) -> list[Line]:
    """The sound lines of every file in a folder."""
    files = sorted(filter(Path.exists, folder.glob("*.txt")))
    return [line for file in files for line in _sound_lines(file, file.stat().st_size)]


@cache
def _sound_lines(file: Path, _size: int) -> list[Line]:
    rows = file.read_text("utf-8").splitlines()
    return [line for line in read_lines(rows) if isinstance(line, Line)]
