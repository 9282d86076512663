"""`scene` stages a small fight from encounter YAML, to be played with scripted dice.

    fight = scene('''
        creatures:
          - {name: Ada, side: party, band: 1}
          - {name: Orc, side: foes, band: 1}
    ''')
    fight.rolling(attack=15, damage=[3, 4]).play(Use(targets=("Orc",)))

Unless the text gives `start.order`, creatures act in the order written. Positional rolls go to the
next dice of any kind but draws; named ones go to their kind (`Play.roll`); the rest are seeded.
"""

from collections import defaultdict
from copy import deepcopy
from pathlib import Path
from textwrap import dedent

import pytest

from assistant.content.loading import parse_encounter
from rules.dice import SeededDice
from rules.engine import open_fight, resolve
from rules.model.actions import Afflict, Simple, Told
from rules.outcomes import Declaration, Refused, Resolved, Waiting


class ScriptedDice:
    def __init__(self, seed):
        self.fallback = SeededDice(seed)
        self.scripts = defaultdict(list)

    def roll(self, sides, purpose):
        kind = purpose.split(":")[0]
        script = self.scripts[kind] or (self.scripts[""] if kind != "draw" else None)
        if not script:
            return self.fallback.roll(sides, purpose)
        value = script.pop(0)
        assert 1 <= value <= sides, f"{purpose} is a d{sides}, and cannot roll {value}"
        return value


class Scenario:
    def __init__(self, text, seed=1, *, in_written_order=True, **rolls):
        encounter = parse_encounter(dedent(text), Path("scene.yaml"))
        if in_written_order and not encounter.start.order:
            order = tuple(entrant.sheet.name for entrant in encounter.creatures)
            encounter = encounter.but(start=encounter.start.but(order=order))
        self.dice = ScriptedDice(seed)
        self.rolling(**rolls)
        opened = open_fight(encounter, self.dice)
        self.state, self.events = opened.fight, opened.events
        self.questions, self.history = [], []

    def rolling(self, *values, **by_kind):
        for kind, rolls in {"": list(values), **by_kind}.items():
            self.dice.scripts[kind] += rolls if isinstance(rolls, list) else [rolls]
        return self

    def attempt(self, *actions, answers=(), **declared):
        """The resolution, whatever it is. An answer is an option, a tuple of them, or `Told`."""
        given, unused, self.questions = {}, list(answers), []
        while True:
            dice = deepcopy(self.dice)
            result = resolve(
                self.state, Declaration(actions=actions, answers=given, **declared), dice
            )
            if isinstance(result, Waiting):
                self.questions.append(result.question)
            if not (isinstance(result, Waiting) and unused):
                break
            answer = unused.pop(0)
            given[result.slot] = answer if isinstance(answer, tuple | Told) else (answer,)
        assert not unused, f"nothing asked for {unused}"
        if isinstance(result, Resolved):
            self.history.append(self.state)
            self.state, self.events, self.dice = result.fight, result.events, dice
        return result

    def play(self, *actions, **how):
        result = self.attempt(*actions, **how)
        assert isinstance(result, Resolved), getattr(result, "question", result)
        return self

    def refusal(self, *actions, **how):
        result = self.attempt(*actions, **how)
        assert isinstance(result, Refused), getattr(result, "question", type(result))
        return result.refusal

    def question(self, *actions, **how):
        result = self.attempt(*actions, **how)
        assert isinstance(result, Waiting), getattr(result, "refusal", type(result))
        return result.question

    def undo(self):
        self.state = self.history.pop()
        return self

    def done(self, turns=1, **how):
        for _ in range(turns):
            self.play(Simple(do="end_turn"), **how)
        return self

    def afflict(self, name, condition, **details):
        return self.play(Afflict(targets=(name,), condition=condition, **details))

    def reports(self, kind):
        """Events of one kind, from the last declaration."""
        return [event for event in self.events if event.kind == kind]

    def notes(self):
        return [note.key for note in self.reports("note")]

    def hp(self, name):
        return self.state.statuses[name].hp

    def has(self, name, condition):
        return condition in self.state.conditions(name)

    def adjacent(self, name):
        return set(self.state.adjacent(name))

    def band(self, name):
        return self.state.footings[name].band

    def gap(self, one, other):
        return self.state.gaps[one][other]

    @property
    def turn(self):
        return self.state.actor


@pytest.fixture(scope="session")
def scene():
    return Scenario
