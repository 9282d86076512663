"""Immunities, senses, swarms and flight (C4, C5, C9, C10)."""

import pytest

from rules.model.actions import Displace, HitPoints, Move, Simple, Terrain, Told, Use

ORC = ("Orc",)
SWORD = Use(power="Sword", targets=ORC)
BOW = Use(power="Bow", targets=ORC)
TRICK = Use(power="Trick", targets=ORC)
SURE = {"attack": "+30 vs Will"}
SWARM = {"keywords": "swarm", "half_damage_from": "melee, ranged", "vulnerable": {"close": 5}}


def terms(fight):
    return {term.why: term.amount for term in fight.reports("attack")[-1].terms}


@pytest.mark.parametrize("keyword", ["fear", "charm", "illusion", "poison", "sleep"])
def test_immunity_to_a_keyword_leaves_only_the_damage(duel, keyword):
    hit = "5 damage, you push the target 1 square, and it is dazed and takes ongoing 2 damage"
    power = SURE | {"keywords": [keyword], "hit": f"{hit} (save ends both)"}

    fight = duel(power, orc={"immune": [keyword]}).rolling(attack=10).play(TRICK)

    assert (fight.has("Orc", "dazed"), fight.adjacent("Ada")) == (False, {"Orc"})
    assert "immune_to" in fight.notes()
    assert fight.done().hp("Orc") == 33
    assert duel(power).rolling(attack=10).play(TRICK).has("Orc", "dazed")


def test_poison_damage_implies_the_keyword(duel):
    power = SURE | {"hit": "5 poison damage, and the target is slowed (save ends)"}

    fight = duel(power, orc={"immune": ["poison"]}).rolling(attack=10).play(TRICK)

    assert (fight.hp("Orc"), fight.has("Orc", "slowed")) == (40, False)


def test_immunity_to_thunder_does_not_stop_its_push(duel):
    power = SURE | {"keywords": "thunder", "hit": "5 thunder damage, and you push the target 1"}

    fight = duel(power, orc={"immune": ["thunder"]}).rolling(attack=10).play(TRICK)

    assert (fight.hp("Orc"), fight.adjacent("Ada")) == (40, set())


def test_a_fear_aura_does_nothing_to_the_fearless(duel):
    text = "Enemies in the aura take a -2 penalty to attack rolls."
    orc = {"auras": [{"name": "Dread", "keywords": ["fear"], "effect": text}]}

    assert terms(duel(orc=orc).play(SWORD)) == {"Dread": -2}
    assert terms(duel(orc=orc, ada={"immune": ["fear"]}).play(SWORD)) == {}


@pytest.mark.parametrize(
    "orc", [{"immune": ["gaze"]}, {"conditions": ["blinded"]}, {"senses": ["blind"]}]
)
def test_a_gaze_does_nothing_at_all_to_the_immune_or_the_blind(duel, orc):
    fight = duel(SURE | {"keywords": "gaze", "hit": "5 damage"}, orc=orc).play(TRICK)

    assert (fight.hp("Orc"), fight.notes()) == (40, ["immune_to"])


def test_the_blinded_cannot_gaze(duel):
    fight = duel(SURE | {"keywords": "gaze", "hit": "5 damage"}).afflict("Ada", "blinded")

    assert fight.refusal(TRICK).word == "blinded"


@pytest.mark.parametrize(("immune", "stays"), [("forced movement", 1), ("push", 1), ("pull", 0)])
def test_immunity_to_forced_movement(duel, immune, stays):
    fight = duel(orc={"immune": [immune]}).play(Displace(do="push", targets=ORC))

    assert len(fight.adjacent("Orc")) == stays


@pytest.mark.parametrize(
    ("reach", "hp", "near"), [("melee 1", 35, {"Orc"}), ("close burst 1", 25, set())]
)
def test_a_swarm_shrugs_off_blades_and_fears_bursts(duel, reach, hp, near):
    power = SURE | {"range": reach, "hit": "10 damage, and you push the target 1 square"}

    fight = duel(power, orc=SWARM).rolling(attack=10).play(TRICK)

    assert (fight.hp("Orc"), fight.adjacent("Ada")) == (hp, near)
    assert fight.play(HitPoints(do="damage", targets=ORC, amount=4)).hp("Orc") == hp - 4


MIXED = SURE | {"hit": "1d8+4 fire damage plus 1d6 cold damage"}
FOURTEEN = TRICK.but(told=Told(amounts=(14,)))


def test_a_reported_total_of_two_types_is_split_where_it_matters(duel):
    fight = duel(MIXED, orc={"immune": ["fire"]}).rolling(attack=10)

    assert fight.play(FOURTEEN, answers=[Told(amounts=(5,))]).hp("Orc") == 35
    assert duel(MIXED).rolling(attack=10).play(FOURTEEN).hp("Orc") == 26


def test_a_fixed_share_of_a_reported_total_is_not_asked_for(duel):
    power = SURE | {"hit": "1d8+4 fire damage plus 3 cold damage"}

    assert duel(power, orc={"immune": ["fire"]}).rolling(attack=10).play(FOURTEEN).hp("Orc") == 37


def test_resistance_to_all_counts_once_against_a_blow_of_two_parts(duel):
    fight = duel(MIXED, orc={"resist": {"all": 5}}).rolling(attack=10, damage=[4, 6])

    assert fight.play(TRICK).hp("Orc") == 31


@pytest.mark.parametrize("sense", ["blindsight 5", "truesight", "tremorsense 10"])
@pytest.mark.parametrize("veil", ["invisible", "hidden", "concealed", "totally concealed"])
def test_keen_senses_find_the_unseen(duel, sense, veil):
    assert terms(duel(ada={"senses": [sense]}).afflict("Orc", veil).play(SWORD)) == {}
    assert terms(duel().afflict("Orc", veil).play(SWORD)) != {}


@pytest.mark.parametrize(
    ("sense", "orc"), [("blindsight 5", {"band": 4}), ("tremorsense", {"fly": 6, "altitude": 3})]
)
def test_keen_senses_have_their_limits(duel, sense, orc):
    fight = duel(ada={"senses": [sense]}, orc=orc, start={"adjacent": []})

    assert terms(fight.afflict("Orc", "invisible").play(BOW)) == {"total concealment": -5}


@pytest.mark.parametrize(
    ("light", "senses", "penalty"),
    [
        ("dim", [], -2),
        ("dim", ["low-light vision"], 0),
        ("dark", ["low-light vision"], -5),
        ("dark", ["darkvision"], 0),
    ],
)
def test_light_and_the_eyes_for_it(duel, light, senses, penalty):
    fight = duel(ada={"senses": senses}, orc={"senses": ["darkvision"]}, light=light)

    assert sum(terms(fight.play(SWORD)).values()) == penalty
    assert terms(fight.undo().play(Terrain(light="bright")).play(SWORD)) == {}


@pytest.mark.parametrize(("senses", "has_it"), [([], True), (["all-around vision"], False)])
def test_flanking_gains_nothing_against_all_around_vision(duel, senses, has_it):
    start = {"order": ["Bo", "Ada"], "adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}
    fight = duel(orc={"senses": senses}, heroes={"Bo": {}}, start=start).play(SWORD).done()

    assert fight.play(SWORD).reports("attack")[0].combat_advantage == has_it


@pytest.mark.parametrize(("movement", "altitude"), [([], 0), (["hover"], 4)])
def test_a_stunned_flyer_falls_unless_it_hovers(duel, movement, altitude):
    fight = duel(orc={"fly": 6, "altitude": 4, "movement": movement}, start={"adjacent": []})

    assert fight.afflict("Orc", "stunned").state.footings["Orc"].altitude == altitude


@pytest.mark.parametrize(("altitude", "hp", "is_prone"), [(6, 40, False), (8, 33, True)])
def test_a_flyer_that_lands_unhurt_is_not_prone(duel, altitude, hp, is_prone):
    fight = duel(orc={"fly": 6, "altitude": altitude}, start={"adjacent": []})

    fight.rolling(fall=7).afflict("Orc", "prone")

    assert (fight.hp("Orc"), fight.has("Orc", "prone")) == (hp, is_prone)


def test_a_flyer_above_its_altitude_limit_falls_as_its_turn_ends(duel):
    ada = {"fly": 6, "altitude": 3, "movement": ["altitude limit 2"]}

    assert duel(ada=ada, start={"adjacent": []}).done().state.footings["Ada"].altitude == 0


def test_an_acrobat_takes_half_the_check_off_a_fall(duel):
    fight = duel(orc={"skills": {"acrobatics": 9}}).rolling(fall=[4, 6], roll_check=12)

    fight.play(Displace(do="fall", targets=ORC, squares=4))

    assert (fight.hp("Orc"), fight.has("Orc", "prone")) == (40, False)


def test_the_clumsy_take_4_off_attacks_and_defenses(duel):
    clumsy = {"movement": ["clumsy grounded"]}
    fight = duel(ada=clumsy, orc=clumsy).play(SWORD)

    assert (terms(fight), fight.reports("attack")[0].defense_value) == ({"clumsy": -4}, 11)


def test_other_ways_of_moving(duel):
    bands = ["road", "road", {"name": "wood", "difficult": True}]

    def moved(movement, move):
        return duel(ada={"movement": [movement]}, bands=bands).rolling(attack=1, band=6).play(move)

    assert moved("hover", Move(band=3)).band("Ada") == 2
    assert moved("forest walk", Move(band=3)).band("Ada") == 3
    assert not moved("teleport 6", Move(how="teleport", band=3)).reports("attack")
    assert moved("climb 3", Move(altitude=3)).state.footings["Ada"].altitude == 3


def test_under_water_fire_and_broad_weapons_falter(duel):
    power = SURE | {"keywords": "fire, weapon", "weapon": "Axe", "hit": "1 damage"}
    fight = duel(power, ada={"keywords": "aquatic"}, underwater=True).play(TRICK)

    assert terms(fight) == {"fire under water": -2, "weapon under water": -2, "aquatic": 2}


def test_a_sheet_s_own_saving_throws_surge_and_action_points(duel):
    orc = {"saves": 1, "action_points": 1}
    fight = duel(ada={"surge_bonus": 3, "damage_taken": 30}, orc=orc)

    assert fight.play(Simple(do="second_wind")).hp("Ada") == 23
    fight.afflict("Orc", "dazed", until="save ends").done().play(Simple(do="action_point"))
    assert not fight.rolling(roll_save=9).done().has("Orc", "dazed")
