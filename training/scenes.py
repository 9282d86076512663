"""Invents an encounter from a number. The written lines refer to these, so they must not change."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

Json = dict[str, Any]

FILES = Path(__file__).with_name("encounters")
BUNDLED = Path(__file__).parents[1] / "data" / "encounters"
WORDS: Json = json.loads(Path(__file__).with_name("scene_words.json").read_text("utf-8"))
RIDERS = (
    *("",) * 5,
    ", and you push the target 2 squares",
    ", and you slide the target 1 square",
    ", and you pull the target 2 squares",
    ", and the target is knocked prone",
    ", and the target is dazed (save ends)",
    ", and the target is slowed (save ends)",
    ", and the target is immobilized (save ends)",
    ", and the target is blinded (save ends)",
    ", and ongoing 5 damage (save ends)",
    ", and you shift 2 squares",
    ", and one ally gains 5 temporary hit points",
    ", and the target is knocked prone or slowed (save ends)",
)
RANGES = {
    "melee": ("melee 1",),
    "bow": ("ranged 20",),
    "spell": ("ranged 10", "ranged 20", "ranged 5"),
    "area": ("close burst 1", "close blast 3", "area burst 1 within 10", "close burst 2"),
    "zone": ("area burst 1 within 10", "area burst 2 within 10"),
}
ZONE = "The burst creates a zone until the end of your next turn. Sustain minor: the zone persists."
HEALING = "The target can spend a healing surge and regain 1d6 additional hit points."
UTILITIES: dict[str, Json] = {
    "heal": {"action": "minor", "range": "close burst 5", "target": "you or one ally",
             "keywords": ["healing"], "effect": HEALING, "uses": 2},
    "boon": {"action": "minor", "range": "ranged 5", "target": "you or one ally",
             "effect": "The target gains a +2 bonus to AC until the end of your next turn."},
    "step": {"action": "move", "range": "personal", "effect": "You shift 3 squares."},
    "blink": {"action": "move", "range": "personal", "effect": "You teleport 5 squares."},
    "react": {"action": "immediate interrupt", "range": "personal",
              "trigger": "You are hit by an attack",
              "effect": "You gain a +4 bonus to AC until the end of your next turn."},
    "mark": {"action": "minor", "range": "close burst 5", "target": "one enemy",
             "effect": "The target is marked until the end of your next turn."},
    **{
        kind: {"action": "minor", "range": "personal", "keywords": [word],
               "effect": "You gain a +2 bonus to damage rolls until the end of the encounter."}
        for kind, word in (("stance", "stance"), ("rage", "rage"), ("form", "polymorph"))
    },
}  # fmt: skip


class Inventor:
    def __init__(self, number: int) -> None:
        self.random = Random(number)

    def word(self, words: str) -> str:
        return self.random.choice(words.split()).replace("_", " ")

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def name(self) -> str:
        if self.chance(0.2):
            return self.word(WORDS["plain_names"])
        name = "".join(map(self.word, WORDS["syllables"]))
        if self.chance(0.12):
            return f"{self.word(WORDS['titles'])} {name}"
        return f"{name} {self.word(WORDS['surnames'])}" if self.chance(0.15) else name

    def power_name(self, kind: str, element: str = "") -> str:
        noun = self.word(WORDS["nouns"]["step" if kind == "blink" else kind])
        first = WORDS["kindly"] if kind == "heal" else WORDS["elements"].get(element)
        adjective = self.word(first or WORDS["adjectives"])
        roll = self.random.random() if kind != "heal" else 1
        if roll < 0.13 and kind in ("melee", "spell", "area", "boon", "react"):
            return self.word(WORDS["slogans"])
        if roll < 0.27:
            return f"{noun} of {self.word(WORDS['abstracts'])}"
        if roll < 0.37:
            return f"{self.word(WORDS['owners'])}'s {noun}"
        if roll < 0.46:
            return f"{adjective} {self.word(WORDS['adjectives'])} {noun}"
        is_joined = roll < 0.6 and len(adjective + noun) < 11
        return adjective + noun.lower() if is_joined else f"{adjective} {noun}"

    def attack(self, kind: str, usage: str, element: str = "", weapon: str = "") -> Json:
        defense = "AC" if weapon else self.word("Reflex Fortitude Will")
        damage = " ".join(filter(None, ["1d8+4" if usage == "at-will" else "2d8+4", element]))
        card: Json = {
            "name": self.power_name(kind, element),
            "usage": usage,
            "range": self.random.choice(RANGES[kind]),
            "attack": f"+9 vs {defense}",
            "hit": f"{damage} damage{self.random.choice(RIDERS)}",
            "keywords": [*filter(None, [element, weapon and "weapon", kind == "zone" and kind])],
        }
        if kind in ("area", "zone"):
            card["target"] = "each enemy in the area"
        elif self.chance(0.15):
            card["target"] = "one or two creatures"
        return card | ({"effect": ZONE} if kind == "zone" else {}) | _armed(weapon)

    def utility(self, kind: str, usage: str = "encounter") -> Json:
        return {"name": self.power_name(kind), "usage": usage} | UTILITIES[kind]

    def hero(self) -> list[Json]:
        """A hero, and any creature that they have called."""
        calling = self.random.choice(list(WORDS["classes"]))
        role, style, *marks = WORDS["classes"][calling].split()
        name = self.name()
        blade, bow = self.word(WORDS["melee_weapons"]), self.word(WORDS["ranged_weapons"])
        labelled = self.chance(0.5)  # as the character builder names them
        powers = [
            _basic("Melee Basic Attack" if labelled else blade, "melee 1", blade),
            _basic("Ranged Basic Attack" if labelled else bow, "ranged 15", bow),
        ]
        kinds = {
            "melee": "melee " * 5 + "area",
            "bow": "bow bow bow melee area",
            "mixed": "melee melee bow",
            "spell": "spell spell spell area area zone",
        }
        own = [mark for mark in marks if mark in WORDS["elements"]]
        size = self.random.choice((9, 10, 12, 14, 18, 26))
        for index in range(size * 2 // 3 + 1):
            kind = self.word(kinds[style])
            usage = "at-will" if index < 2 else self.word("encounter encounter daily")
            weapon = {"melee": blade, "bow": bow}.get(kind, "").lower()
            element = ""
            if style == "spell" or (own and self.chance(0.4)):
                element = self.random.choice(own * 8 + list(WORDS["elements"]))
            powers.append(self.attack(kind, usage, element, weapon))
            if "psionic" in marks and index < 2:
                powers[-1]["keywords"].append("augmentable")
        powers += [self.utility("heal")] if role == "leader" else []
        powers += [self.utility("mark", "at-will")] if role in ("defender", "striker") else []
        powers += [self.utility(mark, "daily") for mark in marks if mark in UTILITIES]
        for _ in range(size // 3 + 1):
            powers.append(self.utility(self.word("boon boon step blink react react stance heal")))
        item = f"{self.word(WORDS['items'])} of {self.word(WORDS['abstracts'])}"
        powers.append(self.utility(self.word("boon step react"), "daily") | {"name": item})
        if self.chance(0.6):
            potion = {"name": self.word(WORDS["potions"]), "keywords": ["consumable", "healing"]}
            powers.append(self.utility("heal", "daily") | potion)
        called = self.companion(name, marks, powers)
        aliases = [calling, self.word(WORDS["races"])]
        entry = {"name": name, "side": "party", "role": role, "aliases": aliases, "hp": 50}
        return [entry | {"pronouns": self.word("he he she she they"), "powers": powers}, *called]

    def companion(self, owner: str, marks: list[str], powers: list[Json]) -> list[Json]:
        if "beast" in marks:
            name = f"{self.word(WORDS['beasts'])} Companion"
        elif "spirit" in marks or "summon" in marks:
            element = self.word(WORDS["elements"][self.word("fire cold radiant force")])
            name = f"{element} {self.word(WORDS['summons'])}"
            if "spirit" in marks:
                name = f"{self.word(WORDS['beasts'])} Spirit"
            title = f"{self.word('Summon Summon Call Conjure')} {name}"
            powers.append(
                {
                    "name": title,
                    "usage": "daily",
                    "action": "minor",
                    "range": "ranged 10",
                    "keywords": ["summoning"],
                    "effect": f"You summon a {name}.",
                }
            )
            if self.chance(0.35):
                return []
        else:
            return []
        bite = _basic(self.word(WORDS["natural_weapons"]), "melee 1")
        return [{"name": name, "side": "party", "pronouns": "it", "owner": owner, "powers": [bite]}]

    def soldiers(self, people: str) -> Json:
        role = self.random.choice(list(WORDS["jobs"]))
        blade = self.word(WORDS["melee_weapons"])
        powers = [_basic(blade, "melee 1", blade)]
        if role == "artillery" or self.chance(0.3):
            bow = self.word(WORDS["ranged_weapons"])
            powers.append(_basic(bow, "ranged 15", bow))
        if role == "controller":
            for kind in ("spell", "area"):
                powers.append(self.attack(kind, "at-will", self.word(" ".join(WORDS["elements"]))))
        if role != "minion":
            powers.append(self.attack("melee", "recharge 5", weapon=blade.lower()))
            powers += [self.utility(self.word("step react boon"))] if self.chance(0.4) else []
        count = self.random.randint(4, 8) if role == "minion" else int(self.word("1 1 2 2 3 4"))
        name = f"{people} {self.word(WORDS['jobs'][role])}"
        entry: Json = {"name": name, "role": role, "pronouns": self.word("he he she it")}
        if count == 1 and self.chance(0.4):
            entry |= {"name": self.name(), "aliases": name.lower().split(), "rank": "elite"}
        return entry | {"side": "foes", "powers": powers} | ({"count": count} if count > 1 else {})

    def monster(self) -> Json:
        name = self.word(WORDS["monsters"])
        name = f"{self.word(WORDS['monster_adjectives'])} {name}" if self.chance(0.7) else name
        powers = [_basic(self.word(WORDS["natural_weapons"]), "melee 1") for _ in range(2)]
        element = self.word(" ".join(WORDS["elements"]))
        title = f"{self.word(WORDS['elements'][element])} {self.word(WORDS['monster_areas'])}"
        powers.append(self.attack("area", "recharge 5", element) | {"name": title})
        powers.append(self.attack("melee", "at-will"))
        entry = {"name": name, "side": "foes", "role": "brute", "powers": powers}
        large = {"size": self.word("large large huge"), "rank": self.word("standard elite solo")}
        return entry | ({"count": self.random.randint(2, 3)} if self.chance(0.35) else large)

    def encounter(self) -> Json:
        creatures = [entry for _ in range(self.random.randint(3, 5)) for entry in self.hero()]
        people = self.word(WORDS["peoples"])
        creatures += [self.soldiers(people) for _ in range(self.random.randint(2, 3))]
        creatures += [self.monster() for _ in range(self.random.randint(1, 2))]
        for kind, side, power in (("hazards", "foes", "Strike"), ("mounts", "party", "Kick")):
            if self.chance(0.2):
                entry = {"name": self.word(WORDS[kind]), "side": side, "pronouns": "it"}
                creatures.append(entry | {"aliases": [kind[:-1]], "powers": [_basic(power)]})
        creatures = [entry | {"powers": _unique(entry["powers"])} for entry in _unique(creatures)]
        if self.chance(0.3):
            return {"ruleset": "distances", "features": ["corner", "wall", "doorway"],
                    "creatures": creatures}  # fmt: skip
        places = self.random.sample(WORDS["places"].split(), self.random.randint(5, 7))
        bands = [
            f"{self.word(WORDS['place_adjectives'])} {place}" if self.chance(0.3) else place
            for place in (place.replace("_", " ") for place in places)
        ]
        return {"ruleset": "bands", "bands": bands, "creatures": creatures}


def _armed(weapon: str) -> Json:
    return {"weapon": weapon.lower()} if weapon else {}


def _basic(name: str, reach: str = "melee 1", weapon: str = "") -> Json:
    card = {"name": name, "basic": True, "range": reach, "attack": "+9 vs AC"}
    return card | {"hit": "1d8+4 damage"} | _armed(weapon)


def _unique(entries: list[Json]) -> list[Json]:
    return list({entry["name"]: entry for entry in entries}.values())


@cache
def encounter_of(scene: str) -> Json:
    """In the form of an encounter file: `s12` is invented, and the rest are files.

    The bundled encounters count, since the manual's examples are played in them.
    """
    if re.fullmatch(r"s\d+", scene):
        return Inventor(int(scene[1:])).encounter()
    file = FILES / f"{scene}.yaml"
    file = file if file.exists() else BUNDLED / file.name
    return yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)
