"""Lines from `templates.txt`, so that every verb, field and selector is met in many scenes."""

import re
from collections.abc import Iterator
from random import Random

from training.notation import Line, read_lines
from training.scenes import Json
from training.slots import EchoFiller, Filler, Said, UnfitError, pools

SCENES = range(1000, 1120)
SHARES = {
    "turn": 11, "echo": 11, "rulings": 4, "improvised": 4, "replies": 7, "alone": 2,
    "queries": 1, "talk": 1,
}  # fmt: skip
TURNS = "a a a a m n ma ma ma am am na na an nma man mac apa apa ac nam mnac nac".split()
DEEDS = {"a": "attacks", "m": "moves", "n": "minors", "c": "closers", "p": "points"}
HEADS = {"a": ["Standard", "Std"], "m": ["Move"], "n": ["Minor"], "p": ["Free"], "c": ["Free"]}
JOINS = (", ", ", then ", " then ", " and ", ". ", "; ", " + ", ", and then ", " → ", " / ")


class Maker:
    """Makes the rows of one line, in the notation."""

    def __init__(self, filler: Filler) -> None:
        self.filler, self.random, self.speaker = filler, filler.random, filler.doer
        self.last_foe: Said | None = None

    def rows(self, pool: str) -> list[str]:
        if pool == "replies":
            said = self.conversation()
        else:
            makers = {"turn": self.turn, "echo": self.echo, "rulings": self.rulings}
            said = [" => ".join(makers[pool]() if pool in makers else self.one_of(pool))]
        speaker = self.speaker["handle"]
        if "count" in self.speaker:
            speaker += str(self.random.randint(1, self.speaker["count"]))
        return [f"# {self.filler.scene}", f"@{speaker}", *said]

    def one_of(self, pool: str) -> Said:
        filler = self.filler
        filler.slots = {}
        if self.last_foe and filler.chance(0.6):
            words, label = self.last_foe
            pronouns = [] if isinstance(filler, EchoFiller) else ["it", "him"]
            filler.slots["foe"] = self.random.choice([words, words, *pronouns]), label
        text, label = filler.fill(self.random.choice(pools()[pool]))
        if (foe := filler.slots.get("foe")) and foe[1].isalnum() and not self.last_foe:
            self.last_foe = foe if "foe2" not in filler.slots else None
        return " ".join(text.split()), label

    def conversation(self) -> list[str]:
        rows = []
        for part in self.random.choice(pools()["replies"]).split(" // "):
            is_question = part.startswith("? ")
            text, label = self.filler.fill(f" => {part}" if is_question else part)
            rows.append(label if is_question else f"{' '.join(text.split())} => {label}")
        return rows

    def rulings(self) -> Said:
        parts = [self.one_of("rulings") for _ in range(1 + self.filler.chance(0.2))]
        return _joined(parts, self.random.choice(JOINS[:6]))

    def turn(self) -> Said:
        pick, filler = self.random.choice, self.filler
        order = pick(TURNS)
        parts = [self.one_of(DEEDS[letter]) for letter in order]
        texts = [text.removeprefix("I ") for text, _ in parts]
        label = _joined(parts, "")[1]
        if order == "ma" and filler.chance(0.25):
            (move, _), (deed, _) = parts
            text = pick(
                [f"{deed}, but first {move}", f"before {deed}, {move}", f"{deed} after {move}"]
            )
        elif filler.chance(0.2):
            rows = [f"{pick(HEADS[c])}: {text}" for c, text in zip(order, texts, strict=True)]
            text = pick([" \\n ", " / ", ". "]).join(rows)
        else:
            text = parts[0][0] + "".join(pick(JOINS) + text for text in texts[1:])
        is_monster = filler.doer["side"] == "foes"
        if re.search(r"\b(me|my|I'\w+)\b", text) or not filler.chance(0.6 if is_monster else 0.3):
            return text, label
        name, handle, is_squad = self.named()
        gap = " " if text[:2] == "I " and filler.chance(0.8) else pick([": ", ": ", " "])
        is_as_said = is_squad or gap == ": "
        text = re.sub(r"\bI (\w+)", r"\1" if is_as_said else r"\1s", f"{name}{gap}{text}")
        if not (is_squad and filler.chance(0.6)):
            self.speaker = pick(filler.entries)
        return text, _by(handle, label)

    def named(self) -> tuple[str, str, bool]:
        """The doer's words and handle, and whether they are several."""
        doer = self.filler.doer
        is_squad = "count" in doer and self.filler.chance(0.6)
        return *(self.filler.several(doer) if is_squad else self.filler.single(doer)), is_squad

    def echo(self) -> Said:
        """Deeds, rulings, or both."""
        order = self.random.choice("d d d d d d d r r r r r r r r r q q q q dd dr rd".split())
        is_named = order == "dd" or (order == "d" and "count" in self.speaker)
        if self.filler.chance(0.3):
            is_named, self.speaker = True, self.random.choice(self.filler.entries)
        clauses = []
        for letter in order:
            pool = {"d": "echoed deeds", "r": "echoed rulings", "q": "echoed queries"}[letter]
            count = self.random.choice(
                {"d": (1, 1, 1, 2, 2, 3), "r": (1,) * 7 + (2,)}.get(letter, [1])
            )
            text, label = _joined([self.one_of(pool) for _ in range(count)], " → ")
            if is_named and letter != "r":
                name, handle, _ = self.named()
                text, label = f"{name}: {text}", _by(handle, label)
            clauses.append((text, label))
            if is_named:
                self.filler.doer, self.last_foe = self._another(), None
        return _joined(clauses, "; ")

    def _another(self) -> Json:
        doer = self.filler.doer
        return self.filler.one([entry for entry in self.filler.entries if entry is not doer])


def _joined(parts: list[Said], join: str) -> Said:
    return join.join(text for text, _ in parts), "; ".join(label for _, label in parts)


def _by(handle: str, label: str) -> str:
    return "; ".join(f"{handle}: {step}" for step in label.split("; "))


def rows_of(pool: str, random: Random, scene: str | None = None) -> list[str]:
    """In that scene, or in any."""
    filler = EchoFiller if pool.startswith("echo") else Filler
    while True:
        try:
            return Maker(filler(scene or f"s{random.choice(SCENES)}", random)).rows(pool)
        except UnfitError:
            continue


def generated(
    count: int, random: Random, pool: str | None = None, scene: str | None = None
) -> Iterator[Line]:
    """Of a conversation, the last line."""
    while count > 0:
        chosen = pool or random.choices(list(SHARES), list(SHARES.values()))[0]
        *earlier, last = read_lines(rows_of(chosen, random, scene))
        if isinstance(last, Line) and all(isinstance(line, Line) for line in earlier):
            count -= 1
            yield last
