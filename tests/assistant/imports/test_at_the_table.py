import json

import pytest

from assistant import Table
from assistant.content.imports.library import Library
from tests.helpers import attacks


@pytest.fixture
def cellar(samples, tmp_path):
    file = tmp_path / "cellar.yaml"
    creatures = [{"file": str(samples / "hero.dnd4e")}, {"name": "Ogre", "side": "foes", "hp": 200}]
    start = {"order": ["Odile", "Ogre"], "adjacent": [["Odile", "Ogre"]]}
    creatures = [creature | {"band": 2} for creature in creatures]
    file.write_text(json.dumps({"bands": 3, "creatures": creatures, "start": start}))
    return lambda **switches: Table.open(file, seed=1, **switches)


def power(table, name):
    return next(one for one in table.view().creatures[0].powers if one.name == name)


@pytest.mark.parametrize(("answer", "reach"), [("ranged 20", "ranged 20"), ("3", "melee 1")])
def test_a_missing_range_is_asked_for_once_and_remembered(cellar, answer, reach):
    table = cellar()
    assert power(table, "Pocket Sparks").range is None

    asked = table.say("Pocket Sparks at the ogre")
    assert (asked.status, attacks(asked)) == ("ask", [])
    assert asked.question.text == "Pocket Sparks: range or area? Or paste its card."
    assert ("Pocket Sparks", "Ogre") in attacks(table.say(answer))
    assert power(table, "Pocket Sparks").range == power(cellar(), "Pocket Sparks").range == reach


def test_cancelling_the_question_remembers_nothing(cellar):
    table = cellar()
    table.say("Pocket Sparks at the ogre")

    assert table.say("cancel").question is None
    assert Library().card("Pocket Sparks") is None


@pytest.mark.parametrize("at_once", [True, False])
def test_the_answer_may_be_the_pasted_card(cellar, sample_text, at_once):
    table = cellar()
    table.say("Pocket Sparks at the ogre")
    card = sample_text("card.txt")
    *_, reply = map(table.say, [card] if at_once else [*card.splitlines(), ""])

    assert attacks(reply) == [("Pocket Sparks", "Ogre")]
    assert power(table, "Pocket Sparks").manual == ()


def test_a_card_pasted_earlier_is_used_without_a_question(cellar, sample_text):
    table = cellar()
    table.say(sample_text("card.txt"))

    assert attacks(table.say("Pocket Sparks at the ogre")) == [("Pocket Sparks", "Ogre")]


def test_the_question_and_the_card_survive_a_resume(cellar, tmp_path):
    save = tmp_path / "cellar.mapless"
    with cellar(save=save) as table:
        table.say("Pocket Sparks at the ogre")
    with Table.resume(save) as table:
        table.say("close burst 1")
    Library().path.unlink()

    with Table.resume(save) as table:
        assert power(table, "Pocket Sparks").range == "close burst 1"


@pytest.mark.parametrize("at_once", [True, False])
def test_a_pasted_monster_joins_the_fight_and_the_library(cellar, sample_text, at_once):
    table = cellar()
    block = sample_text("old-layout.txt")
    replies = [table.say(line) for line in ([block] if at_once else block.splitlines())]

    assert [reply.status for reply in replies].count("done") == 1
    assert [creature.name for creature in table.view().creatures][2:] == ["Kiln Warden"]
    assert "Kiln Warden" in [sheet.name for sheet in Library().listings()]
    table.say("undo")
    assert len(table.view().creatures) == 2


def test_a_paste_that_is_cut_off_changes_nothing(cellar, sample_text):
    table = cellar()
    reply = table.say(sample_text("old-layout.txt")[:260])

    assert (reply.status, len(table.view().creatures)) == ("refused", 2)
    assert "cut off" in reply.text


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("I switch to my dagger", []),
        ("Odile draws her dagger and attacks the ogre", ["Melee Basic Attack"]),
        ("I sheathe the rapier and draw my dagger", []),
        ("I use my dagger", []),
        ("I use my dagger on the ogre", ["Melee Basic Attack"]),
        ("I stab the ogre with my dagger", ["Melee Basic Attack"]),
    ],
)
def test_a_player_switches_weapons_in_words(cellar, line, made):
    table = cellar()
    reply = table.say(line)

    assert (reply.status, [name for name, _ in attacks(reply)]) == ("done", made)
    assert power(table, "Needle and Thread").damage == "1d4+4"
    table.say("switch back to the rapier")
    assert power(table, "Needle and Thread").damage == "1d8+4"


def test_switching_to_the_weapon_in_hand_says_so(cellar):
    reply = cellar().say("switch to my rapier")

    assert (reply.status, "already uses the rapier" in reply.text) == ("refused", True)


@pytest.fixture
def armoury(tmp_path):
    spare = ["miller's staff +2", "staff of ash and ember +1"]
    swing = {"name": "Swing", "weapon": "club", "attack": "+1 vs AC", "hit": "1 damage"}
    swing["other_weapons"] = [
        {"weapon": name, "attack": f"{name[-2:]}0 vs AC", "hit": "2 damage"} for name in spare
    ]
    hero, foe = {"name": "Al", "side": "party", "powers": [swing]}, {"name": "Ogre", "side": "foes"}
    file = tmp_path / "armoury.yaml"
    file.write_text(json.dumps({"creatures": [hero, foe], "start": {"order": ["Al"]}}))
    return Table.open(file, seed=1)


@pytest.mark.parametrize(
    ("lines", "bonus"),
    [
        (["I switch to the millers staff"], 20),
        (["use my staff of ash and ember"], 10),
        (["switch to my staff", "2"], 10),
    ],
)
def test_one_of_several_like_weapons_is_named_or_asked_for(armoury, lines, bonus):
    *asked, last = (armoury.say(line).status for line in lines)

    assert (asked, last) == (["ask"] * len(asked), "done")
    assert power(armoury, "Swing").attack_bonus == bonus


@pytest.mark.parametrize("lay_out", [lambda text: [" ".join(text.split())], str.splitlines])
def test_an_untidy_paste_is_spotted_too(cellar, sample_text, lay_out):
    table = cellar()
    block = sample_text("new-layout.txt").replace("\nMedium fey beast\nLevel", " Lvl")
    for line in lay_out(block):
        table.say(line)

    assert table.view().creatures[2].name == "Reed Stalker"
