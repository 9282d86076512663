"""An echo, typed back, is read as the actions that it came from."""

import re
from collections import defaultdict
from random import Random

import pytest

from assistant.wording import section_of
from benchmarks.language.echoes import SCENES, echoes_of
from training.generator import generated

LINES = {"echoed deeds": 1500, "echoed rulings": 1500, "echoed queries": 10}
EACH = 5
COMMON = ("use", "move", "charge", "end_turn", "damage", "heal", "condition")
# A stunt's or a small deed's words are its whole line, and nobody says `revise`.
UNLIKE = {"improvise", "deed", "revise"}


@pytest.fixture(scope="module")
def by_verb():
    lines, found = defaultdict(list), defaultdict(list)
    for pool, count in LINES.items():
        for line in generated(count, Random(1), pool, SCENES[0]):
            step = line.readings[0][0]
            lines[step.verb, "defense" in step.flags].append(line)
    for one in echoes_of(line for alike in lines.values() for line in alike[:EACH]):
        found[one.actions[0].do].append(one)
    return found


def test_the_generator_words_every_verb_as_the_echo_does(by_verb):
    """If not, the reader is not trained on that echo: see `training/templates.txt`."""

    def is_alike(one):
        return re.sub(r"\bthe ", "", one.template) == re.sub(r"\bthe ", "", one.text)

    verbs = {*section_of("deeds"), *section_of("rulings")} - UNLIKE

    assert {verb for verb in verbs if not any(map(is_alike, by_verb[verb]))} == set()


@pytest.mark.parametrize("verb", COMMON)
def test_the_commonest_echoes_are_read_back(by_verb, verb):
    assert by_verb[verb]
    assert [one.text for one in by_verb[verb] if one.outcome() != "same"] == []


def test_no_verb_is_read_back_as_something_else(by_verb):
    firsts = [one for alike in by_verb.values() for one in alike[:1]]

    assert [one.text for one in firsts if one.outcome() == "wrong"] == []
