"""A correction changes only what was corrected, and tells its whole difference."""

import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.helpers import creature

TRIP = {
    "name": "Trip",
    "range": "melee 1",
    "attack": "+7 vs AC",
    "hit": "1d6+2 damage, and the target is dazed (save ends).",
}
LULL = {
    "name": "Lull",
    "range": "area burst 2 within 20",
    "attack": "+30 vs Will",
    "hit": "The target is slowed (save ends).",
}
MEND = {
    "name": "Mend",
    "action": "minor",
    "range": "ranged 10",
    "target": "You or one ally",
    "effect": "The target regains 1d6+2 hit points.",
}
ILSE = {"name": "Ilse", "side": "party", "hp": 30, "band": 2, "powers": [TRIP, LULL, MEND]}
START = {
    "order": ["Ilse", "Hedda", "Gnoll 1", "Gnoll 2", "Osk", "Hyena Slinger"],
    "adjacent": [["Ilse", "Gnoll 1"], ["Ilse", "Gnoll 2"], ["Hedda", "Gnoll 1"]],
}
LINES = [
    "trip gnoll 1", "trip gnoll 2, hit for 8", "gnoll 1 takes 9 damage", "gnoll 2 is prone", "done",
    "Hedda: hammer gnoll 1", "gnoll 1 attacks Ilse", "Ilse takes ongoing 5 fire", "lull gnoll 1",
]  # fmt: skip
CORRECTIONS = [
    "that was a miss", "that was a hit", "that had superior cover", "that was a crit", "undo",
    "I meant gnoll 2", "I meant gnoll 1", "make it 3", "the lull caught gnoll 2 as well",
]  # fmt: skip


def test_a_target_added_to_an_area_joins_those_it_caught(mill, mill_file):
    table = mill("lull the slinger", file=mill_file(ILSE, start=START))

    table.say("the lull caught gnoll 2 as well")

    assert creature(table, "Hyena Slinger").conditions == ("slowed",)
    assert creature(table, "Gnoll 2").conditions == ("slowed",)


def test_an_amendment_says_what_no_longer_happened(mill, mill_file):
    table = mill("trip gnoll 1, hit for 8", file=mill_file(ILSE, start=START))

    text = table.say("that was a miss").text

    assert "8 damage to Gnoll 1" in text
    assert "No longer Gnoll 1: dazed" in text


def test_an_amendment_tells_what_the_replay_brings(mill, mill_file):
    lines = ("gnoll 2 is stunned", "trip gnoll 1, hit for 8", "Hedda takes 1 damage")
    table = mill(*lines, "move to the orchard", file=mill_file(ILSE, start=START), monsters="auto")

    reply = table.say("Ilse's attack on gnoll 1 was a miss")

    assert any(one.kind == "attack" and one.opportunity for one in reply.events)


def test_a_refused_correction_that_is_overruled_replaces_the_first_line(mill):
    table = mill("hammer gnoll 1, hit for 9")
    assert table.say("I meant the slinger").status == "refused"
    assert creature(table, "Gnoll 1").hp == 28

    table.say("do it anyway")

    assert (creature(table, "Gnoll 1").hp, creature(table, "Hyena Slinger").hp) == (37, 20)


def test_a_correction_that_is_cancelled_half_way_leaves_the_first_line(mill):
    table = mill(dice="own")
    for line in ("hammer gnoll 1", "19", "9"):
        table.say(line)
    assert table.say("I meant gnoll 2").question.kind == "roll"

    table.say("cancel")

    assert creature(table, "Gnoll 1").hp == 28


def test_a_new_target_keeps_the_power_and_the_rest_of_the_line(mill):
    table = mill("Hedda takes 15 damage", "second wind, action point, then anvil drop gnoll 1")

    reply = table.say("nope, hit gnoll 2 instead")

    assert [one.do for one in reply.actions] == ["undo", "second_wind", "action_point", "use"]
    assert (reply.actions[-1].power, reply.actions[-1].targets) == ("Anvil Drop", ("Gnoll 2",))


def test_a_healing_die_gets_its_bonus(mill, mill_file):
    table = mill("Hedda takes 20 damage", file=mill_file(ILSE, start=START))

    table.say("mend on Hedda, rolled a 5")

    assert creature(table, "Hedda").hp == 27


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.sampled_from(LINES), min_size=1, max_size=5),
    st.sampled_from(CORRECTIONS),
    st.integers(0, 9),
)
def test_every_change_that_a_correction_makes_is_in_its_reply(
    mill, mill_file, lines, correction, seed
):
    table = mill(file=mill_file(ILSE, start=START), seed=seed)
    for line in lines:
        reply = table.say(line)
        while reply.question:
            reply = table.say("")
    before = {one.name: one for one in table.view().creatures}

    replies = [table.say(correction)]
    while replies[-1].question:
        replies.append(table.say(""))

    text = " ".join(reply.text for reply in replies)
    for now in table.view().creatures:
        was = before[now.name]
        if now.hp != was.hp and now.fate == "fighting":
            assert re.search(rf"{abs(now.hp)}/{now.max_hp}", text)
        for condition in set(now.conditions) ^ set(was.conditions) - {"helpless", "unconscious"}:
            assert condition in text or now.fate != "fighting"
