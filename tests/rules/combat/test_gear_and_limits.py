import pytest

from rules.model.actions import Check, HitPoints, Mount, Simple, Use, Wield

ORC = ("Orc",)
TRICK = Use(power="Trick", targets=ORC)
APART = {"adjacent": []}
POTION = {"name": "Potion of Pep", "action": "minor", "usage": "daily", "uses": 2}
POTION |= {"effect": "You gain 5 temporary hit points."}
DRINK = Use(power="Potion of Pep")
SWING = {"keywords": ["weapon"], "attack": "Strength vs AC", "hit": "1[W] damage"}
SPELL = {"keywords": ["implement", "fire"], "attack": "Wisdom vs Will", "hit": "1d6 fire damage"}


def armed(*kinds, dice="1d8", **more):
    weapon = {"name": "Arm", "kinds": list(kinds), "hand": "main"} | (
        {"dice": dice} if dice else {}
    )
    return {"weapons": [weapon], "ability_modifiers": {"strength": 0, "wisdom": 0}} | more


def left(fight):
    return set(fight.state.turn.actions)


@pytest.mark.parametrize(
    ("hand", "builds", "is_free"),
    [(None, [], False), ("off", [], True), (None, ["Quick Draw"], True)],
)
def test_drawing_a_weapon_is_a_minor_action(duel, hand, builds, is_free):
    ada = armed(builds=builds)
    ada["weapons"].append({"name": "Knife", "dice": "1d4", "hand": hand})
    card = SWING | {"weapon": "Arm", "other_weapons": [{"weapon": "Knife"}]}

    assert ("minor" in left(duel(card, ada=ada).play(Wield(weapon="Knife")))) == is_free


def test_a_potion_is_fetched_before_it_is_drunk(duel):
    assert left(duel(ada={"powers": [POTION]}).play(DRINK)) == {"standard"}


def test_the_dazed_fetch_a_potion_in_one_turn_and_drink_it_in_the_next(duel):
    fight = duel(ada={"powers": [POTION]}).afflict("Ada", "dazed", until="end of encounter")

    assert "only_fetched" in fight.play(DRINK).notes()
    assert fight.state.statuses["Ada"].temp_hp == 0
    while fight.state.clock.round < 2:
        fight.done()
    assert fight.play(DRINK).state.statuses["Ada"].temp_hp == 5


def test_a_crossbow_is_loaded_between_shots(duel):
    card = SWING | {"range": "ranged 15/30"}
    fight = duel(card, ada=armed("ranged", "load minor"), start=APART)

    assert left(fight.play(TRICK)) == {"move", "minor"}
    assert left(fight.play(Simple(do="action_point"), TRICK)) == {"move"}
    assert left(fight.done(2).play(TRICK)) == {"move", "minor"}  # by the move that was left over


def test_an_aftereffect_waits_for_the_other_saves(duel):
    effect = "The target is slowed (save ends).\nAftereffect: The target takes 5 damage."
    fight = duel({"range": "melee 1", "effect": effect}).play(TRICK)

    fight.afflict("Orc", "weakened", until="save ends").done().rolling(roll_save=[15, 15]).done()

    kinds = [one.kind for one in fight.events if one.kind in ("save", "damage")]
    assert kinds == ["save", "save", "damage"]


def test_traits_give_one_free_attack_a_turn(duel):
    effect = "When you take damage, you can make a melee basic attack as a free action."
    fight = duel(orc={"traits": [{"name": name, "effect": effect} for name in ("Spite", "Gall")]})
    hurt = HitPoints(do="damage", targets=ORC, amount=1)

    assert len(fight.play(hurt).reports("attack")) == 1
    assert fight.play(hurt).reports("attack") == []
    assert len(fight.done().play(hurt).reports("attack")) == 1


def test_variable_resistance_never_takes_a_vulnerability(duel):
    trait = {"name": "Resist", "effect": "Resist: 10 variable (1/encounter)"}
    fight = duel(orc={"traits": [trait], "vulnerable": {"cold": 1}})
    cold, both, fire = (
        HitPoints(do="damage", targets=ORC, amount=4, types=types)
        for types in (("cold",), ("cold", "fire"), ("fire",))
    )

    assert fight.play(cold).play(both, answers=["yes"]).play(fire).play(cold).hp("Orc") == 25


@pytest.mark.parametrize(
    ("kind", "bonus", "damage"),
    [
        ("rod", 0, 3),
        ("accurate", 1, 3),
        ("undeniable", 1, 3),
        ("unerring", 0, 3),
        ("deadly", 0, 4),
        ("energized (fire)", 0, 5),
        ("energized (cold)", 0, 3),
    ],
)
def test_superior_implements(duel, kind, bonus, damage):
    fight = duel(SPELL, ada=armed(kind, dice=None)).rolling(attack=15, damage=3).play(TRICK)

    assert (fight.reports("attack")[0].bonus, 40 - fight.hp("Orc")) == (bonus, damage)


def test_an_empowered_crit_rolls_another_die(duel):
    fight = duel(SPELL, ada=armed("empowered crit", dice=None)).rolling(attack=20, damage=9)

    assert fight.play(TRICK).hp("Orc") == 40 - 6 - 9


@pytest.mark.parametrize(
    ("more", "damage"), [({}, 4), ({"worn": ["shield"]}, 3), ({"size": "small"}, 3)]
)
def test_a_versatile_weapon_in_both_hands(duel, more, damage):
    fight = duel(SWING, ada=armed("versatile", **more)).rolling(attack=18, damage=3)

    assert fight.play(TRICK).hp("Orc") == 40 - damage


def test_a_trap_has_an_objects_immunities(duel):
    fight = duel(SPELL, ada=armed(dice=None), foes={"Saw": {"trap": {}}})

    for kind in ("necrotic", "poison", "psychic", "fire"):
        fight.play(HitPoints(do="damage", targets=("Saw",), amount=3, types=(kind,)))

    assert fight.hp("Saw") == 37
    assert fight.refusal(Use(power="Trick", targets=("Saw",))).word == "an object, with no Will"


def test_four_can_aid_a_check_and_each_once(duel):
    helpers = ("Bo", "Cy", "Di", "Ed", "Flo")
    start = {"adjacent": [["Ada", one] for one in helpers]}
    fight = duel(heroes={one: {} for one in helpers}, start=start).done(2)
    aid = Check(skill="athletics", targets=("Ada",), aiding=True)

    assert fight.play(aid, Simple(do="action_point")).refusal(aid).key == "cannot"
    for _ in range(3):
        fight.done().play(aid)
    assert fight.done().refusal(aid).key == "too_many_aiders"


@pytest.mark.parametrize(("level", "surges"), [(10, 1), (11, 2), (21, 3)])
def test_a_monster_has_a_surge_for_each_tier(duel, level, surges):
    assert duel(orc={"level": level}).state.statuses["Orc"].surges == surges


def test_a_large_hero_shares_the_xp_and_a_mount_does_not(duel):
    large = {"size": "large"}
    heroes = {"Bo": large, "Mule": large | {"surges": 1}, "Nag": large}
    fight = duel(heroes=heroes, start={"adjacent": [["Ada", "Nag"]]}).play(Mount(targets=("Nag",)))

    fight.play(HitPoints(do="damage", targets=ORC, amount=40))

    assert (fight.state.clock.over, fight.state.heroes()) == (True, ["Ada", "Bo"])
