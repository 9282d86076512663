"""Lines from `templates.txt`, so that every verb, field and selector is met in many scenes."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from num2words import num2words

from rules.model.terms import DAMAGE_TYPES, SKILLS
from training.notation import Line, read_lines, scene_roll
from training.scenes import Json, encounter_of

Said = tuple[str, str]  # the words, and their label

SCENES = range(1000, 1120)
PLAIN = {
    "gait": "shift shift shift teleport fly crawl",
    "defense": "ac fortitude reflex will",
    "role": "brute soldier skirmisher artillery controller lurker",
    "spot": "corner wall doorway",
    "shove": "push pull slide",
    "skill": " ".join(SKILLS),
    "type": " ".join(DAMAGE_TYPES),
    "condition": "blinded dazed deafened dominated grabbed hidden immobilized invisible marked "
    "prone restrained slowed stunned unconscious weakened",
}
# Words that a label quotes.
QUOTED = {
    "thing": "a falling beam;a loose boulder;the chandelier;a swinging log;a jet of steam;the "
    "ballista;a hidden blade;an arrow from the dark;the collapsing roof;a runaway cart",
    "name": "Snag;Old Tom;Grizzle;the Butcher;Mox;Lefty;Varra;Captain Reed",
    "newcomers": "wolves;town guards;goblin archers;skeletons;giant rats;cultists;fire beetles",
    "limit": "while bloodied;while he is bloodied;while prone;as long as it is in the water;until "
    "it attacks;while adjacent to an ally;until she moves;while in the dark",
}
PAIRED = {
    "stat": "(attack|attacks|hit|attack rolls)=attack;damage=damage;AC=ac;"
    "(Fort|Fortitude)=fortitude;Reflex=reflex;"
    "Will=will;[all] defenses=defenses;(saves|saving throws)=saves;speed=speed",
    "until": "=;=;(, save ends| SE| save ends)=se; (until the end of its next turn|EoNT|TENT)=eont;"
    " until the start of (his|her|its) next turn=sont; for the rest of the (fight|encounter)=eoe;"
    " (this turn|until the end of this turn)=eot;"
    " until the end of {ally2}'s next turn=eont whose={ally2}",
    "dice": "=;=;=;=;=;=;=;=;=;=;=;=;=;[,] {d} (to hit|vs AC|vs Reflex|vs fort|total)=total={d};"
    "[,] {d} (to hit|vs AC|vs will)(,| for| and) {n} [damage|dmg]=total={d} dmg={n};"
    ", (rolled|got|rolled a|I got a) {d}=roll={d};, (nat|natural) {die}=die={die};"
    ", {die} on the die[, {n} damage]=die={die};, {d} for {n}=roll={d} dmg={n};"
    ": 1d20+{small}={d}=total={d};, (hit|hits), {n} damage=hit dmg={n};, (miss|missed)=miss",
    "selector": "the (nearest|closest) {noun}=near;the (farthest|furthest) {noun}=far;"
    "the bloodied {noun}=bloodied;the (wounded|hurt) {noun}=hurt;the other {noun}=other;"
    "the (weakest|most hurt) {noun}=weakest;the prone {noun}=prone;the marked {noun}=marked;"
    "the {noun} (next to|beside|on|adjacent to) me=adj:me;"
    "the {noun} (that|who) (hit|attacked) me=hit:me;"
    "the {noun} (next to|on|by|fighting) {hero}=adj:{hero};"
    "the {noun} {hero} (hit|just hit)=hitby:{hero};"
    "the {noun} in {band}=in:{band};(any|whichever) {noun}=any",
}
JOINS = (", ", ", then ", " then ", " and ", ". ", "; ", " + ", ", and then ", " → ", " / ")


@cache
def pools() -> dict[str, list[Said]]:
    found: dict[str, list[Said]] = {}
    for part in Path(__file__).with_name("templates.txt").read_text("utf-8").split("\n\n# ")[1:]:
        head, *rows = part.splitlines()
        found[head.split(":")[0]] = [tuple(row.split(" => ")) for row in rows]
    return found


class Maker:
    """Makes one line. A slot keeps its value within a template."""

    def __init__(self, random: Random) -> None:
        self.random, self.scene = random, f"s{random.choice(SCENES)}"
        self.encounter = encounter_of(self.scene)
        pairs = zip(scene_roll(self.scene).handles, self.encounter["creatures"], strict=True)
        self.entries = [entry | {"handle": handle} for handle, entry in pairs]
        heroes = [entry for entry in self.entries if len(entry["powers"]) > 8]
        self.doer = random.choice(heroes if random.random() < 0.75 else self.entries)
        self.slots: dict[str, Said] = {}
        self.last_foe: Said | None = None

    def fill(self, text: str, label: str) -> Said:
        while choice := re.search(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]", text):
            options = (choice[1] or choice[2]).split("|") + [""] * (choice[1] is None)
            text = text.replace(choice[0], self.random.choice(options), 1)
        text = re.sub(r"{(\w+)}", lambda slot: self.slot(slot[1])[0], text)
        if "n" in self.slots and "die=" in label and "damage" in text:
            label += " dmg={n}"
        return text, re.sub(r"{(\w+)}", lambda slot: self.slot(slot[1])[1], label)

    def slot(self, name: str) -> Said:
        if name not in self.slots:
            self.slots[name] = self.invent(name.rstrip("2"))
        return self.slots[name]

    def invent(self, sort: str) -> Said:
        pick = self.random.choice
        if sort in PLAIN:
            return (word := pick(PLAIN[sort].split())), word
        if sort in QUOTED:
            return (words := pick(QUOTED[sort].split(";"))), f'"{words}"'
        if sort in PAIRED:
            text, label = re.split(r"(?<!})=|=(?!{)", pick(PAIRED[sort].split(";")), maxsplit=1)
            return self.fill(text, label)
        if limits := {"small": (1, 5), "n": (2, 30), "d": (5, 32), "die": (1, 20)}.get(sort):
            number = self.random.randint(*limits)
            return num2words(number) if number < 13 and self.random.random() < 0.12 else str(
                number
            ), str(number)
        if sort == "roll":
            return (
                dice := f"{pick(['', 1, 2, 3])}d{pick([4, 6, 8, 10, 20])}{pick(['', '+3', '+5'])}"
            ), dice
        if sort == "band":
            number, name = pick(list(enumerate(self.encounter["bands"], 1)))
            return pick([f"the {name}", f"the {name.split()[-1]}", f"band {number}"]), f"b{number}"
        return (
            self.power(sort)
            if sort in ("power", "area", "help", "weapon", "mark")
            else self.creatures(sort)
        )

    def power(self, sort: str) -> Said:
        def fits(power: Json) -> bool:
            is_attack = "attack" in power and not power.get("basic")
            is_area = is_attack and " b" in power["range"]
            is_weapon = power.get("basic") and "weapon" in power
            return {
                "power": is_attack,
                "area": is_area,
                "help": "attack" not in power,
                "weapon": is_weapon,
                "mark": "marked" in power.get("effect", ""),
            }[sort]

        powers = self.doer["powers"]
        power = self.random.choice(list(filter(fits, powers)))
        name = power["name"]
        words = [word for word in name.lower().split() if len(word) > 3]
        forms = [
            name,
            name.lower(),
            *words,
            " ".join(words[-2:]),
            " ".join(words[:2]),
            _initials(name),
        ]
        if sort == "power":
            forms += [f"the {word} one" for word in power["keywords"] if word in DAMAGE_TYPES]
        said = power["weapon"] if sort == "weapon" else self.random.choice(forms) or name
        rivals = [
            other["name"]
            for other in powers
            if said in other["name"].lower() or said == _initials(other["name"])
            or any(said == f"the {word} one" for word in other.get("keywords", []))
        ]  # fmt: skip
        names = [name] if said.lower() == name.lower() or sort == "weapon" else rivals or [name]
        return said, "|".join(re.sub(r"\W", "", one) for one in names)

    def creatures(self, sort: str) -> Said:
        pick, side = self.random.choice, self.doer["side"]
        foes = [entry for entry in self.entries if entry["side"] != side]
        friends = [e for e in self.entries if e["side"] == side and e is not self.doer]
        squads = [entry for entry in foes if "count" in entry]
        if sort == "whom":
            sort = pick(["one", "one", "one", "foes" if squads else "one"])
        if sort in ("foes", "kinds"):
            return self.several(pick(squads), sort == "kinds")
        if sort in ("foe", "anyone") and self.random.random() < 0.22:
            entry = pick([*squads, None])
            self.slots["noun"] = (self.noun(entry) if entry else pick(["one", "enemy", "guy"]), "")
            self.slots.pop("selector", None)
            words, label = self.slot("selector")
            return words, f"{entry['handle'] if entry else 'foe'}.{label}"
        heroes = [e for e in self.entries if e["side"] == "party" and e is not self.doer]
        among = {"foe": foes, "kind": foes, "ally": friends, "hero": heroes, "self": [self.doer]}
        return self.single(pick(among.get(sort, foes + friends)))

    def noun(self, entry: Json) -> str:
        """A word that no other creature answers to."""
        others = str(
            [(e["name"], e.get("aliases")) for e in self.entries if e is not entry]
        ).lower()
        words = [*entry["name"].lower().split(), *entry.get("aliases", [])]
        words = [word for word in words if word not in others and len(word) > 3]
        clipped = [word[:4] for word in words[-1:] if len(word) > 6]
        return self.random.choice([entry["name"], entry["name"].lower(), *words, *words, *clipped])

    def single(self, entry: Json) -> Said:
        noun, handle = self.noun(entry), entry["handle"]
        if "count" not in entry:
            is_proper = entry.get("aliases") and noun not in entry["aliases"]
            return noun if is_proper or self.random.random() < 0.3 else f"the {noun}", handle
        number = self.random.randint(1, entry["count"])
        forms = [f"{noun} {number}"] * 5 + [f"{noun}{number}", f"{noun} #{number}"]
        forms += [
            f"the {num2words(number, to='ordinal')} {noun}",
            f"{noun} {num2words(number)}",
            f"{_initials(entry['name'])}{number}",
        ]
        forms += [f"{entry['name'].split()[-1][0]}{number}"]
        return (
            (f"the {noun}", f"{handle}?")
            if self.random.random() < 0.15
            else (self.random.choice(forms), f"{handle}{number}")
        )

    def several(self, entry: Json, is_bare: bool) -> Said:
        noun, handle = self.noun(entry) + "s", entry["handle"]
        low, high = sorted(self.random.sample(range(1, entry["count"] + 1), 2))
        every = "both" if entry["count"] == 2 else "all of the"
        run = ",".join(f"{handle}{number}" for number in range(low, high + 1))
        forms = [
            (f"the {noun}", f"{handle}*"),
            (f"{self.random.choice(['all the', 'all', every])} {noun}", f"{handle}*"),
            (f"{noun} {low} and {high}", f"{handle}{low},{handle}{high}"),
            (f"{noun} {low}{self.random.choice(['-', '–', ' to ', ' through '])}{high}", run),
            (f"{num2words(high)} of the {noun}", f"{handle}*.n:{high}"),
            (f"the rest of the {noun}", f"{handle}*.rest"),
        ]  # fmt: skip
        return (noun, f"{handle}*") if is_bare else self.random.choice(forms)

    def one_of(self, pool: str) -> Said:
        self.slots = {}
        if self.last_foe and self.random.random() < 0.6:
            words, label = self.last_foe
            self.slots["foe"] = self.random.choice([words, words, "it", "him"]), label
        text, label = self.fill(*self.random.choice(pools()[pool]))
        if (foe := self.slots.get("foe")) and foe[1].isalnum() and not self.last_foe:
            self.last_foe = foe if "foe2" not in self.slots else None
        if 'if="when"' in label:
            label = label.replace('"when"', f'"{text[text.index("when ") :]}"')
        return " ".join(text.split()), label

    def turn(self) -> Said:
        pick = self.random.choice
        order = pick(
            "a a a m n ma ma ma am am na na an nma man mac apa apa ac nam mnac nac".split()
        )
        names = {"a": "attacks", "m": "moves", "n": "minors", "c": "closers"}
        parts = [
            self.one_of(names[c]) if c in names else (pick(["AP", "action point"]), "ap")
            for c in order
        ]
        if order == "ma" and self.random.random() < 0.25:
            (move, _), (deed, _) = parts
            text = pick(
                [f"{deed}, but first {move}", f"before {deed}, {move}", f"{deed} after {move}"]
            )
        elif self.random.random() < 0.2:
            heads = {
                "a": ["Standard", "Std"],
                "m": ["Move"],
                "n": ["Minor"],
                "p": ["Free"],
                "c": ["Free"],
            }
            rows = [
                f"{pick(heads[c])}: {text.removeprefix('I ')}"
                for c, (text, _) in zip(order, parts, strict=True)
            ]
            text = pick([" \\n ", " / ", ". "]).join(rows)
        else:
            text = parts[0][0] + "".join(
                pick(JOINS) + text.removeprefix("I ") for text, _ in parts[1:]
            )
        return text, "; ".join(label for _, label in parts)

    def rows(self) -> list[str]:
        pool = self.random.choice(
            ["turn"] * 10 + ["rulings", "improvised"] * 5 + ["alone", "alone", "queries", "talk"]
        )
        text, label = self.turn() if pool == "turn" else self.one_of(pool)
        speaker = self.doer
        if pool == "rulings" and self.random.random() < 0.2:
            more = self.one_of(pool)
            text, label = f"{text}{self.random.choice(JOINS[:6])}{more[0]}", f"{label}; {more[1]}"
        elif (
            pool == "turn"
            and self.random.random() < 0.3
            and not re.search(r"\b(me|my|I'\w+)\b", text)
        ):
            is_squad = "count" in speaker and self.random.random() < 0.7
            name, handle = self.several(speaker, False) if is_squad else self.single(speaker)
            text = re.sub(
                r"\bI (\w+)",
                r"\1" if is_squad else r"\1s",
                f"{name}{' ' if text[:2] == 'I ' else self.random.choice([': ', ' '])}{text}",
            )
            label = "; ".join(f"{handle}: {step}" for step in label.split("; "))
            speaker = (
                speaker
                if is_squad and self.random.random() < 0.6
                else self.random.choice(self.entries)
            )
        return [
            f"# {self.scene}",
            f"@{speaker['handle']}{'1' * ('count' in speaker)}",
            f"{text} => {label}",
        ]


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split()).upper() if " " in name else name


def generated(count: int, random: Random) -> Iterator[Line]:
    while count > 0:
        try:
            rows = Maker(random).rows()
        except (IndexError, KeyError):  # the scene has no such power, squad or band
            continue
        for line in read_lines(rows):
            if isinstance(line, Line):
                count -= 1
                yield line
