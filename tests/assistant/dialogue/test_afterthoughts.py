from pathlib import Path

import pytest

TOLLBRIDGE = Path(__file__).parents[2] / "intents" / "tollbridge.yaml"
WALK, FROST, BURN = "move away from the bandits", "hoarfrost bandit 1", "the troll takes 7 fire"


@pytest.fixture
def bridge(mill):
    return lambda *lines, **switches: mill(*lines, file=TOLLBRIDGE, **switches)


@pytest.mark.parametrize(
    ("slip", "correction", "meant"),
    [
        (WALK, "whoa no I meant a shift", "shift away from the bandits"),
        (WALK, "shift instead", "shift away from the bandits"),
        (FROST, "i meant the troll", "hoarfrost the troll"),
        (FROST, "no, the other one", "hoarfrost bandit 2"),
        (FROST, "I meant spark dart", "spark dart bandit 1"),
        (FROST, "actually I second wind instead", "second wind"),
        (f"{FROST}, done", "sorry, I meant bandit 2", "hoarfrost bandit 2, done"),
        (f"{FROST}, rolled a 3", "oops that 3 was a 13", f"{FROST}, rolled a 13"),
        (BURN, "make it 12", "the troll takes 12 fire"),
        (BURN, "sorry 17 not 7", "the troll takes 17 fire"),
        (BURN, "no I meant cold", "the troll takes 7 cold"),
    ],
)
def test_a_corrected_line_gives_the_fight_that_was_meant(bridge, slip, correction, meant):
    assert bridge(slip, correction).view() == bridge(meant).view()


def test_a_correction_that_is_refused_leaves_the_first_line_standing(bridge):
    table = bridge("stab bandit 1")
    before = table.view()

    assert table.say("I meant the captain").status == "refused"
    assert table.view() == before


def test_a_ruling_is_extended_to_another_creature(bridge):
    extended = bridge(BURN, "mastiff too", "same for the bandits")
    spelt_out = bridge(BURN, "the mastiff takes 7 fire", "both bandits take 7 fire damage")

    assert extended.view() == spelt_out.view()


@pytest.mark.parametrize(
    "line", ["no way!", "oops", "sorry Dan", "no wait I also drop prone", "wait, who is next?"]
)
def test_other_lines_take_nothing_back(bridge, line):
    reply = bridge(FROST).say(line)
    offered = [a for one in reply.question.options for a in one.actions] if reply.question else []

    assert "undo" not in [action.do for action in (*reply.actions, *offered)]


def test_the_last_line_can_be_corrected_after_a_resume(bridge, tmp_path):
    first = bridge(FROST, save=tmp_path / "bridge.mapless")
    first.close()

    with type(first).resume(tmp_path / "bridge.mapless") as table:
        table.say("I meant the troll")
        assert table.view() == bridge("hoarfrost the troll").view()
