"""A whole evening in words: five heroes with real dice, a solo that acts twice and ten minions."""

from collections import Counter
from pathlib import Path
from random import Random

from assistant import Table

KILN = Path(__file__).with_name("evening") / "kiln.yaml"
STAIR = KILN.with_name("stair.yaml")
INITIATIVE = "initiative: Pip 24, Sorrel 21, dragon 19, Kael 17, kobolds 14, Mira 12, Brenna 6"
DRAGON = "Kiln Dragon"
ORDER = ("Pip", "Sorrel", "dragon", "Kael", "kobolds", "Mira", "dragon", "Brenna")
HEROES = ("Kael", "Pip", "Brenna", "Sorrel", "Mira")
LONGEST_FIGHT = 15
SEED = 6


class Friends:
    """They say one line a turn, with their rolls in it, and never "done"."""

    def __init__(self, table, seed):
        self.table, self.dice = table, Random(seed)
        self.lines, self.questions, self.told = Counter(), Counter(), []
        self.round = 0

    def play_round(self, until=None):
        self.round += 1
        self.play_turns(ORDER[: ORDER.index(until)] if until else ORDER)

    def play_turns(self, turns):
        for who in turns:
            if self.table.view().over:
                return
            if line := getattr(self, who.lower())():
                self.say(line)

    def say(self, line):
        reply = self.type(line)
        for _ in range(20):
            if not (question := reply.question):
                return
            self.questions[self.round] += question.kind != "roll"
            reply = self.type(self.answer(question))
        raise AssertionError("\n".join(self.told[-4:]))

    def type(self, line):
        self.lines[self.round] += 1
        reply = self.table.say(line)
        self.told.append(f"› {line}\n{reply.text}")
        assert reply.status in ("done", "ask"), "\n".join(self.told[-4:])
        return reply

    def answer(self, question):
        if question.kind != "roll":
            return "always" if "Eyes on Me" in question.text else "1"
        if "save" in question.text:
            return self.dice.choice(["saved", str(self.roll(20))])
        if "Longsword" in question.text and "damage" not in question.text:
            return self.attack(13, "AC", 8, plus=7)
        return ""

    def pip(self):
        if not self.is_up("Pip"):
            return None
        target = self.melee_target("Pip")
        verb = "needle jabs" if self.are_together("Pip", target) else "throws his dagger at"
        return f"Pip {verb} {target}, rolled a {self.roll(20)}, {self.roll(4) + 7} damage"

    def sorrel(self):
        if not self.is_up("Sorrel"):
            return None
        quarry = "quarries the dragon and " if self.round == 1 else ""
        extra = self.roll(6) if self.is_up(DRAGON) else 0
        first, second = self.roll(20) + 13, self.roll(20) + 13
        return (
            f"Sorrel {quarry}uses paired shot on {self.big_target()}, {first} and {second} "
            f"vs AC, {self.roll(10) + 3 + extra} and {self.roll(10) + 3} damage"
        )

    def kael(self):
        if not self.is_up("Kael"):
            return None
        target = self.melee_target("Kael")
        if not self.are_together("Kael", target):
            return f"Kael charges {target}, {self.attack(13, 'AC', 8, plus=7)}"
        if target == DRAGON and self.has("Kael", "Anvil Breaker"):
            return f"Kael anvil breaker on the dragon, {self.attack(13, 'AC', 8, 8, 8, plus=7)}"
        drink = self.get("Kael").bloodied and self.has("Kael", "Potion of Healing")
        potion = "drinks his potion, then " if drink else ""
        return f"Kael {potion}hounding cut on {target}, {self.attack(13, 'AC', 8, plus=7)}"

    def mira(self):
        if not self.is_up("Mira"):
            return None
        if self.has("Mira", "Choking Cloud") and self.foes_in_band(3):
            return "Mira drops the cloud on the workfloor"
        sustain = "sustains the cloud and " if self.table.view().zones and self.round < 4 else ""
        target = next(iter(self.standing("Kobold")), DRAGON)
        return f"Mira {sustain}frost darts {target}, {self.attack(10, 'reflex', 4, 4, plus=7)}"

    def brenna(self):
        if not self.is_up("Brenna"):
            return None
        heroes = (self.get(name) for name in HEROES)
        hurt = min((one for one in heroes if one.fate == "fighting"), key=lambda one: one.hp)
        heal = ""
        if hurt.bloodied and self.has("Brenna", "Kind Word"):
            heal = f"kind word on {hurt.name}, rolled {self.roll(6, 6)}, then "
        ray = self.attack(10, "reflex", 8, plus=7)
        return f"Brenna {heal}guiding ray on {self.big_target()}, {ray}"

    def dragon(self):
        if not self.is_up(DRAGON):
            return None
        standing = sorted(filter(self.is_up, HEROES), key=lambda name: -self.get(name).hp)
        near = [name for name in standing if self.are_together(DRAGON, name)]
        if not near:
            return f"dragon flies toward {standing[0]} and charges {standing[0]}"
        if self.round in (2, 5) and self.has(DRAGON, "Kiln Breath"):
            return f"dragon breathes on {near[0]}"
        return f"the dragon rakes {near[0]}"

    def kobolds(self):
        victim = max(HEROES, key=lambda name: self.get(name).hp)
        if self.round == 1:
            return "three kobolds on Brenna, two on Pip, the rest throw at Mira"
        return f"all the kobolds throw javelins at {victim}" if self.standing("Kobold") else None

    def attack(self, bonus, defense, *sides, plus):
        return f"{self.roll(20) + bonus} vs {defense}, {self.roll(*sides) + plus} damage"

    def roll(self, *sides):
        return sum(self.dice.randint(1, one) for one in sides)

    def get(self, name):
        return next(one for one in self.table.view().creatures if one.name == name)

    def is_up(self, name):
        return self.get(name).fate == "fighting" and self.get(name).hp > 0

    def has(self, name, power):
        return next(one.uses_left for one in self.get(name).powers if one.name == power) > 0

    def standing(self, kind):
        alike = (one for one in self.table.view().creatures if one.name.startswith(kind))
        return [one.name for one in alike if one.fate == "fighting"]

    def foes_in_band(self, band):
        return [name for name in self.standing("Kobold") if self.get(name).band == band]

    def are_together(self, one, other):
        return self.get(one).band == self.get(other).band

    def big_target(self):
        return DRAGON if self.is_up(DRAGON) else self.standing("Kobold")[0]

    def melee_target(self, name):
        foes, band = self.standing(DRAGON) + self.standing("Kobold"), self.get(name).band
        return min(foes, key=lambda foe: abs(self.get(foe).band - band))


def test_an_evening_takes_few_lines_and_loses_nothing(tmp_path):
    save = tmp_path / "tuesday.mapless"
    with Table.open(KILN, seed=SEED, save=save) as table:
        friends = Friends(table, SEED)
        friends.say(INITIATIVE)
        for _ in range(3):
            friends.play_round()
        friends.play_round(until="dragon")
        left_at = table.view()

    with Table.resume(save) as friends.table:
        assert (left_at.round, friends.table.view()) == (4, left_at)
        assert "has spent Anvil Breaker" in friends.table.opening.text
        friends.play_turns(ORDER[ORDER.index("dragon") :])
        while not friends.table.view().over and friends.round < LONGEST_FIGHT:
            friends.play_round()
        assert friends.table.view().winner == "party"
        assert "1940 XP" in friends.told[-1]
        assert friends.lines.total() / friends.round <= 14
        assert friends.questions.total() / friends.round <= 3

        friends.say("short rest")
        friends.say("everyone spends surges")
        rested = {name: (friends.get(name).hp, friends.get(name).surges) for name in HEROES}

    with Table.open(STAIR, seed=SEED, party=save) as friends.table:
        assert friends.table.view().ruleset == "distances"
        assert {name: (friends.get(name).hp, friends.get(name).surges) for name in HEROES} == rested
        assert not friends.has("Kael", "Anvil Breaker")
        assert friends.has("Brenna", "Kind Word")
        assert friends.get("Kael").distance["Lookout"] == "short"
        friends.say("initiative: Kael 40")
        assert "has spent Anvil Breaker" in friends.table.say("Kael anvil breaker on looter 1").text
