from assistant import Table
from tests.helpers import creature

SLUNG = (
    "Osk never uses Ward",
    "done",
    "done",
    "the slinger slings Osk, 15 vs AC, 7 damage",
    "done",
)


def test_a_late_interrupt_amends_the_attack_and_keeps_what_followed(mill):
    table = mill(*SLUNG, "gnoll 1 flails Hedda")
    hedda = creature(table, "Hedda").hp
    assert creature(table, "Osk").hp == 17

    assert table.say("wait, Ward makes that a miss").status == "done"
    assert (creature(table, "Osk").hp, creature(table, "Osk").powers[2].uses_left) == (24, 0)
    assert (creature(table, "Hedda").hp, table.view().turn) == (hedda, "Gnoll 1")


def test_cover_turns_a_narrow_hit_into_a_miss(mill):
    table = mill(*SLUNG)
    reply = table.say("that had cover")

    assert [event.outcome for event in reply.events if event.kind == "attack"] == ["miss"]
    assert creature(table, "Osk").hp == 24


def test_an_amendment_is_undone_like_any_line(mill):
    table = mill(*SLUNG)
    before = table.view()
    table.say("that had cover")
    table.say("undo")

    assert table.view() == before


def test_an_amendment_that_breaks_a_later_line_changes_nothing_and_says_which(mill):
    lines = ("set gnoll 1 to 3 hp", "hammer gnoll 1, 16 vs AC", "done", "frost dart gnoll 1, miss")
    table = mill(*lines)
    before = table.view()
    reply = table.say("Hedda's attack was a hit")

    assert reply.status == "refused"
    assert "Osk: Frost Dart on Gnoll 1" in reply.text
    assert table.view() == before


def test_an_amendment_asks_for_real_dice_that_it_newly_needs(mill):
    table = mill("hammer gnoll 1, 16 vs AC", "done", dice="own")

    assert table.say("that had combat advantage").question.kind == "roll"
    table.say("9")
    assert (creature(table, "Gnoll 1").hp, table.view().turn) == (28, "Osk")


def test_with_no_attack_to_amend_it_says_so(mill):
    assert "no recent attack" in mill().say("that had cover").text


def test_an_amendment_survives_a_resume_and_can_still_be_undone(mill, tmp_path):
    table = mill(*SLUNG, "that had cover", save=tmp_path / "fight.mapless")
    table.close()

    with Table.resume(table.save_path) as resumed:
        assert resumed.view() == table.view()
        resumed.say("undo")
        assert creature(resumed, "Osk").hp == 17


def test_an_attack_that_is_waiting_for_its_damage_is_the_one_amended(mill):
    table = mill("hammer gnoll 2, 17 vs AC, 9 damage", "done", dice="own")
    assert table.say("frost dart gnoll 1, 15 vs Reflex").status == "ask"

    assert table.say("that had cover").question is None
    assert (creature(table, "Gnoll 1").hp, creature(table, "Gnoll 2").hp) == (37, 28)


def test_an_attack_that_still_hits_is_told_again_with_its_damage(mill):
    table = mill("hammer gnoll 1, rolled an 18, 9 damage")

    assert "9 damage, 28/37 hp" in table.say("that had cover").text
