"""An echo, typed back, is read as the actions that it came from."""

import re
from itertools import islice

import pytest

from assistant.wording import section_of
from benchmarks.language.echoes import SCENES, echoes

CORE = 40


@pytest.fixture(scope="module")
def single_actions():
    """By verb. A stunt's or a small deed's words are its whole line, so those are not here."""
    by_verb = {}
    for one in islice(echoes(seed=2, scenes=SCENES[:2]), 1500):
        if len(one.actions) == 1 and one.actions[0].do not in ("improvise", "deed"):
            by_verb.setdefault(one.actions[0].do, []).append(one)
    return by_verb


def test_the_generator_words_every_verb_as_the_echo_does(single_actions):
    """If not, the reader is not trained on the echo: see `training/templates.txt`."""

    def plain(text):
        return re.sub(r"\bthe ", "", text)

    verbs = {*section_of("deeds"), *section_of("rulings")} - {"improvise", "deed", "revise"}
    alike = {
        verb
        for verb, found in single_actions.items()
        if any(plain(one.template) == plain(one.text) for one in found)
    }

    assert verbs - alike == set()


def test_the_commonest_echoes_are_read_back():
    common = ("use", "move", "charge", "end_turn", "damage", "heal", "condition")
    core = (one for one in echoes(seed=3, scenes=SCENES[:2]) if one.actions[0].do in common)
    singles = islice((one for one in core if len(one.actions) == 1), CORE)

    assert [one.text for one in singles if one.outcome() != "same"] == []


def test_no_verb_is_read_back_as_something_else(single_actions):
    assert [one.text for one, *_ in single_actions.values() if one.outcome() == "wrong"] == []
