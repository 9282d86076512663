"""Statuses, answers and rows say what is so, and leave out what cannot matter."""

from pathlib import Path

import pytest

from assistant.builder.summary import sheet_sort
from assistant.content.loading import parse_encounter
from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.queries.answers import ANSWERS
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.redaction import Redactor
from rules.dice import SeededDice
from rules.engine import open_fight, resolve
from rules.model.actions import Afflict, Query, Simple, Use
from rules.model.fight import Fight
from rules.outcomes import Declaration

CELLAR = """
bands: 3
start: {order: [Ada, Bo, Orc]}
creatures:
  - name: Ada
    side: party
    band: 1
    powers:
      - {name: Ward, action: minor, effect: You gain resist 4 fire until the end of your next turn.}
      - name: Outline
        range: ranged 20
        effect: Until the end of your turn, the target grants combat advantage and cannot benefit
          from concealment.
    traits:
      - name: Lookout
        source: race
        effect: You grant allies within 5 squares of you a +1 racial bonus to Perception checks.
  - {name: Bo, side: party, band: 1}
  - {name: Orc, side: foes, band: 2}
  - {name: Ogre, side: foes, band: 3, arrives: 3}
  - name: Dart Trap
    side: foes
    band: 3
    rank: elite
    trap: {trigger: A creature opens the door.}
    powers: [{name: Attack, range: ranged 20, attack: +5 vs AC, hit: 2 damage}]
"""


class Cellar:
    def __init__(self):
        self.dice = SeededDice(1)
        opened = open_fight(parse_encounter(CELLAR, Path("cellar.yaml")), self.dice)
        self.fight = opened.fight
        self.opening = self._told(Fight(), opened.events)

    def _told(self, before, events):
        known = Redactor(before, False).after(events)
        lines = Narrator(StoryMemory("1")).narrate(known.fight, known.reports(events, before))
        return "\n".join(line.text for line in lines)

    def play(self, *actions):
        before, result = self.fight, resolve(self.fight, Declaration(actions=actions), self.dice)
        self.fight = result.fight
        return self._told(before, result.events)

    def ask(self, topic, **fields):
        context = QueryContext(Query(topic=topic, **fields), self.fight, list)
        return [getattr(line, "text", line) for line in ANSWERS[topic](context)]


@pytest.fixture
def cellar():
    return Cellar()


def test_a_trap_and_a_latecomer_are_neither_up_nor_down(cellar):
    assert cellar.ask("standing")[1:] == ["foes: 1 of 1 up (Orc).", "Yet to arrive: Ogre."]
    assert cellar.ask("recap") == ["Round 1, with 1 foe standing."]


def test_a_trap_is_called_a_trap(cellar):
    assert sheet_sort(cellar.fight.sheets["Dart Trap"]) == "level 1 elite trap"
    assert cellar.ask("status", targets=("Dart Trap",))[0].count("trap") == 1


def test_a_trap_that_attacks_is_named_once(cellar):
    told = cellar.play(Use(actor="Dart Trap", targets=("Ada",)))

    assert told.splitlines()[0].casefold().count("trap") == 1


def test_what_a_heros_trait_always_gives_is_not_told_or_listed(cellar):
    assert [one.power for one in cellar.fight.lastings_on("Bo")] == ["Lookout"]
    assert "perception" not in " ".join((cellar.opening, *cellar.ask("status"))).casefold()


def test_an_effect_of_several_parts_ends_by_its_powers_name(cellar):
    cellar.play(Use(power="Outline", targets=("Orc",)))

    assert "the effect of Outline ends" in cellar.play(Simple(do="end_turn"))


def test_asked_whether_there_is_a_save_it_says_when(cellar):
    cellar.play(Afflict(targets=("Orc",), condition="dazed", until="save ends"))
    first, second = cellar.ask("saves", targets=("Orc",), yes_if=True)

    assert first.startswith("A save is made at the end of the creature's turn")
    assert second.startswith("Orc: dazed")


def test_a_resistance_that_an_effect_gives_is_counted(cellar):
    asked = {"targets": ("Ada",), "terms": ("resistance", "fire"), "yes_if": True}
    assert cellar.ask("defenses", **asked)[0].startswith("No.")

    cellar.play(Use(power="Ward"))
    assert cellar.ask("defenses", **asked)[0].startswith("Yes. Ada: resists 4 fire")
