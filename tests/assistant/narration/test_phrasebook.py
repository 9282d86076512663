import re
from typing import get_args
from unittest.mock import MagicMock

import pytest

from assistant.bundled import bundled, bundled_yaml
from assistant.presentation.narration.phrasebook import Phrasebook, entry, fill
from rules.model.terms import DamageType, DistanceClass, Gait, Stat, Until


def phrases(tree):
    if isinstance(tree, str):
        yield tree
    else:
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from phrases(branch)


@pytest.mark.parametrize(
    ("plural", "words"), [(False, "it flies and lashes"), (True, "it fly and lash")]
)
def test_verbs_agree_with_their_subject(plural, words):
    assert fill("it fl(ies|y) and lash(es)", plural=plural) == words


def test_every_phrase_fills_in_cleanly():
    for file in bundled("narration").iterdir():
        for phrase in phrases(bundled_yaml("narration", file.name)):
            parts = {name: MagicMock() for name in re.findall(r"\{(\w+)", phrase)}
            assert not re.search(r"[{}|]|\w\(", fill(phrase, **parts)), phrase


@pytest.mark.parametrize(
    ("section", "terms"),
    [
        ("elements", DamageType),
        ("gaits", Gait),
        ("distances", DistanceClass),
        ("stats", Stat),
        ("durations", Until),
    ],
)
def test_every_term_of_the_game_has_its_words(section, terms):
    assert set(get_args(terms)) <= set(entry(section))


def test_a_list_is_used_up_before_any_phrase_returns():
    book, choices = Phrasebook("7"), entry("miss", "melee")

    assert sorted(book.pick("miss", "melee") for _ in choices) == sorted(choices)
