"""What is done around the model, which is played here by a stand-in that points at given words."""

from types import SimpleNamespace

import pytest

from intents import preparing
from intents.model import Guess, shipped
from intents.steps import Step
from training.notation import Label, Roll


def steps_of(label):
    return Label(Roll(), None, label).readings(label)[0]


@pytest.fixture
def model(monkeypatch):
    """It reads each text that it is shown as that label, and any other as talk."""

    def model(labels):
        def guesses(mentions):
            return [Guess(0.9, steps_of(labels.get(mentions.text, "-")), frozenset())]

        stand_in = SimpleNamespace(guesses=guesses, lexicon=shipped().lexicon)
        monkeypatch.setattr(preparing, "shipped", lambda: stand_in)

    return model


@pytest.mark.parametrize(
    ("typed", "shown", "pointed", "path"),
    [
        ('"My Games/level 5/"', "level 5/", "level", "My Games/level 5/"),
        ("../x9/Grom_L4.json.", "Grom_L4.json.", "Grom", "../x9/Grom_L4.json"),
        ("C:\\pcs\\tue\\", "tue\\", "tue", "C:\\pcs\\tue\\"),
        ("campaign/pcs", "campaign/pcs", "pcs", "campaign/pcs"),
        ("mill-12", "mill-12", "mill", "mill-12"),
    ],
)
def test_a_path_comes_back_whole_whatever_part_is_pointed_at(model, typed, shown, pointed, path):
    model({f"party from {shown}": f'party "{pointed}"'})

    assert preparing.readings_of(f"party from {typed}")[0].steps == (
        Step("party", (("text", path),)),
    )


@pytest.mark.parametrize("label", ['party "pcs"', 'add "pcs"', 'change "pcs" n=2', "-", "?"])
def test_every_character_file_of_a_list_is_brought_in_whatever_the_model_says(model, label):
    model({"also pcs/": label})
    (step,) = preparing.readings_of('also a/ida-2.dnd4e, "b c/bo.dnd4e" and wren.dnd4e')[0].steps

    assert (step.verb, *dict(step.parts)) in (("party", "text"), ("add", "file"))
    assert [path for _, path in step.parts] == ["a/ida-2.dnd4e", "b c/bo.dnd4e", "wren.dnd4e"]


def test_the_first_of_any_list_of_paths_stands_for_them_all(model):
    model({"party from ida.yaml, in band 2": 'party "ida" band=2'})
    steps = preparing.readings_of("party from x/ida.yaml and y/, in band 2")[0].steps

    assert steps == (Step("party", (("text", "x/ida.yaml"), ("text", "y/"), ("band", 2))),)


def test_a_list_of_places_is_as_long_as_the_number_of_bands(monkeypatch):
    start = 'ground bands=4; area "road"; area "well"; '
    labels = start + 'area "hut, yard"', start + 'area "hut"; area "yard"'
    guesses = [Guess(0.4, steps_of(label), frozenset()) for label in labels]
    stand_in = SimpleNamespace(guesses=lambda _: guesses, lexicon=shipped().lexicon)
    monkeypatch.setattr(preparing, "shipped", lambda: stand_in)
    best = preparing.readings_of("four bands: road, well, hut, yard")[0]

    assert best.steps == steps_of(labels[1])
    assert best.chance > 0.7


def test_sentences_are_read_apart_where_the_whole_says_less(model):
    model({"an ogre; an imp": 'add "ogre"', "an ogre": 'add "ogre"', "an imp": 'add "imp"'})

    assert preparing.readings_of("an ogre; an imp")[0].steps == steps_of('add "ogre"; add "imp"')


def test_a_heading_is_not_made_a_creature_unasked(model):
    bats = 'add "bats" n=3'
    model({"bat cave. 3 bats": bats, "bat cave": 'add "bat cave"', "3 bats": bats})
    readings = preparing.readings_of("bat cave. 3 bats")

    assert steps_of(bats) in [one.steps for one in readings]
    assert readings[0].chance <= 0.5


@pytest.mark.parametrize(
    ("line", "label", "missed", "talk"),
    [
        ("an ogre, hidden", 'add "ogre" hidden', [], []),
        ("an ogre, hidden", 'add "ogre"', ["hidden"], []),
        ("an ogre and an imp", 'add "ogre"', ["an imp"], []),
        ("an elite ogre", 'add "ogre"', ["elite"], []),
        ("an ogre, he lurks unseen", 'add "ogre"', ["he lurks unseen"], []),
        ("an ogre with 90 hp", 'add "ogre"', ["90"], []),
        ("an ogre from mon/2/", 'add "ogre"', ["mon/2/"], []),
        ("an ogre, he/him", 'add "ogre"', [], []),
        ("an ogre, bless his heart", 'add "ogre"', [], ["bless his heart"]),
    ],
)
def test_what_plays_no_part_is_found(model, line, label, missed, talk):
    model(
        {
            "he lurks unseen": "change hidden",
            "an imp": 'add "imp"',
            "an ogre, ": 'add "ogre"',
            "an ogre and ": 'add "ogre"',
        }
    )

    assert preparing.left_out(line, steps_of(label)) == (missed, talk)
