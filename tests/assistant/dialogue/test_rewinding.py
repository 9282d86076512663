def test_undo_restores_the_view_mark_and_all(mill):
    table = mill(
        "set Hedda to 5", "Hedda gains 3 temporary hit points", "gnoll 1 is marked by Hedda"
    )
    before = table.view()
    table.say("Hedda takes 12 damage")
    assert table.view() != before

    assert "Took back: 12 damage to Hedda" in table.say("undo").text
    assert table.view() == before


def test_undo_is_no_reroll(mill):
    table = mill()
    first = table.say("anvil drop gnoll 1")
    table.say("undo")

    assert table.say("anvil drop gnoll 1").events == first.events


def test_undo_takes_back_a_line_with_the_automatic_turns_that_followed(mill):
    table = mill("Osk never uses Ward", "done", monsters="auto")
    before = table.view()
    table.say("done")
    after = table.view()

    assert "3 automatic turns" in table.say("undo").text
    assert table.view() == before
    table.say("redo")
    assert table.view() == after


def test_a_new_line_ends_what_can_be_redone(mill):
    table = mill("hammer gnoll 1", "undo", "hammer gnoll 2")

    assert table.say("redo").status == "refused"


def test_queries_and_refusals_are_not_what_undo_takes_back(mill):
    table = mill()
    before = table.view()
    for line in ("hammer gnoll 1", "who is next?", "hammer gnoll 2", "undo"):
        table.say(line)

    assert table.view() == before
    assert table.say("undo").status == "refused"


def test_undo_first_drops_a_line_that_is_still_waiting(mill):
    table = mill("Osk takes 3 damage")
    before = table.view()
    table.say("hammer the gnoll")

    assert table.say("undo").question is None
    assert table.view() == before
