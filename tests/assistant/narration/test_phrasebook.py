import re
from pathlib import Path
from typing import get_args
from unittest.mock import MagicMock

import pytest

from assistant.bundled import bundled, bundled_yaml
from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.mentions import Verbs
from assistant.presentation.phrasebook import entry, pool
from assistant.wording import filled
from rules.model.terms import DamageType, DistanceClass, Gait, Stat, Until


def phrases(tree):
    if isinstance(tree, str):
        yield from tree.splitlines()
    elif isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from phrases(branch)


FILES = [file.name for file in bundled("narration").iterdir() if file.name.endswith(".yaml")]
PHRASES = [phrase for name in FILES for phrase in phrases(bundled_yaml("narration", name))]


def test_every_verb_has_a_plural_that_it_could_have_come_from():
    verbs = {verb for phrase in PHRASES for verb in re.findall(r"\{v\.(\w+)", phrase)}
    for verb in verbs - {"is", "has"}:
        plural = Verbs(is_plural=True)[verb]
        ending = "es" if plural.endswith(("s", "sh", "ch", "x", "o")) else "s"

        assert verb == re.sub(r"(?<=[^aeiou])ys$", "ies", plural + ending)
        assert not re.search("[^s]s$|[vz]$", plural) or plural == "focus"


def test_no_phrase_about_a_creature_has_an_it_that_stands_for_nothing():
    """Beside a foe that is "it" too, "comes out of it" may be said of the arrow."""
    dangling = re.compile(r"^it |\b(of|for|through) it\b|\{v\.\w+\} it\b")

    assert [one for one in PHRASES if dangling.search(one)] == []


def test_every_phrase_fills_in_cleanly():
    for phrase in PHRASES:
        parts = {name: MagicMock() for name in re.findall(r"\{(\w+)", phrase)}

        assert not re.search(r"[{}|]", filled(phrase, parts)), phrase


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


def test_a_pool_is_used_up_before_any_phrase_returns():
    memory, choices = StoryMemory("7"), pool("miss.melee")

    assert sorted(memory.pick([choices]) for _ in choices) == sorted(choices)


def test_routine_news_falls_silent_rather_than_repeat_itself_until_ten_rounds_have_passed():
    memory = StoryMemory("7")

    assert [memory.pick([["burns"]], limit=2) for _ in range(3)] == ["burns", "burns", None]
    memory.round = 11
    assert memory.pick([["burns"]], limit=2) == "burns"


def test_every_entry_that_the_code_names_is_there():
    sources = (Path(__file__).parents[3] / "assistant/presentation").rglob("*.py")
    code = "".join(path.read_text("utf-8") for path in sources)
    paths = re.findall(r"""\b(?:entry|fixed)\(["'](\w+)["'](?:, ["'](\w+)["'])?""", code)

    assert paths
    assert all(entry(*filter(None, path)) is not None for path in paths)
