"""`sit_down` plays a small encounter in words, under each rule set, with dice that are known.

Every d20 is a 12 and every other die its highest, until `game.dice` says otherwise for a kind of
roll. When the test ends, the fight must resume as it stood, and undo back to its opening.
"""

from textwrap import dedent
from types import SimpleNamespace

import pytest

from assistant import Table
from rules.dice import SeededDice


class Game:
    def __init__(self, path, dice):
        self.path, self.save, self.dice = path, path.with_suffix(".mapless"), dice
        self.table = Table.open(path, seed=1, save=self.save)
        self.opening, self.reply = self.table.view(), self.table.opening

    def say(self, *lines, status="done"):
        """Every line but the last must be taken. Returns the last reply's text, unwrapped."""
        for line in lines[:-1]:
            reply = self.table.say(line)
            assert reply.status in ("done", "ask"), f"{line}: {reply.text}"
        self.reply = self.table.say(lines[-1])
        assert self.reply.status == status, f"{lines[-1]}: {self.reply.text}"
        return " ".join(self.reply.text.split())

    def pass_to(self, name):
        """End turns until this creature's next one. Returns all that was told meanwhile."""
        told = self.say("done")
        for _ in self.view.order * 2:
            if self.turn == name:
                return told
            told += " " + self.say("done")
        raise AssertionError(f"{name} never got a turn")

    def __getitem__(self, name):
        creature = next(one for one in self.view.creatures if one.name == name)
        return SimpleNamespace(**creature.model_dump(mode="json"))

    @property
    def view(self):
        return self.table.view()

    @property
    def turn(self):
        return self.view.turn

    @property
    def attacks(self):
        return [event for event in self.reply.events if event.kind == "attack"]

    def resume(self):
        view = self.view
        self.table.close()
        self.table = Table.resume(self.save)
        assert self.view == view

    def undo_everything(self):
        while self.table.say("undo").status != "refused":
            pass
        assert self.view == self.opening


@pytest.fixture(params=["bands", "distances"])
def sit_down(request, tmp_path, monkeypatch):
    games, dice = [], {}

    def loaded(self, sides, purpose):
        self.position += 1
        return min(sides, dice.get(purpose.split(":")[0], 12))

    def open_game(text):
        path = tmp_path / f"fight-{len(games)}.yaml"
        path.write_text(f"ruleset: {request.param}\n{dedent(text)}", encoding="utf-8")
        games.append(Game(path, dice))
        return games[-1]

    monkeypatch.setattr(SeededDice, "roll", loaded)
    yield open_game
    for game in games:
        game.resume()
        game.undo_everything()
        game.table.close()
