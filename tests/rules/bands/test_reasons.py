"""Where the dice decide who is next to whom, the table is told why."""

from rules.model.actions import Move, Use


def test_an_area_says_why_it_misses_the_named_and_gets_the_unnamed(field):
    fight = field({"Orc": 4, "Imp": 4, "Bat": 5}, adjacent=[["Ada", "Orc"]])
    fight.play(Use(power="Blast 1", targets=("Imp", "Bat")))

    assert {note.key: note.targets for note in fight.reports("note")} == {
        "outside_the_area": ("Imp",),
        "outside_the_band": ("Bat",),
        "caught_beside": ("Orc",),
    }


def test_a_blast_is_kept_when_the_move_before_it_lands_beside_someone_else(field):
    fight = field({"Orc": 5, "Imp": 5}).rolling(draw=1)
    fight.play(Move(to=("Orc",)), Use(power="Blast 1", targets=("Orc",)))

    assert fight.adjacent("Ada") == {"Imp"}
    assert "lands_by_the_dice" in fight.notes()
    assert [one.refusal.key for one in fight.reports("spoiled")] == ["blast_falls_short"]
    assert "standard" in fight.state.turn.actions
