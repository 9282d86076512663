"""Fills the templates of `templates.txt` with a scene's creatures, powers and places."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

from num2words import num2words

from rules.model.terms import CONDITIONS, DAMAGE_TYPES, SKILLS
from training.notation import scene_roll
from training.scenes import Json, encounter_of

Said = tuple[str, str]  # the words, and their label

PLAIN = {
    "gait": ["shift", "shift", "shift", "teleport", "fly", "crawl"],
    "defense": ["ac", "fortitude", "reflex", "will"],
    "role": ["brute", "soldier", "skirmisher", "artillery", "controller", "lurker"],
    "rank": ["minion", "elite", "solo"],
    "spot": ["corner", "wall", "doorway"],
    "shove": ["push", "pull", "slide"],
    "distance": ["close", "short", "mid", "long", "short-mid", "mid-long", "very-long"],
    "skill": SKILLS,
    "type": DAMAGE_TYPES,
    "state": CONDITIONS,
    "condition": "blinded dazed deafened dominated grabbed hidden immobilized invisible marked "
    "prone restrained slowed stunned unconscious weakened".split(),
}
NUMBERS = {"small": (1, 5), "few": (2, 5), "n": (2, 30), "d": (5, 32), "die": (1, 20)}
NUMBERS |= {"lots": (20, 2500)}
POWERS: dict[str, Callable[[Json], object]] = {
    "power": lambda card: "attack" in card and not card.get("basic"),
    "attack": lambda card: "attack" in card,
    "area": lambda card: "attack" in card and " b" in card["range"],
    "zone": lambda card: "zone" in card.get("keywords", ()),
    "psionic": lambda card: "augmentable" in card.get("keywords", ()),
    "weapon": lambda card: card.get("basic") and "weapon" in card,
    "help": lambda card: "attack" not in card,
    "gift": lambda card: "ally" in card.get("target", ""),
    "step": lambda card: card.get("action") == "move",
    "mark": lambda card: "marked" in card.get("effect", ""),
}
OPTIONAL = 0.35  # how often a piece in angle brackets is there
_MOST_RIVALS = 3
_SHORTEST_RUN = 4  # an echo writes "4–8"
_CHOICE = re.compile(r"\(([^()\[\]|]*\|[^()\[\]]*)\)|\[([^()\[\]]*)\]")
_PIECE = re.compile(r"<(!?)([^<>]*)>")
_SLOT = re.compile(r"{(\w+)}")


class UnfitError(Exception):
    """The scene has no such power, squad or band."""


@cache
def pools() -> dict[str, list[str]]:
    parts = Path(__file__).with_name("templates.txt").read_text("utf-8").split("\n\n# ")[1:]
    return {head.split(":")[0]: rows for head, *rows in map(str.splitlines, parts)}


class Filler:
    """Says things as people do. A slot keeps its value until `slots` is cleared."""

    def __init__(self, scene: str, random: Random) -> None:
        self.random, self.scene, self.encounter = random, scene, encounter_of(scene)
        pairs = zip(scene_roll(scene).handles, self.encounter["creatures"], strict=True)
        self.entries = [entry | {"handle": handle} for handle, entry in pairs]
        heroes = [entry for entry in self.entries if len(entry["powers"]) > 8]
        self.doer = random.choice(heroes if self.chance(0.75) else self.entries)
        self.slots: dict[str, Said] = {}

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def one(self, entries: list[Json]) -> Json:
        if not entries:
            raise UnfitError
        return self.random.choice(entries)

    def fill(self, template: str) -> Said:
        text, _, label = template.partition(" =>")
        while choice := _CHOICE.search(text):
            options = (choice[1] or choice[2]).split("|") + [""] * (choice[1] is None)
            text = text.replace(choice[0], self.random.choice(options), 1)
        while piece := _PIECE.search(text):
            is_there = piece[1] or self.chance(OPTIONAL)
            option = self.random.choice(piece[2].split("|"))
            words, part = option.rsplit("::", 1) if "::" in option else (option, "")
            text = text.replace(piece[0], words if is_there else "", 1)
            if is_there:
                label += " " + (part or " ".join(slot[0] for slot in _SLOT.finditer(words)))
        text = _SLOT.sub(lambda slot: self.slot(slot[1])[0], text)
        return text, _SLOT.sub(lambda slot: self.slot(slot[1])[1], label).strip()

    def slot(self, name: str) -> Said:
        if name not in self.slots:
            sort = name.rstrip("23")
            taken = [self.slots[one][1] for one in self.slots if one.rstrip("23") == sort]
            tries = (self.invent(sort) for _ in range(5))
            found = next((said for said in tries if not said[1] or said[1] not in taken), None)
            if found is None:
                raise UnfitError
            self.slots[name] = found
        return self.slots[name]

    def invent(self, sort: str) -> Said:
        pick = self.random.choice
        if sort in PLAIN:
            return (word := pick(PLAIN[sort])), word.replace(" ", "_")
        if sort in pools():
            words, label = self.fill(row := pick(pools()[sort]))
            return words, label if " =>" in row else f'"{words}"'
        if sort in NUMBERS:
            number = self.random.randint(*NUMBERS[sort])
            return self.number(number), str(number)
        if sort in POWERS:
            card = self.one(list(filter(POWERS[sort], self.doer["powers"])))
            return self.power(card, sort)
        match sort:
            case "roll":
                return (dice := self.dice()), dice
            case "band":
                if "bands" not in self.encounter:
                    raise UnfitError
                number, name = pick(list(enumerate(self.encounter["bands"], 1)))
                return self.band(number, name), f"b{number}"
            case "shaped":
                return self.shaped()
        return self.creatures(sort)

    def number(self, number: int) -> str:
        return num2words(number) if number < 13 and self.chance(0.12) else str(number)

    def dice(self) -> str:
        pick = self.random.choice
        return f"{pick(['', 1, 2, 3])}d{pick([4, 6, 8, 10, 12, 20])}{pick(['', '+3', '+5'])}"

    def band(self, number: int, name: str) -> str:
        return self.random.choice([f"the {name}", f"the {name.split()[-1]}", f"band {number}"])

    def power(self, card: Json, sort: str) -> Said:
        name = card["name"]
        words = [word for word in name.lower().split() if len(word) > 3]
        forms = [name, name.lower(), *words, " ".join(words[-2:]), " ".join(words[:2])]
        said = self.random.choice([*forms, _initials(name)]) or name
        if sort == "weapon" or said.lower() == name.lower():
            return card["weapon"] if sort == "weapon" else said, _either([card])
        rivals = [
            other
            for other in self.doer["powers"]
            if said in other["name"].lower() or said == _initials(other["name"])
        ]
        return said, _either(rivals or [card])

    def shaped(self) -> Said:
        """An attack by what it is: "close burst 2", "my daily", "the one against Reflex"."""
        cards = list(filter(POWERS["power"], self.doer["powers"]))
        described = [(card, _descriptions(card)) for card in cards]
        own = _descriptions(self.one(cards))
        for words in self.random.sample(own, len(own)):
            rivals = [card for card, others in described if words in others]
            if len(rivals) == 1 or (len(rivals) <= _MOST_RIVALS and self.chance(0.4)):
                return self.fill(words)[0], _either(rivals)
        raise UnfitError

    def creatures(self, sort: str) -> Said:
        others = [entry for entry in self.entries if entry is not self.doer]
        foes = [entry for entry in others if entry["side"] != self.doer["side"]]
        friends = [entry for entry in others if entry["side"] == self.doer["side"]]
        squads = [entry for entry in foes if "count" in entry]
        match sort:
            case "whom":
                return self.creatures("foes" if squads and self.chance(0.25) else "one")
            case "foes":
                return self.several(self.one(squads))
            case "kinds":
                entry = self.one(squads)
                return self.plural(entry), f"{entry['handle']}*"
            case "squad":
                entry = self.one(squads)
                return self.noun(entry), entry["handle"]
            case "member":
                handle = self.slot("squad")[1]
                return self.member(next(one for one in squads if one["handle"] == handle))
            case "minion":
                ranks = [one for one in self.entries if one.get("role") == "minion"]
                entry = self.one(ranks * (len(ranks) == 1))
                number = self.random.randint(1, entry["count"])
                return self.random.choice(
                    [num2words(number), str(number)]
                ), f"{entry['handle']}{number}"
            case "people":
                return self.people(foes)
            case "foe" | "anyone" if found := self.selected(squads):
                return found
        heroes = [entry for entry in others if entry["side"] == "party"]
        among = {"foe": foes, "kind": foes, "ally": friends, "hero": heroes, "self": [self.doer]}
        return self.single(self.one(among.get(sort, others)))

    def selected(self, squads: list[Json]) -> Said | None:
        """Now and then, "the bloodied orc"."""
        if not self.chance(0.22):
            return None
        entry = self.random.choice([*squads, None])
        noun = self.noun(entry) if entry else self.random.choice(["one", "enemy", "guy"])
        self.slots["noun"] = noun, ""
        words, label = self.invent("selector")
        return words, f"{entry['handle'] if entry else 'foe'}.{label}"

    def people(self, foes: list[Json]) -> Said:
        """A word that several kinds share, and all of those."""
        word = self.one(foes)["name"].split()[0].lower()
        kin = [e for e in foes if word in (*e["name"].lower().split(), *e.get("aliases", ()))]
        if len(kin) < 2:
            raise UnfitError
        return word, ",".join(entry["handle"] + "*" * ("count" in entry) for entry in kin)

    def noun(self, entry: Json) -> str:
        """A word that no other creature answers to."""
        names = [(e["name"], e.get("aliases")) for e in self.entries if e is not entry]
        others = str(names).lower()
        words = [*entry["name"].lower().split(), *entry.get("aliases", [])]
        words = [word for word in words if word not in others and len(word) > 3]
        clipped = [word[:4] for word in words[-1:] if len(word) > 6]
        return self.random.choice([entry["name"], entry["name"].lower(), *words, *words, *clipped])

    def plural(self, entry: Json) -> str:
        return self.noun(entry) + "s"

    def single(self, entry: Json) -> Said:
        noun, handle = self.noun(entry), entry["handle"]
        if "count" in entry:
            return (f"the {noun}", f"{handle}?") if self.chance(0.15) else self.member(entry)
        is_proper = entry.get("aliases") and noun not in entry["aliases"]
        return noun if is_proper or self.chance(0.3) else f"the {noun}", handle

    def member(self, entry: Json) -> Said:
        noun, number = self.noun(entry), self.random.randint(1, entry["count"])
        forms = [f"{noun} {number}"] * 5 + [f"{noun}{number}", f"{noun} #{number}"]
        forms += [f"{_initials(entry['name'])}{number}", f"{entry['name'].split()[-1][0]}{number}"]
        if self.chance(0.22):
            word, ordinal = num2words(number), num2words(number, to="ordinal")
            forms = [f"the {ordinal} {noun}", f"{noun} {word}"] * 2 + [f"{noun} number {word}"]
        return self.random.choice(forms), f"{entry['handle']}{number}"

    def several(self, entry: Json) -> Said:
        pick, noun, handle = self.random.choice, self.plural(entry), entry["handle"]
        low, high = sorted(self.random.sample(range(1, entry["count"] + 1), 2))
        every = "both" if entry["count"] == 2 else "all of the"
        run = ",".join(f"{handle}{number}" for number in range(low, high + 1))
        return pick([
            (f"{pick(['the ', 'the ', ''])}{noun}", f"{handle}*"),
            (f"{pick(['all the', 'all', every])} {noun}", f"{handle}*"),
            (f"{noun} {low} and {high}", f"{handle}{low},{handle}{high}"),
            (f"{noun} {low}{pick(['-', '–', ' to ', ' through '])}{high}", run),
            (f"{num2words(high)} {pick(['of the ', ''])}{noun}", f"{handle}*.n:{high}"),
            (f"the rest of the {noun}", f"{handle}*.rest"),
        ])  # fmt: skip


class EchoFiller(Filler):
    """Says things as an echo does: in figures and whole names."""

    def number(self, number: int) -> str:
        return str(number)

    def dice(self) -> str:
        return re.sub("^d", "1d", super().dice())

    def band(self, number: int, name: str) -> str:
        return f"band {number} ({name})"

    def power(self, card: Json, sort: str) -> Said:
        return card["name"], _either([card])

    def selected(self, squads: list[Json]) -> None:
        return None

    def plural(self, entry: Json) -> str:
        return str(entry["name"])

    def single(self, entry: Json) -> Said:
        if "count" in entry:
            return self.member(entry)
        is_common = len(entry["powers"]) <= 8 and entry.get("rank") != "elite"
        return "the " * self.chance(0.8 * is_common) + entry["name"], entry["handle"]

    def member(self, entry: Json) -> Said:
        number = self.random.randint(1, entry["count"])
        return f"{entry['name']} {number}", f"{entry['handle']}{number}"

    def several(self, entry: Json) -> Said:
        """Some of a squad, and now and then others of its side."""
        count = entry["count"]
        size = self.random.choice([2, count, self.random.randint(2, count)])
        first = self.random.randint(1, count - size + 1)
        numbers = list(range(first, first + size))
        said = f"{first}–{numbers[-1]}"
        if size < _SHORTEST_RUN:
            numbers = sorted(self.random.sample(range(1, count + 1), size))
            said = _listed(list(map(str, numbers)))
        names = [(f"{entry['name']} {said}", ",".join(f"{entry['handle']}{n}" for n in numbers))]
        if entry is not self.doer and self.chance(0.3):
            kin = [e for e in self.entries if e["side"] == entry["side"] and e is not entry]
            names += map(self.single, self.random.sample(kin, self.random.randint(1, len(kin))))
            self.random.shuffle(names)
        return _listed([words for words, _ in names]), ",".join(label for _, label in names)


def _descriptions(card: Json) -> list[str]:
    """Each is a template."""
    reach, usage = card["range"].partition(" within")[0], card["usage"].split()[0]
    shape, defense = reach.split()[0], card["attack"].split()[-1]
    found = [
        f"my {usage} [power|attack]",
        f"my {shape} {usage}",
        f"(the one|my attack|my power) (against|vs|that targets) {defense}",
        f"my {usage} (against|vs) {defense}",
    ]
    if POWERS["area"](card):
        _, form, size = reach.split()
        found += [f"[my|a] {reach}", f"[my|the] {form} {size}", f"(my|the) {form}"] * 2
        found += [f"my {usage} {form}"]
    types = [word for word in card["keywords"] if word in DAMAGE_TYPES]
    return found + [f"(the {word} one|my {word} attack|the {word} power)" for word in types]


def _either(cards: list[Json]) -> str:
    return "|".join(re.sub(r"\W", "", card["name"]) for card in cards)


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split()).upper() if " " in name else name


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
