import pytest

from assistant.frontends.voice.lexicon import glossary_of, terms_of
from assistant.frontends.voice.matching import Matcher
from assistant.frontends.voice.repair import repair
from assistant.replies import Name

NAMES = (
    Name(text="Sleet Needle", kind="power"),
    Name(text="Goading Clout", kind="power"),
    Name(text="Death's Tally", kind="power"),
    Name(text="Ysolde", kind="creature", aliases=("genasi", "knight")),
    Name(text="Šakal", kind="creature"),
    Name(text="Dan", kind="creature"),
    Name(text="Daniel", kind="creature"),
    Name(text="Mira", kind="creature"),
    Name(text="Mera", kind="creature"),
    Name(text="Orc Ashcaller", kind="creature"),
    Name(text="Tallow Sentry 1", kind="creature"),
    Name(text="Tallow Sentry 2", kind="creature"),
    Name(text="Mud Crab 4", kind="creature"),
    Name(text="cornfield", kind="place"),
    Name(text="Spit Embers", kind="power"),
)
SCENE = Matcher(terms_of(NAMES))


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Sweet Needle on Isolde.", "Sleet Needle on Ysolde"),
        ("goating cloud on century 2", "Goading Clout on Sentry 2"),
        ("I charge the ash collar", "I charge the Ashcaller"),
        ("I charge the Ash, Caller", "I charge the Ashcaller"),
        ("I run to the corn field", "I run to the cornfield"),
        ("I help shack all", "I help Šakal"),
        ("Isolde's turn", "Ysolde's turn"),
        ("I hit the centuries", "I hit the Sentries"),
        ("Dan is dazed, save-ins", "Dan is dazed, save ends"),
    ],
)
def test_words_that_sound_like_a_name_become_it(heard, meant):
    assert repair(heard, SCENE).text == meant


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("I hit sentry too.", "I hit sentry 2"),
        ("I hit sentry to with my axe", "I hit sentry 2 with my axe"),
        ("crab for takes for fire damage", "crab 4 takes 4 fire damage"),
        ("I hit crab for for 7", "I hit crab 4 for 7"),
        ("I charge Sentry, one.", "I charge Sentry 1"),
        ("I charge Sentry II", "I charge Sentry 2"),
        ("I charge Sentry-2", "I charge Sentry 2"),
        ("I throw a close burst too", "I throw a close burst 2"),
        ("I shift to squares", "I shift 2 squares"),
        ("I go to band for", "I go to band 4"),
        ("To,", "2"),
        ("No. 2", "number 2"),
    ],
)
def test_a_word_is_a_number_where_one_is_called_for(heard, meant):
    assert repair(heard, SCENE).text == meant


@pytest.mark.parametrize(
    "line",
    [
        "I hit the sentry too",
        "I hit sentry 1 for 7 damage",
        "I push a crab to band 3",
        "Dan has +2 to hit",
        "Dan takes to the air",
        "I try to escape the grab",
        "I delay till after Daniel",
        "I hit sentry 7",
        "Dan takes 2d6 damage",
        "I rolled 17 on the D20",
        "does anyone want more pizza?",
        "I hit Sakal",
    ],
)
def test_a_line_that_was_heard_right_is_left_alone(line):
    repaired = repair(line, SCENE)

    assert (repaired.text, repaired.is_guess) == (line, False)


def test_a_sound_between_two_names_is_a_guess():
    assert repair("I help Mara", SCENE).is_guess
    assert not repair("I help Mira", SCENE).is_guess


def test_the_glossary_has_each_kind_once_and_the_powers_of_others_last():
    glossary = glossary_of(NAMES).for_lines

    assert (glossary[0], glossary[-1]) == ("Sleet Needle", "Spit Embers")
    assert glossary.count("Tallow Sentry") == 1
    assert "genasi" in glossary
