import pytest

from rules.model.actions import Decree, HitPoints, Maneuver, Move, Use

THREE_ON_ADA = [["Ada", "Orc 1"], ["Ada", "Orc 2"], ["Ada", "Orc 3"]]


def orcs_beside(fight, name="Ada"):
    return {other for other in fight.adjacent(name) if other.startswith("Orc")}


@pytest.mark.parametrize(("orcs", "share"), [(7, 1), (8, 2), (13, 3)])
def test_b8_a_turn_starts_next_to_a_share_of_the_enemies(field, orcs, share):
    fight = field({f"Orc*{orcs}": 4, "Wolf*9": 5})

    assert len(fight.adjacent("Ada")) == len(orcs_beside(fight)) == share
    assert all(fight.adjacent(orc) == {"Ada"} for orc in fight.adjacent("Ada"))


def test_b8_the_enemies_are_drawn_at_random(field):
    assert len({field({"Orc*4": 4}, seed=seed).adjacent("Ada").pop() for seed in range(6)}) > 1


@pytest.mark.parametrize(("guards", "share"), [(9, 1), (10, 2)])
def test_b9_and_next_to_a_share_of_the_allies(field, guards, share):
    assert len(field({"Orc": 1}, allies={f"Guard*{guards}": 4}).adjacent("Ada")) == share


def test_entering_a_band_ends_old_adjacency_and_tops_up_the_new(field):
    fight = field({"Wolf": 4, "Orc*8": 5}).play(Move(band=5))

    assert fight.adjacent("Wolf") == set()
    assert len(orcs_beside(fight)) == 2
    assert set(fight.reports("move")[0].adjacent) == orcs_beside(fight)


def test_listed_pairs_hold_for_the_first_turn_and_no_longer(field):
    fight = field({"Orc*3": 4}, adjacent=[])

    assert fight.adjacent("Ada") == set()
    assert "Ada" in fight.done().adjacent("Orc 1")


def test_neighbours_above_the_share_lapse_when_a_turn_starts(field):
    fight = field({"Orc*3": 4}, adjacent=THREE_ON_ADA)

    assert len(orcs_beside(fight)) == 3
    assert len(orcs_beside(fight.done(4))) == 1


def test_those_who_attacked_or_were_attacked_do_not_lapse(field):
    fight = field({"Orc*3": 4}, adjacent=THREE_ON_ADA)
    fight.play(Use(power="Sword", targets=("Orc 1",))).done(2).play(Use(targets=("Ada",))).done(2)

    assert orcs_beside(fight) == {"Orc 1", "Orc 2"}
    assert len(orcs_beside(fight.done(4))) == 1


def test_a_grab_never_lapses(field):
    fight = field({"Orc*3": 4}, adjacent=THREE_ON_ADA)
    fight.afflict("Orc 2", "grabbed", by="Ada").done(4)

    assert orcs_beside(fight) == {"Orc 2"}


def test_no_draw_pairs_a_clear_creature_with_an_enemy_until_its_next_turn(field):
    fight = field({"Orc": 4}).play(Move(how="shift")).done()

    assert fight.adjacent("Ada") == set()
    assert fight.done().adjacent("Ada") == {"Orc"}


def test_an_enemy_can_still_close_on_a_clear_creature(field):
    fight = field({"Orc": 4}).play(Move(how="shift")).done().play(Move(to=("Ada",)))

    assert fight.adjacent("Ada") == {"Orc"}


def test_after_a_shift_not_even_your_own_burst_tops_up_your_enemies(field):
    fight = field({"Orc*8": 4})
    left, kept = sorted(orcs_beside(fight))
    fight.play(Move(how="shift", away_from=(left,)), Use(power="Burst 1"))

    assert orcs_beside(fight) == {kept}


def test_a_burst_tops_up_the_creature_at_its_centre(field):
    fight = field({"Orc*11": 5}).play(Use(power="Ball 1", targets=("Orc 1",)))

    assert len(fight.adjacent("Orc 1")) == 2


def test_death_ends_adjacency(field):
    fight = field({"Orc": 4, "Wolf": 1}).play(Decree(do="kill", targets=("Orc",)))

    assert fight.adjacent("Ada") == fight.adjacent("Orc") == set()


def test_the_dying_are_not_drawn(field):
    fight = field({"Orc": 5}, allies={"Bo": 5}, order=["Ada", "Orc", "Bo"])
    fight.play(HitPoints(do="damage", targets=("Bo",), amount=200)).done()

    assert fight.adjacent("Orc") == set()


def test_a_creature_that_the_players_do_not_know_of_is_not_drawn(field):
    assert field({"Lurker": {"hidden": True}, "Orc": 1}).adjacent("Ada") == set()


def test_b22_a_crowd_gives_six_enemies_and_two_allies(field):
    fight = field({"Orc*40": 4}, allies={"Guard*20": 4})

    assert (len(fight.adjacent("Ada")), len(orcs_beside(fight))) == (8, 6)


def test_b22_closing_on_a_full_creature_displaces_one_of_its_allies_first(field):
    ring = [["Ada", f"Orc {number}"] for number in range(1, 8)] + [["Ada", "Bo"]]
    fight = field({"Orc*8": 4}, allies={"Bo": 4}, adjacent=ring, order=["Orc 8"])
    fight.play(Move(to=("Ada",)))

    assert fight.adjacent("Ada") == {f"Orc {number}" for number in range(1, 9)}


@pytest.mark.parametrize(("size", "room"), [("medium", 8), ("large", 12)])
def test_b22_other_creatures_draws_never_overfill_one(field, size, room):
    fight = field({"Orc*14": 4}, ada={"size": size}).done(14)

    assert len(fight.adjacent("Ada")) == room


def test_marking_as_many_as_you_can_closes_on_a_second_enemy_and_marks_both(field):
    fight = field({"Orc*2": 4}).play(Maneuver(do="mark"))

    assert fight.has("Orc 1", "marked")
    assert fight.has("Orc 2", "marked")
    assert orcs_beside(fight) == {"Orc 1", "Orc 2"}
