"""Fights that are played in actions, through the dialogue, under both rule sets."""

from pathlib import Path

import pytest
import yaml
from pydantic import TypeAdapter

import assistant
from assistant.dialogue.dispatch import carry_out
from assistant.presentation.transcripts.render import transcript
from assistant.saves.entries import Candidate
from assistant.saves.reading import read_save
from rules.model.actions import Actions

GATE = Path(__file__).with_name("gate.yaml")


class Game:
    """Every line that is carried out is also undone and redone. At the end, the save is read."""

    def __init__(self, file, save, **switches):
        self.save = save
        self.table = assistant.Table.open(file, seed=3, save=save, **switches)

    def attempt(self, *actions, hero=None):
        reading = Candidate(actions=TypeAdapter(Actions).validate_python(actions))
        heroes, take = (hero,) if hero else (), self.table._conversation.take
        return take(heroes, "(a line)", lambda tx: carry_out(tx, "(a line)", reading), None)

    def play(self, *actions):
        before, reply = self.fight, self.attempt(*actions)
        assert reply.status == "done", reply.text
        if (after := self.fight) != before:
            self.attempt({"do": "undo"})
            assert self.fight == before
            self.attempt({"do": "redo"})
            assert self.fight == after
        return reply.text

    def do(self, verb, *targets, **fields):
        return self.play({"do": verb, **({"targets": targets} if targets else {}), **fields})

    def refused(self, verb, *targets, **fields):
        reply = self.attempt({"do": verb, **({"targets": targets} if targets else {}), **fields})
        assert reply.status == "refused", reply.text
        return reply.text

    def until(self, name, round):
        while (self.fight.actor, self.fight.clock.round) != (name, round):
            assert self.attempt({"do": "end_turn"}).status == "done"
            assert self.fight.clock.round <= round

    @property
    def fight(self):
        return self.table._conversation.timeline.now.fight

    def hp(self, name):
        return self.fight.statuses[name].hp

    def seen_by_players(self):
        seat = self.table.seat("Bo")
        story = transcript(self.save, "text", players=True)
        return "\n".join([*(one.text for one in seat.since(0)), repr(seat.view()), story])


@pytest.fixture(params=["bands", "distances"])
def gate(request, tmp_path):
    games = []

    def open_game(*more, party=None, **fields):
        scene = yaml.safe_load(GATE.read_text("utf-8")) | {"ruleset": request.param} | fields
        scene["creatures"] += more
        file = tmp_path / f"gate{len(games)}.yaml"
        file.write_text(yaml.safe_dump(scene), "utf-8")
        games.append(Game(file, file.with_suffix(".mapless"), party=party))
        return games[-1]

    yield open_game
    for game in games:
        game.table.close()
        assert read_save(game.save).timeline.now.fight == game.fight
