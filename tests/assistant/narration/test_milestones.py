from rules.model.actions import Use
from rules.model.events import FightEnded, InitiativeSet, LeftToDm, Noted, Spoiled
from rules.model.questions import Refusal
from rules.model.status import Slot


def test_initiative_groups_those_on_one_count(stage):
    counts = [("Asha", 18), ("Orc Grunt 1", 11), ("Orc Grunt 2", 11)]
    order = tuple(Slot(name=name, count=count) for name, count in counts)

    assert stage.text([InitiativeSet(order=order)]) == "Initiative: Asha (18) · Orc Grunt 1, 2 (11)"


def test_a_clause_left_to_the_dm_is_given_once_for_all_its_targets(stage):
    events = [
        LeftToDm(actor="Asha", power="Flare", text="The target must sing.", targets=(name,))
        for name in ("Orc Grunt 1", "Orc Grunt 2")
    ]

    assert stage.styled("ruling", events, terse=True) == [
        "For the DM (Asha's Flare on Orc Grunt 1 and 2): The target must sing."
    ]


def test_notes_and_spoiled_actions_are_told(stage):
    spoiled = Spoiled(action=Use(power="Chop"), refusal=Refusal(key="too_far_off", rule="B4"))

    assert stage.styled("note", [Noted(key="all_is_well"), spoiled]) == [
        "All is well. Too far off. (B4) That action is not spent."
    ]


def test_the_end_gives_the_rounds_and_the_experience(stage):
    ended = FightEnded(winner="party", rounds=4, xp=800, xp_each=200)

    assert stage.styled("note", [ended]) == ["4 rounds · 800 XP, 200 each"]
