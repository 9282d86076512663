import re

import pytest

from assistant import Table
from assistant.presentation.transcripts.render import FORMATS, transcript
from tests.helpers import creature

LURKER = {
    "name": "Bog Wight",
    "side": "foes",
    "hidden": True,
    "hp": 53,
    "band": 2,
    "powers": [
        {"name": "Grave Chill", "range": "melee 1", "attack": "+6 vs AC", "hit": "5 damage"}
    ],
}
SECRETS = re.compile(r"Wight|Grave Chill|Cackling Lunge|\b(37|29|53)\b|AC 17")
PRYING = [
    "status", "show the field", "who can I reach?", "who is next?", "how hurt is gnoll 1?",
    "what is gnoll 1's AC?", "what powers does gnoll 1 have?", "what does cackling lunge do?",
    "what are my odds?", "who is next to me?", "help", "attack the wight", "cancel",
    "hammer gnoll 1, 20 vs AC, 8 damage", "why did that hit?", "undo", "done",
    "if I put ember rain on gnoll 1, who do I get?", "ember rain on gnoll 1", "recap",
]  # fmt: skip


@pytest.fixture
def haunted(mill, mill_file):
    return lambda *lines, **switches: mill(*lines, file=mill_file(LURKER), **switches)


def everything_shown(table):
    outputs = [table.opening]
    for line in PRYING:
        outputs += [table.preview(line), table.read(line), table.say(line)]
        outputs += [table.view(), table.prompt(), *table.names()]
    return "\n".join(re.sub(r'"(start|end)":\d+', "", one.model_dump_json()) for one in outputs)


def test_the_players_learn_no_secret_from_any_output(haunted):
    assert SECRETS.findall(everything_shown(haunted(players=True))) == []


def test_the_dm_sees_all_of_it(haunted):
    shown = everything_shown(haunted())

    assert all(secret in shown for secret in ("Bog Wight", "Cackling Lunge", "37/37", "AC 17"))


def test_the_players_still_see_who_is_bloodied(haunted):
    table = haunted("gnoll 1 takes 20 damage", players=True)
    gnoll = creature(table, "Gnoll 1")

    assert (gnoll.bloodied, gnoll.hp, gnoll.defenses, gnoll.powers) == (True, None, None, ())
    assert creature(table, "Hedda").hp == 40


def test_a_power_is_known_once_one_of_its_kind_has_used_it(haunted):
    table = haunted("done", "done", "done", "gnoll 1 flails Hedda", players=True)

    assert [power.name for power in creature(table, "Gnoll 2").powers] == ["Flail"]


def test_the_dm_can_reveal_a_hidden_creature(haunted):
    assert creature(haunted("reveal the wight", players=True), "Bog Wight").hp is None


def test_a_number_that_the_dm_sets_is_not_repeated(haunted):
    table = haunted(players=True)
    replies = [table.say("set gnoll 1 to 23"), table.say("undo"), table.say("redo")]

    assert all(reply.status == "done" and "23" not in reply.model_dump_json() for reply in replies)


def test_a_hidden_creature_that_an_area_catches_is_revealed_with_its_roll(haunted, tmp_path):
    save = tmp_path / "fight.mapless"
    haunted("the wight is next to gnoll 1", "done", save=save).close()

    with Table.resume(save, players=True) as table:
        text = table.say("ember rain on gnoll 1").text
    assert "Now in plain sight: the Bog Wight" in text
    assert re.search(r"Bog Wight +\d+\+5", text)


def test_a_transcript_for_the_players_quotes_no_line_that_hints_at_a_secret(haunted, tmp_path):
    save = tmp_path / "fight.mapless"
    lines = [
        'I yell "is that a wigt?" and hammer gnoll 1',
        "Osk frost darts gnoll 1",
        "done",
        "done",
        'gnoll 1 flails Hedda, "only 9 left"',
    ]
    haunted(*lines, save=save)
    story = transcript(save, "text", players=True)

    assert not re.search("wigt|9 left", story)
    assert "Hedda › Hammer on Gnoll 1" in story
    assert "Osk › frost darts gnoll 1" in story


def test_a_hidden_creatures_aura_comes_from_something_unseen(mill, mill_file, tmp_path):
    aura = {
        "name": "Grave Miasma",
        "size": 3,
        "effect": "Enemies in the aura take a -2 penalty to attack rolls.",
    }
    save, file = tmp_path / "fight.mapless", mill_file(LURKER | {"auras": [aura]})
    table = mill(
        *["done"] * 6, "the wight is next to Hedda", "shift to gnoll 1", file=file, save=save
    )
    table.close()
    with Table.resume(save, players=True) as table:
        lines = ("status", "what are my odds on gnoll 1?", "hammer gnoll 1", "why did that miss?")
        shown = [table.say(line).text for line in lines]
        everything = [table.view().model_dump_json()]
    everything += (transcript(save, form, players=True) for form in FORMATS)

    assert "from something unseen" in shown[0]
    assert "−2 something unseen" in shown[2]
    assert not re.search("Miasma|Wight", " ".join(shown + everything))


def test_a_hidden_creature_strikes_as_something_unseen_and_is_then_revealed(haunted):
    table = haunted("done", "done", "done", "done", "done", players=True)
    text = table.say("Grave Chill on Hedda").text

    assert text.index("Something unseen") < text.index("Now in plain sight: the Bog Wight")


def test_only_the_dm_hears_that_a_foes_unread_trait_applies(mill, mill_file):
    brood = {"name": "Brood", "effect": "When it is first bloodied, the mill wheel groans."}
    ogre = {"name": "Ogre", "side": "foes", "hp": 20, "band": 2, "traits": [brood]}
    table = mill(file=mill_file(ogre), players=True)
    lines = ("the ogre takes 12 damage", *["done"] * 6)
    shown = " ".join(table.say(line).text for line in lines)
    heard = " ".join(reply.text for reply in table.seat("Hedda").since(0))

    assert "For the DM (the Ogre)" in shown
    assert "groans" not in shown
    assert "For the DM" not in heard


def test_a_question_about_a_foes_trait_does_not_quote_it(mill, mill_file):
    trait = {"name": "Moon Fury", "effect": "While the moon is full, it deals 5 extra damage."}
    claw = {"name": "Claw", "range": "melee 1", "attack": "+30 vs AC", "hit": "5 damage"}
    wolf = {"name": "Wolf", "side": "foes", "band": 2, "powers": [claw], "traits": [trait]}
    file = mill_file(wolf, start={"order": ["Wolf"], "adjacent": [["Hedda", "Wolf"]]})
    frank, shared = (mill(file=file, players=on).say("Claw on Hedda") for on in (False, True))

    assert "moon is full" in frank.question.text
    assert "stat block" in shared.question.text
    assert "moon" not in shared.model_dump_json().casefold()
