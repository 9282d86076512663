"""What the scene and the cards settle is not asked. The steps are given, so no weights matter."""

import pytest

from intents import reader
from intents.steps import Pick, Step
from tests.helpers import creature

PIT = {
    "name": "Pit", "side": "foes", "band": 2, "rank": "elite", "trap": {"trigger": "A lever"},
    "powers": [{"name": "Drop", "range": "melee 1", "attack": "+6 vs Reflex", "hit": "4 damage"}],
}  # fmt: skip
FLAME = {"name": "Flame", "range": "ranged 10", "attack": "+5 vs Will"}
SEER = {
    "name": "Wren", "side": "party", "band": 2,
    "powers": [
        FLAME | {"hit": "1d6 damage, and one ally you can see gains 3 temporary hit points."},
        FLAME | {"name": "Snare", "hit": "The target is immobilized or dazed (save ends)."},
        {"name": "Mend", "action": "minor", "range": "ranged 10", "keywords": ["healing"],
         "effect": "The target regains 5 hit points."},
        {"name": "Cheer", "usage": "encounter", "action": "free", "range": "personal",
         "trigger": "You hit an enemy with an attack.",
         "effect": "One ally within 10 squares of you gains 4 temporary hit points."},
    ],
}  # fmt: skip


def step(verb, *flags, **parts):
    picks = ("actor", "who", "on", "to")
    values = ((k, Pick(v) if k in picks and isinstance(v, str) else v) for k, v in parts.items())
    return Step(verb, (*values, *((flag, None) for flag in flags)))


@pytest.fixture
def says(monkeypatch):
    """Says a line that is read as these steps."""
    given, exact = {}, reader.exact_steps
    monkeypatch.setattr(
        reader, "exact_steps", lambda text, asked: given.get(text) or exact(text, asked)
    )

    def says(table, line, *steps):
        given[line] = steps
        return table.say(line)

    return says


@pytest.fixture
def wren(mill, mill_file):
    return mill(file=mill_file(SEER, start={"order": ["Wren", "Hedda"]}))


def test_a_trap_attacks_anyone_with_its_one_attack_unasked(mill, mill_file, says):
    table = mill(file=mill_file(PIT))
    reply = says(table, "the pit gets gnoll 1", step("use", actor="Pit", who="Gnoll 1"))

    assert (reply.status, reply.actions[0].power) == ("done", "Drop")


def test_a_trap_is_not_among_the_foes(mill, mill_file, says):
    table = mill(file=mill_file(PIT))
    reply = says(table, "all foes take 3", step("damage", who=Pick("foe", "*"), amount=3))

    assert reply.actions[0].targets == ("Gnoll 1", "Gnoll 2", "Hyena Slinger")


def test_a_choice_that_stands_by_itself_in_the_line_is_taken(wren, says):
    snare = step("use", power="Snare", who="Gnoll 1", total=24)

    assert says(wren, "snare gnoll 1, 24, dazed", snare).actions[0].option == "dazed"


def test_a_choice_is_not_taken_from_a_description(wren, says):
    snare = step("use", power="Snare", who="Gnoll 1", total=24)

    assert "immobilized" in says(wren, "snare gnoll 1, he looks dazed, 24", snare).text


def test_a_friend_to_whom_nothing_can_move_is_the_second_party(wren, says):
    flame = step("use", power="Flame", who="Gnoll 1", to="Osk", total=3)
    (use,) = says(wren, "flame gnoll 1, temps to Osk", flame).actions

    assert (use.others, use.to) == (("Osk",), ())


def test_a_clipped_name_of_the_speaker_is_not_the_healer(mill, mill_file, says):
    reply = says(mill(file=mill_file(SEER)), "mend on hed", step("use", power="Mend", who="me"))

    assert (reply.actions[0].actor, reply.actions[0].targets) == ("Wren", ("Hedda",))


@pytest.mark.parametrize(("answer", "gain"), [("yes, Osk", 4), ("yes", 0), ("1", 0)])
def test_a_yes_may_say_whom_it_is_for(wren, says, answer, gain):
    says(wren, "snare him, dazed", step("use", power="Snare", who="Gnoll 1", total=24))
    reply = says(wren, answer, step("yes"))

    assert (creature(wren, "Osk").temp_hp, bool(reply.question)) == (gain, not gain)


def test_a_condition_in_place_of_another_lasts_as_long(mill, says):
    table = mill()
    says(table, "slowed", step("cond", "slowed", "se", who="Gnoll 1"))
    swap = step("uncond", "slowed", who="Gnoll 1"), step("cond", "dazed", who="Gnoll 1")

    assert says(table, "dazed, not slowed", *swap).actions[1].until == "save ends"


def test_never_stands_for_every_monster_of_the_kind(mill, mill_file, says):
    dodge = {"name": "Dodge", "action": "immediate reaction", "range": "personal"}
    dodge |= {"trigger": "You are missed by an attack.", "effect": "You gain 2 temporary hp."}
    imps = {"name": "Imp", "count": 2, "side": "foes", "band": 2, "powers": [dodge]}
    table = mill(file=mill_file(imps))
    assert says(table, "hammer imp 1", step("use", power="Hammer", who="Imp 1", die=1)).question
    table.say("never")
    table.say("done")
    dart = step("use", power="Frost Dart", who="Imp 2", die=1)

    assert says(table, "dart imp 2", dart).status == "done"


@pytest.mark.parametrize(("name", "side"), [("Tam", "party"), ("gnoll", "foes")])
def test_the_side_of_a_newcomer_can_be_corrected(mill, says, name, side):
    table = mill()
    says(table, "Old Tam comes", step("add", text="miner", called="Old Tam"))
    says(table, f"no, {name} is with us", step("change", "ally", text=name))

    assert creature(table, "Old Tam").side == side


@pytest.mark.parametrize(
    ("needless", "word"),
    [(step("stand"), "already standing"), (step("move", place=2), "already in")],
)
def test_a_needless_step_is_passed_over_with_a_word(mill, says, needless, word):
    table = mill()
    alone = says(table, "only that", needless)
    blow = step("use", power="Hammer", who="Gnoll 1", total=24, dmg=9)

    assert (alone.status, word in alone.text) == ("refused", True)
    assert word in says(table, "that, and hammer", needless, blow).text
    assert creature(table, "Gnoll 1").hp == 37 - 9


def test_gold_and_things_are_one_award(mill, says):
    steps = step("award", gp=40), step("award", text="a rope")
    (award,) = says(mill(), "40 gp and a rope", *steps).actions

    assert (award.gp, award.items) == (40, ("a rope",))
