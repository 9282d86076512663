import re

from rules.model.events import Moved, Used


def test_a_band_is_called_by_its_name_or_else_its_number(stage):
    assert "into the mill" in stage.prose([Moved(actor="Asha", how="walk", band=2)])
    assert "into band 3" in stage.prose([Moved(actor="Asha", how="run", band=3)])


def test_a_failed_band_move_never_arrives(stage):
    move = Moved(actor="Asha", how="walk", band=2, die=6, needed=4, succeeded=False)

    assert not any("into the mill" in prose for prose in stage.wordings([move]))
    assert stage.styled("roll", [move]) == ["Asha  d6: 6, needs 4 or less  fails"]


def test_distances_are_told_in_classes(stage):
    move = Moved(actor="Asha", how="walk", to=("Orc Shaman",), distance="short-mid")

    for prose in stage.wordings([move]):
        assert "toward the Orc Shaman" in prose
        assert "short-mid range" in prose
        assert not re.search(r"\d", prose)


def test_an_unasked_neighbour_is_named(stage):
    assert "Orc Grunt 4" in stage.prose(
        [Moved(actor="Asha", how="walk", band=2, adjacent=("Orc Grunt 4",))]
    )


def test_creatures_pushed_alike_share_a_sentence(stage):
    pushes = [Moved(actor=f"Orc Grunt {n}", how="push", by="Asha", band=2) for n in (1, 2)]

    assert re.fullmatch(r"Asha \w+ Orc Grunts 1 and 2 \w+ into the mill\.", stage.prose(pushes))


def test_a_pull_says_whom_it_ends_next_to(stage):
    pull = Moved(actor="Orc Shaman", how="pull", by="Asha", band=2, adjacent=("Asha",))

    assert stage.prose([pull]).endswith("into the mill, ending up next to Asha.")


def test_a_slide_that_ends_short_of_a_creature_goes_toward_it(stage):
    slide = Moved(actor="Orc Shaman", how="slide", to=("Asha",), distance="close")

    assert re.search(r" toward Asha, [\w ]+ at close range\.$", stage.prose([slide]))
    assert stage.prose([slide.but(distance="adjacent")]).endswith(" next to Asha.")


def test_a_power_that_gives_a_move_is_named_before_it(stage):
    blink = Used(actor="Asha", power="Blink", shape="personal")

    for prose in stage.wordings([blink, Moved(actor="Asha", how="teleport", band=2)]):
        assert re.fullmatch(r"Asha [\w ]+ Blink[\w ]* and [\w ]+ into the mill\.", prose)


def test_nobody_goes_up_to_an_enemy_who_is_next_to_it_already(stage):
    shift = Moved(actor="Asha", how="shift", to=("Orc Shaman",), distance="adjacent")

    assert all(prose.endswith(" to a new position.") for prose in stage.wordings([shift]))
    for prose in stage.wordings([shift.but(adjacent=("Orc Shaman",))]):
        assert prose.endswith(" next to the Orc Shaman.")


def test_a_push_that_changes_no_distance_drives_nobody_back(stage):
    stage.fight.setting = stage.fight.setting.but(ruleset="distances")
    push = Moved(actor="Bram", how="push", by="Asha")

    assert stage.wordings([push]) == {"Asha jostles Bram.", "Asha gives Bram a shove."}
    assert "close range" in stage.prose([push.but(away_from=("Asha",), distance="close")])
