from rules.model.effects import Afflicted
from rules.model.events import Affected, Healed, InitiativeSet, LeftToDm, Moved, Noted
from rules.model.status import Lasting, Slot


def test_players_see_no_monsters_defense_or_hit_points(stage):
    events = [*stage.attack("Asha", "Orc Shaman", 15), Healed(target="Orc Shaman", amount=3, hp=35)]

    assert stage.styled("roll", events, players=True) == [
        "Orc Shaman  15+7 = 22 vs AC  hit  8 damage",
        "Orc Shaman  regains hit points",
    ]


def test_players_see_their_own_numbers(stage):
    (row,) = stage.styled("roll", stage.attack("Orc Shaman", "Asha", 15), players=True)

    assert row.endswith("vs AC 17  hit  8 damage, 32/40 hp")


def test_players_feel_a_secret_creatures_attack_but_never_hear_of_it(stage):
    stage.hide("Cave Spider")
    bite = Lasting(
        id=1, target="Asha", riders=(Afflicted(condition="marked"),), source="Cave Spider",
        power="Chop", until="end of next turn", whose="Cave Spider",
    )  # fmt: skip
    events = [
        InitiativeSet(order=(Slot(name="Cave Spider", count=9), Slot(name="Asha", count=5))),
        *stage.turn("Cave Spider"),
        Moved(actor="Cave Spider", how="walk", band=2),
        Moved(actor="Bram", how="walk", band=2, adjacent=("Cave Spider",)),
        *stage.attack("Cave Spider", "Asha", 15),
        Affected(lasting=bite),
    ]

    for terse in (False, True):
        told = stage.text(events, players=True, terse=terse)
        assert "spider" not in told.lower()
        assert "Chop" not in told
        assert "32/40 hp" in told
        assert "Cave Spider" in stage.text(events, terse=terse)


def test_players_do_not_hear_a_foes_numbers_or_traits_in_notes_and_rulings(stage):
    events = [
        Noted(key="number_set", actor="Orc Shaman", word="AC", number=23),
        LeftToDm(actor="Orc Shaman", power="Last Laugh", text="She explodes when she dies."),
    ]

    assert stage.text(events, players=True) == (
        "For the DM (the Orc Shaman): something on its stat block applies now."
    )
    assert "23" in stage.text(events)
    assert "explodes" in stage.text(events)
