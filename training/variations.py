"""Other ways to meet a written line: mistyped, joined to another, amid talk, or renamed."""

import re
from dataclasses import replace
from random import Random

import numpy as np

from intents.mentions import (
    NAME,
    Context,
    Mentions,
    Said,
)
from intents.steps import Step
from training.notation import Asked, Line, scene_roll
from training.scenes import encounter_of

LEANING = {"fix", "again", "amend", "extra", "also", "except", "grant", "overrule", "q", "pick"}
TURN = {
    "use", "move", "charge", "stand", "ap", "end", "second_wind", "total_defense", "take_cover",
    "grab", "mark", "sustain", "move_zone", "check", "escape", "save", "damage", "cond",
    "ongoing", "heal",
}  # fmt: skip
RULINGS = {"uncond", "mod", "temp", "set", "kill", "remove", "put", "push", "roll", "undo"}
PREPARING = {"add", "change", "drop", "recount", "area", "ground", "party", "budget", "arrive"}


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
