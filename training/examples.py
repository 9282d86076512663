"""Turns a labelled line into what the network is shown, and the tokens that it should write."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from random import Random

import numpy as np

from intents.cast import Cast
from intents.drafts import (
    END,
    ME,
    MOST_TOKENS,
    ONE,
    SYMBOL_AT,
    THROUGH,
    Choices,
    StepsDraft,
    Token,
)
from intents.lexicon import Lexicon
from intents.mentions import (
    INITIALS,
    NAME,
    OTHER_NAME,
    Context,
    Mentions,
    Said,
    find_mentions,
)
from intents.steps import FILTERS, GROUPS, KEYS, TOPICS, Pick, Step, Value
from rules.model.sheet import Defenses, Power, Sheet
from training.notation import Line, scene_roll
from training.scenes import Json, encounter_of
from training.variations import forgetful, renamed

ORDER = {
    key: at
    for at, key in enumerate(["actor", "power", *(k for k in KEYS if k not in ("actor", "power"))])
}
DEFENSES = Defenses(ac=1, fortitude=1, reflex=1, will=1)


class UnspeakableError(ValueError):
    """The label needs something that the model is not shown."""


@cache
def cast_of(scene: str, lexicon: Lexicon) -> Cast:
    if scene == "prep":
        return Cast([], ["here"], lexicon)
    encounter = encounter_of(scene)
    entries = {entry["name"]: entry for entry in encounter["creatures"]}
    sheets = [
        _sheet(name, entries.get(name) or entries[name.rpartition(" ")[0]])
        for name in scene_roll(scene).powers
    ]
    bands = encounter.get("bands") or []
    names = (
        [""] * bands
        if isinstance(bands, int)
        else [b if isinstance(b, str) else b.get("name", "") for b in bands]
    )
    return Cast(sheets, names, lexicon)


def _sheet(name: str, entry: Json) -> Sheet:
    told = {
        key: entry[key]
        for key in ("side", "aliases", "pronouns", "role", "rank", "size")
        if key in entry
    }
    if told.get("role") in ("minion", "elite", "solo"):
        told["rank"] = told.pop("role")
    fields = "name aliases action range keywords weapon basic attack hit effect".split()
    powers = [
        Power(
            usage=card.get("usage", "at-will").split()[0],
            **{key: card[key] for key in fields if key in card},
        )
        for card in entry.get("powers", [])
    ]
    return Sheet(name=name, kind=name, max_hp=1, defenses=DEFENSES, powers=tuple(powers), **told)


def _said(line: Line) -> Said:
    steps = line.readings[0]
    actors, creatures = [], []
    for step in steps:
        picks = [(key, v.base) for key, v in step.parts if isinstance(v, Pick)]
        actors += [name for key, name in picks if key == "actor"] or [line.actor or ""]
        creatures += [name for key, name in picks if key != "actor" and name not in (*GROUPS, "me")]
    return Said(
        tuple(step.verb for step in steps),
        next((flag for s in steps if s.verb == "q" for flag in s.flags if flag in TOPICS), None),
        tuple(actors),
        tuple(creatures),
        tuple(str(power) for step in steps for power in step.all("power")),
        tuple(band for step in steps for band in step.all("place")),
    )


def context_of(line: Line) -> Context:
    """As the program would have it, where an answer or a correction is part of the line before."""
    earlier: list[Said] = []
    pending, before = Said(), line.before
    while before and len(earlier) < 8:
        said = _said(before)
        if said.verbs and said.verbs[0] in ("pick", "dice", "yes", "no", "roll_for_me", "fix"):
            pending = Said(
                creatures=pending.creatures or said.creatures, powers=pending.powers or said.powers
            )
        elif said.verbs:
            creatures, powers = pending.creatures or said.creatures, pending.powers or said.powers
            earlier.append(replace(said, creatures=creatures, powers=powers))
            pending = Said()
        before = before.before
    earlier += [Said(creatures=(line.focus,))] if line.focus else []
    asked, options = (line.asked.kind, line.asked.options) if line.asked else (None, ())
    return Context(line.actor, asked, options, tuple(earlier))


class Speller:
    """Spells steps as tokens."""

    def __init__(self, mentions: Mentions, context: Context) -> None:
        self.mentions, self.context = mentions, context
        self.kinds = {n: at for at, e in enumerate(mentions.entities) for n in e.members.values()}
        self.spoken_of = {n for said in context.earlier for n in (*said.creatures, *said.actors)}
        self.spoken_of.add(context.actor or "")
        self.used: set[int] = set()

    def tokens(self, steps: tuple[Step, ...]) -> list[Token]:
        return [*(token for step in steps for token in self.step(step)), symbol(END)]

    def step(self, step: Step) -> Iterator[Token]:
        yield symbol(f"{step.verb}!")
        own = ([Pick(self.context.actor or "")], [Pick("me")])
        doers = step.all("actor") or own[0]
        for key in sorted({key for key, value in step.parts if value is not None}, key=ORDER.get):
            values = step.all(key)
            if KEYS[key] != "creatures":
                for value in values:
                    yield from (symbol(f"{key}="), *self.value(KEYS[key], value))
            elif key != "actor" or values not in own:
                is_own = key != "actor" and len(doers) == 1 and not doers[0].quantity
                picks = [Pick("me") if is_own and pick == doers[0] else pick for pick in values]
                for _, alike in groupby(
                    picks, lambda p: p if p.quantity else self.kinds.get(p.base, p)
                ):
                    yield from (symbol(f"{key}="), *self.picks(list(alike)))
        yield from map(symbol, sorted(set(step.flags) - {"walk"}))

    def picks(self, picks: list[Pick]) -> Iterator[Token]:
        pick = picks[0]
        yield symbol(f"<{pick.base}>") if pick.base in GROUPS else self.creature(pick.base)
        if pick.quantity:
            yield symbol(f"<{pick.quantity}>")
            for name, value in pick.filters:
                yield from (symbol(f".{name}"), *self.value(FILTERS[name], value))
        elif pick.base != "me" and self.mentions.entities[self.kinds[pick.base]].is_numbered:
            yield from self.members(self.kinds[pick.base], [one.base for one in picks])
            self.spoken_of.update(one.base for one in picks)

    def members(self, kind: int, names: list[str]) -> list[Token]:
        members = self.mentions.entities[kind].members
        numbers = [number for number, name in members.items() if name in names]
        named = self.mentions.fits[:, kind][:, [NAME, OTHER_NAME, INITIALS]].max(1) > 0.5

        def gap(at: int) -> int:
            return min(
                (at - n if n < at else 2 * (n - at) for n in np.flatnonzero(named)), default=99
            )

        found = [min(self.saying(number), key=gap, default=0) for number in numbers]
        is_known = self.spoken_of.issuperset(names)
        if found[0] and found[-1] and (gap(found[0]) <= 3 or not is_known):
            self.used.update(found)
            if all(found):
                return [Token("word", at) for at in sorted(found)]
            return [Token("word", found[0]), symbol(THROUGH), Token("word", found[-1])]
        if len(names) == 1:
            return [symbol("<same>" if is_known else "<?>")]
        if len(names) < len(members) and not is_known:
            raise UnspeakableError("members")
        return [symbol("<*>" if len(names) == len(members) else "<those>")]

    def saying(self, number: Value) -> list[int]:
        found = [at for at, word in enumerate(self.mentions.words, 1) if word.number == number]
        return [at for at in found if at not in self.used] or found

    def creature(self, name: str) -> Token:
        if name != "me" and name not in self.kinds:
            raise UnspeakableError("creature")
        return symbol(ME) if name == "me" else Token("entity", self.kinds[name])

    def value(self, holds: str | None, value: Value) -> list[Token]:
        words, entities = self.mentions.words, list(enumerate(self.mentions.entities))
        match holds:
            case None:
                return []
            case "creatures":
                return [self.creature("me" if value == self.context.actor else str(value))]
            case "power":
                found = [Token("entity", at) for at, e in entities if e.owners and e.name == value]
            case "band":
                found = [
                    Token("entity", at)
                    for at, e in entities
                    if (e.sort, e.number) == (holds, value)
                ]
            case "number":
                self.used.update(places := self.saying(value)[:1])
                found = [Token("word", at) for at in places] or [symbol(ONE)] * (value == 1)
            case "dice":
                found = [Token("word", at) for at, w in enumerate(words, 1) if w.text == value][:1]
            case _:
                start = self.mentions.text.lower().find(str(value).lower())
                end = start + len(str(value))
                inside = [
                    at for at, w in enumerate(words, 1) if w.end > start >= 0 and w.start < end
                ]
                found = [Token("word", at) for at in inside[:1] + inside[-1:]]
        if not found:
            raise UnspeakableError(holds)
        return found


def symbol(name: str) -> Token:
    if name not in SYMBOL_AT:
        raise UnspeakableError(name)
    return Token("symbol", SYMBOL_AT[name])


@dataclass
class Example:
    inputs: dict[str, np.ndarray]
    tokens: list[Token]
    allowed: list[tuple[np.ndarray, ...]]
    ties: np.ndarray
    used: np.ndarray
    key: str = ""  # of the written line


def example_of(line: Line, lexicon: Lexicon, strangers: list[str], random: Random) -> Example:
    steps = random.choice(line.readings)
    context = forgetful(context_of(line), steps, random)
    mentions = find_mentions(line.text, cast_of(line.scene, lexicon), context, lexicon)
    tokens = Speller(mentions, context).tokens(steps)
    if len(tokens) > MOST_TOKENS:
        raise UnspeakableError("length")
    if random.random() < 0.15:  # a card may be only a name and a range
        mentions.fits[..., [3, 7]] = 0
    choices, draft, allowed, ties, used = Choices(mentions), StepsDraft(), [], [], []
    for token in tokens:
        allowed.append(draft.allowed(choices))
        ties.append(draft.ties(choices))
        used.append(draft.used(choices))
        if not allowed[-1][("symbol", "entity", "word").index(token.sort)][token.at]:
            raise UnspeakableError("grammar")
        draft = draft.then(token, mentions)
    inputs = mentions.inputs(lexicon, renamed(mentions, strangers, random))
    return Example(inputs, tokens, allowed, np.array(ties), np.array(used))
