import pytest

from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.redaction import Redactor
from rules.model.changes import StatusChanged, TurnChanged
from rules.model.events import Attacked, Damaged, TurnBegan, Used
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.setting import Band, Setting
from rules.model.sheet import Defenses, Power, Sheet
from rules.model.status import Status, Turn

POWERS = (
    Power(name="Chop", basic=True, range="melee 1", attack="+7 vs AC", hit="1d8 damage"),
    Power(name="Flare", range="close burst 2", attack="+7 vs Reflex", hit="1d8 fire damage"),
)
CAST = [
    ("Asha", "Asha", "party", "she"),
    ("Bram", "Bram", "party", "he"),
    ("Kit", "Kit", "party", "they"),
    ("Orc Shaman", "Orc Shaman", "foes", "she"),
    ("Cave Spider", "Cave Spider", "foes", "it"),
    *((f"Orc Grunt {number}", "Orc Grunt", "foes", "he") for number in range(1, 7)),
]


class Stage:
    """A fight to tell of, and short ways to write its events."""

    def __init__(self):
        defenses = Defenses(ac=17, fortitude=14, reflex=14, will=14)
        bands = (Band(name="lane"), Band(name="mill", difficult=True), Band())
        self.fight = Fight(setting=Setting(bands=bands))
        for name, kind, side, pronouns in CAST:
            self.fight.sheets[name] = Sheet(
                name=name, kind=kind, side=side, pronouns=pronouns, max_hp=40, defenses=defenses,
                powers=POWERS,
            )  # fmt: skip
            self.fight.statuses[name] = Status(hp=40, automatic=side == "foes")
            self.fight.footings[name] = Footing(band=1)

    def hide(self, name):
        self.fight.apply(
            StatusChanged(name=name, status=self.fight.statuses[name].but(secret=True))
        )

    @staticmethod
    def turn(name):
        return [TurnChanged(turn=Turn(actor=name, tick=1)), TurnBegan(actor=name)]

    @staticmethod
    def roll(actor, target, die, damage=8, *, power="Chop", terms=(), **harm):
        total = die + 7 + sum(term.amount for term in terms)
        outcome = "critical" if die == 20 else "hit" if total >= 17 else "miss"
        attack = Attacked(
            actor=actor, target=target, power=power, outcome=outcome, die=die, bonus=7,
            terms=terms, total=total, defense="ac", defense_value=17,
        )  # fmt: skip
        if outcome == "miss":
            return [attack]
        numbers = {"rolled": damage, "amount": damage, "hp": 40 - damage}
        return [attack, Damaged(target=target, actor=actor, cause="hit", **numbers, **harm)]

    def attack(self, actor, target, die, damage=8, *, weapon="greataxe", shape="melee", **rest):
        use = Used(actor=actor, power="Chop", targets=(target,), weapon=weapon, shape=shape)
        return [use, *self.roll(actor, target, die, damage, **rest)]

    def lines(self, events, seed="7", memory=None, players=False, **manner):
        known = Redactor(self.fight, players).after(events)
        narrator = Narrator(memory or StoryMemory(seed), **manner)
        return narrator.narrate(known.fight, known.reports(events, self.fight))

    def styled(self, style, events, **manner):
        return [line.text for line in self.lines(events, **manner) if line.style == style]

    def prose(self, events, **manner):
        return " ".join(self.styled("prose", events, **manner))

    def text(self, events, **manner):
        return "\n".join(map(str, self.lines(events, **manner)))

    def wordings(self, events):
        """The prose under many seeds, which between them use every phrase."""
        return {self.prose(events, seed=str(seed)) for seed in range(30)}


@pytest.fixture
def stage():
    return Stage()
