import re

import pytest

from rules.model.events import Moved, Used


@pytest.mark.parametrize(
    ("weapon", "shape", "words"),
    [
        ("Vicious Longsword +2", "melee", "longsword|slashes|cut"),
        ("warhammer", "melee", "warhammer|swing"),
        ("hand crossbow", "ranged", "crossbow|bolt|shot"),
        ("longbow", "ranged", "bow|arrow|shaft|bead"),
        ("handaxe", "ranged", "(hurls|sends|throws|flings|whips|lets|casts) her handaxe"),
    ],
)
def test_the_weapon_chooses_the_words(stage, weapon, shape, words):
    for prose in stage.wordings(
        stage.attack("Asha", "Orc Grunt 1", 15, weapon=weapon, shape=shape)
    ):
        assert re.search(words, prose)
        assert "Vicious" not in prose


def test_the_damage_type_chooses_the_wound(stage):
    for prose in stage.wordings(stage.attack("Asha", "Orc Grunt 1", 15, types=("cold",))):
        assert re.search("frost|cold|ice|rime|chill", prose.lower())


def test_a_near_miss_a_fumble_and_a_plain_miss_never_share_words(stage):
    near, plain, fumble = (stage.wordings(stage.attack("Asha", "Bram", die)) for die in (9, 4, 1))

    assert len(near | plain | fumble) == len(near) + len(plain) + len(fumble)


@pytest.mark.parametrize(
    ("actor", "their", "wrong"),
    [
        ("Asha", "her", "his|their|its"),
        ("Bram", "his", "her|their|its"),
    ],
)
def test_a_creature_keeps_its_pronouns_and_its_name_takes_a_singular_verb(
    stage, actor, their, wrong
):
    wordings = stage.wordings(stage.attack(actor, "Cave Spider", 4))

    assert any(f"{their} greataxe" in prose for prose in wordings)
    for prose in wordings:
        assert re.match(rf"{actor} \w+s ", prose)
        assert not re.search(rf"\b({wrong})\b", prose)


def test_he_is_not_used_where_it_could_mean_either_creature(stage):
    for prose in stage.wordings(stage.attack("Bram", "Orc Grunt 1", 15, 20, result="bloodied")):
        before_any_he = re.split(r"\bhe\b", prose.lower())[0]
        assert "the grunt" in before_any_he


@pytest.mark.parametrize("result", ["bloodied", "dying"])
def test_bloodied_and_dying_are_said_in_the_games_words(stage, result):
    events = stage.attack("Orc Grunt 1", "Asha", 15, 25, result=result)

    assert all(result in prose for prose in stage.wordings(events))


def test_a_wound_is_never_told_as_a_death(stage):
    for prose in stage.wordings(stage.attack("Asha", "Orc Grunt 1", 20, 19)):
        assert not re.search("dead|dies|bloodied|for good", prose)


def test_a_creature_whose_pronouns_nobody_gave_is_never_they(stage):
    events = [*stage.attack("Kit", "Cave Spider", 15), *stage.attack("Cave Spider", "Kit", 15)]

    assert not any(re.search(r"(?i)\bthe(y|m|ir)\b", prose) for prose in stage.wordings(events))


def test_one_telling_does_not_repeat_a_phrase(stage):
    events = [*stage.attack("Asha", "Cave Spider", 4), *stage.attack("Bram", "Cave Spider", 4)]
    first, second = stage.styled("prose", events)

    assert first.split()[-3:] != second.split()[-3:]


def test_a_move_and_the_attack_after_it_are_one_passage(stage):
    shift = Moved(actor="Asha", how="shift", away_from=("Orc Grunt 1", "Orc Grunt 2"))
    (prose,) = stage.styled("prose", [shift, *stage.attack("Asha", "Orc Shaman", 15)])

    assert "away from Orc Grunts 1 and 2" in prose
    assert prose.count("Asha") == 1


def test_a_burst_is_one_passage_that_groups_like_fates(stage):
    fire = {"power": "Flare", "types": ("fire",)}
    events = [
        Used(actor="Asha", shape="close burst", **fire),
        *stage.roll("Asha", "Orc Grunt 1", 15, 40, result="dead", **fire),
        *stage.roll("Asha", "Orc Shaman", 3, **fire),
        *stage.roll("Asha", "Orc Grunt 3", 12, 40, result="dead", **fire),
    ]

    assert [line.style for line in stage.lines(events)] == ["prose", "roll", "roll", "roll"]
    for prose in stage.wordings(events):
        assert "Flare" in prose
        assert "Orc Grunts 1 and 3" in prose
        assert not re.search(r"and 3 (is|goes|falls)\b", prose)


def test_a_power_cut_short_by_a_question_is_told_in_two_halves(stage):
    use, *rolls = stage.attack("Orc Grunt 1", "Asha", 15)

    assert [line.style for line in stage.lines([use])] == ["prose"]
    assert "Asha" in stage.prose(rolls)
    assert "8 damage" in stage.text(rolls)


def test_an_interrupt_is_told_between_the_swing_and_its_outcome(stage):
    use, *rolls = stage.attack("Orc Grunt 1", "Asha", 4)
    ward = Used(actor="Asha", power="Ward", shape="personal", occasion="trigger")
    swing, answer, outcome = stage.styled("prose", [use, ward, *rolls])

    assert swing.startswith("Orc Grunt 1")
    assert "Ward" in answer
    assert "Asha" in outcome
