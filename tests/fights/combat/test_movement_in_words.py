"""C10 and C11: closing in, falling, and the moves that powers give."""

import pytest

YARD = """
options: {opportunity_attacks: never}
creatures:
  - name: Lord
    side: party
    powers:
      - {name: Spear, basic: true, range: melee 1, attack: +20 vs AC, hit: 1 damage}
      - name: Pincer
        range: melee 1
        attack: +20 vs AC
        hit: 1 damage
        effect: Before the attack, one ally adjacent to you can shift 1 square as a free action.
      - name: Jab
        range: melee 1
        attack: +20 vs AC
        hit: 1 damage
        effect: You can shift 1 square before or after the attack.
      - name: Snare
        range: ranged 20
        attack: +20 vs AC
        hit: The target is knocked prone.
      - {name: Hurry, action: minor, range: ranged 10, target: one ally,
         effect: The target can shift 1 square.}
  - {name: Squire, side: party}
  - {name: Ogre, side: foes}
  - {name: Wolf, side: foes}
  - {name: Hawk, side: foes, hp: 50, fly: 6, altitude: HEIGHT}
start:
  order: [Lord]
  adjacent: [[Lord, Ogre], [Lord, Squire], [Ogre, Wolf], [Wolf, Hawk]MORE]
"""


@pytest.fixture
def yard(sit_down):
    return lambda more="", height=0: sit_down(
        YARD.replace("MORE", more).replace("HEIGHT", str(height))
    )


@pytest.mark.parametrize("condition", ["prone", "immobilized"])
def test_c9_a_melee_attack_that_cannot_close_names_the_condition(yard, condition):
    told = yard().say(f"Lord is {condition}", "spear the wolf", status="refused")
    assert f"cannot close in while {condition}" in told
    assert ("stand up → charge" in told) == (condition == "prone")


@pytest.mark.parametrize(("height", "hp"), [(7, 50), (10, 30)])
def test_c10_a_flyer_knocked_prone_falls_and_its_fly_speed_breaks_the_fall(yard, height, hp):
    game = yard(height=height)
    assert f"falls {height * 5} feet" in game.say("snare the hawk")
    assert (game["Hawk"].altitude, game["Hawk"].hp) == (0, hp)


def test_c10_flying_without_wings_is_offered_as_a_walk(yard):
    assert "move to the Wolf" in yard().say("I fly to the wolf", status="refused")


def test_c11_an_ally_is_offered_the_step_to_the_target_in_time_to_flank(yard):
    game = yard()
    assert "lets Squire shift next to" in game.say("pincer the ogre", status="ask")
    game.say("yes")
    assert "Ogre" in game["Squire"].adjacent
    assert game.attacks[0].combat_advantage


def test_c11_an_ally_who_is_by_the_target_stays_there(yard):
    game = yard(", [Squire, Ogre]")
    game.say("pincer the ogre")
    assert "Ogre" in game["Squire"].adjacent


def test_c11_a_shift_that_was_not_needed_before_the_attack_is_offered_after_it(yard):
    game = yard()
    assert "shift away" in game.say("jab the ogre", status="ask")
    game.say("no")
    assert "Ogre" in game["Lord"].adjacent


def test_c11_a_move_given_to_an_ally_is_not_dropped_in_silence(yard):
    assert "Squire stays put" in yard().say("hurry the squire")
