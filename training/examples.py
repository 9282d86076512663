"""Turns a labelled line into what the network is shown, and the tokens that it should write."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from random import Random

import numpy as np

from intents.trained.cast import Cast
from intents.trained.drafts import (
    END,
    ME,
    MOST_TOKENS,
    ONE,
    SYMBOL_AT,
    THROUGH,
    Choices,
    Draft,
    Token,
)
from intents.trained.lexicon import Lexicon
from intents.trained.mentions import (
    INITIALS,
    NAME,
    OTHER_NAME,
    Context,
    Mentions,
    Said,
    find_mentions,
)
from intents.trained.steps import FILTERS, GROUPS, KEYS, TOPICS, Pick, Step, Value
from rules.model.sheet import Defenses, Power, Sheet
from training.notation import Asked, Line, scene_roll
from training.scenes import Json, encounter_of

ORDER = {
    key: at
    for at, key in enumerate(["actor", "power", *(k for k in KEYS if k not in ("actor", "power"))])
}
LEANING = {"fix", "again", "amend", "extra", "also", "except", "grant", "overrule", "q", "pick"}
TURN = {
    "use", "move", "charge", "stand", "ap", "end", "second_wind", "total_defense", "take_cover",
    "grab", "mark", "sustain", "move_zone", "check", "escape", "save", "damage", "cond",
    "ongoing", "heal",
}  # fmt: skip
RULINGS = {"uncond", "mod", "temp", "set", "kill", "remove", "put", "push", "roll", "undo"}
PREPARING = {"add", "change", "drop", "recount", "area", "ground", "party", "budget", "arrive"}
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


def mistyped(text: str, random: Random) -> str:
    words = text.split(" ")
    long = [at for at, word in enumerate(words) if len(word) > 3 and word.isalpha()]
    for at in random.sample(long, min(len(long), random.choice((1, 1, 2)))):
        word, cut = words[at], random.randrange(1, len(words[at]) - 1)
        middles = (word[cut + 1] + word[cut], word[cut + 1], word[cut] + word[cut : cut + 2])
        middle = random.choice((*middles, random.choice("aeiorstn") + word[cut + 1]))
        words[at] = word[:cut] + middle + word[cut + 2 :]
    return " ".join(words)


def varied(line: Line, random: Random) -> Line:
    roll = random.random()
    if roll < 0.1:
        return replace(line, text=mistyped(line.text, random))
    if roll < 0.25:
        return replace(line, text=line.text.lower().rstrip(".!").replace("'", ""))
    return replace(line, text=line.text[0].upper() + line.text[1:]) if roll < 0.35 else line


def joined(line: Line, others: list[Line], random: Random) -> Line:
    """With the line before it, or else another of the same speaker's, as one longer line."""
    first = line.before or random.choice(others)
    verbs = [{step.verb for step in one.readings[0]} for one in (first, line)]
    is_loose = not line.before and (line.focus or re.search(r"\b(him|her|it|them)\b", line.text))
    if is_loose or first.actor != line.actor or first.asked or line.asked or first is line:
        return line
    if not (TURN | PREPARING).issuperset(verbs[0] | verbs[1]) or "end" in verbs[0]:
        return line
    if len(first.text + line.text) > 170 or verbs[0] & verbs[1] - {"use", "add", "area"}:
        return line
    glue = " " if first.text[-1] in ".!?" else ". "
    if all(verbs):
        glue = random.choice([glue, glue, "\n", ", then ", " and ", ", ", " then ", "; "])
    text = (first.text if glue == " " else first.text.rstrip(".!")) + glue + line.text
    return replace(
        first, text=text, readings=tuple(a + b for a in first.readings for b in line.readings)
    )


def amid_talk(line: Line, talk: list[Line], random: Random) -> Line:
    """With a remark before or after it, or a false start."""
    words = line.text.split(" ")
    if random.random() < 0.2 or not talk:
        start = " ".join(words[: random.randint(1, 3)]).rstrip(",.!?")
        return replace(line, text=f"{start}{random.choice(['--', ',', ', um,'])} {line.text}")
    parts = [line.text, min((random.choice(talk).text for _ in range(2)), key=len)]
    first, second = parts if random.random() < 0.6 else parts[::-1]
    return replace(line, text=f"{first}{'' if first[-1] in '.!?' else '.'} {second}")


def interrupting(line: Line, random: Random) -> Line:
    """Talk goes on while a question waits, as do other deeds, and they answer nothing."""
    verbs = {step.verb for step in line.readings[0]}
    if line.asked or line.scene == "prep" or len(line.text.split()) < 4:
        return line
    if verbs and (random.random() < 0.7 or not verbs <= (TURN | RULINGS | {"q"}) - {"save"}):
        return line
    powers = scene_roll(line.scene).powers
    own = powers[line.actor or ""]
    options = {"target": random.sample(list(powers), 2), "offer": random.sample(own, bool(own))}
    kind = random.choice(["d20", "d20", "damage", "yesno", "reading", *options])
    return replace(line, asked=Asked(kind, tuple(options.get(kind, ()))))


def out_of_turn(line: Line, random: Random) -> Line:
    """A power that is named in full is its owner's, though it is a friend's turn."""
    steps, powers = line.readings[0], scene_roll(line.scene).powers if line.actor else {}
    used = [str(power) for step in steps for power in step.all("power")]
    if len(steps) != 1 or len(used) != 1 or steps[0].verb != "use" or steps[0].all("actor"):
        return line
    is_personal = re.search(r"(?i)\b(i|me|my|myself|he|she|his|her|it|him)\b", line.text)
    if line.asked or is_personal or used[0].lower() not in line.text.lower():
        return line
    heroes = [
        one["name"] for one in encounter_of(line.scene)["creatures"] if one["side"] == "party"
    ]
    friends = [name for name in heroes if name in powers and used[0] not in powers[name]]
    is_a_heros = line.actor in heroes and friends and "'me'" not in repr(steps)
    return replace(line, actor=random.choice(friends), before=None) if is_a_heros else line


def forgetful(context: Context, steps: tuple[Step, ...], random: Random) -> Context:
    """A caller may give only the creature last spoken of, so most lines must do with that."""
    if context.asked or LEANING.intersection(step.verb for step in steps) or random.random() < 0.7:
        return context
    focus = [Said(creatures=said.creatures[-1:]) for said in context.earlier if said.creatures]
    return replace(context, earlier=tuple(focus[: 1 if steps else random.randrange(2)]))


def renamed(mentions: Mentions, strangers: list[str], random: Random) -> list[str]:
    """Other words in the place of names, whose fits stay: as if the line were in another scene."""
    spellings = mentions.spellings
    if random.random() < 0.3:
        for at in np.flatnonzero(mentions.fits[..., NAME].max(1) > 0.99):
            if random.random() < 0.6 and spellings[at] not in (
                "attack",
                "basic",
                "charge",
                "shift",
            ):
                spellings[at] = random.choice(strangers)
    return spellings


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
    choices, draft, allowed, ties, used = Choices(mentions), Draft(), [], [], []
    for token in tokens:
        allowed.append(draft.allowed(choices))
        ties.append(draft.ties(choices))
        used.append(draft.used(choices))
        if not allowed[-1][("symbol", "entity", "word").index(token.sort)][token.at]:
            raise UnspeakableError("grammar")
        draft = draft.then(token, mentions)
    inputs = mentions.inputs(lexicon, renamed(mentions, strangers, random))
    return Example(inputs, tokens, allowed, np.array(ties), np.array(used))
