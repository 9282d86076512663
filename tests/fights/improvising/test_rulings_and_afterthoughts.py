import pytest

from assistant.presentation.transcripts.render import transcript

HIT = {"d20s": [{"number": 15, "means": "die"}]}
only_bands = pytest.mark.parametrize("gate", ["bands"], indirect=True)


def test_plain_dice_show_their_faces_and_shift_no_other_roll(gate):
    quiet, noisy = gate(), gate()

    assert "3d1+2 → 1+1+1+2 = 5" in noisy.do("roll", dice="3d1+2")
    assert len({noisy.do("roll", dice="1d1000") for _ in range(3)}) == 3
    assert noisy.do("use", "Troll", power="Sword") == quiet.do("use", "Troll", power="Sword")
    assert "2x6" in noisy.refused("roll", dice="2x6")


def test_a_secret_roll_is_the_dms_alone_and_a_player_may_roll_openly(gate):
    game = gate()

    assert "7771" in game.do("roll", dice="1d1+7770", secret=True)
    assert game.attempt({"do": "roll", "dice": "1d1+41"}, hero="Bo").status == "done"
    assert "777" not in game.seen_by_players()
    assert "= 42" in game.seen_by_players()


def test_an_attack_from_nowhere_hits_and_leaves_nobody_behind(gate):
    game = gate()
    beam = {"source": "a falling beam", "bonus": 8, "defense": "reflex", "dice": "2d1"}

    told = game.do("strike", "Ida", "Troll", **beam, conditions=["prone", "dazed"], told=HIT)

    assert "The Falling Beam" in told
    assert game.hp("Ida") == 38
    assert game.fight.conditions("Ida") == {"prone", "dazed"}
    assert [one.name for one in game.table.view().creatures] == ["Ida", "Troll", "Bo", "Cy"]
    assert len(game.fight.turn.actions) == 3
    game.do("amend", "Ida", outcome="miss")
    assert (game.hp("Ida"), game.fight.conditions("Ida")) == (40, set())


def test_extra_damage_joins_the_last_hit_and_its_resistance(gate):
    game = gate()
    assert "no such recent hit" in game.refused("extra", amount=4)
    game.do("use", "Troll", power="Sword", told=HIT)

    game.do("extra", dice="3d1")
    assert game.hp("Troll") == 72
    game.do("extra", amount=4, types=["fire"])
    game.do("extra", amount=4, types=["fire"])
    assert game.hp("Troll") == 69


def test_extra_damage_in_the_attacks_own_line_goes_with_that_attack(gate):
    game = gate()

    game.play({"do": "use", "targets": ["Troll"], "told": HIT}, {"do": "extra", "amount": 3})

    assert game.hp("Troll") == 72


def test_a_benefit_goes_to_another_ally_instead(gate):
    game = gate()
    game.do("use", "Troll", power="Rally", others=["Bo"], told=HIT)

    game.do("grant", "Cy")

    assert [game.fight.statuses[name].temp_hp for name in ("Bo", "Cy")] == [0, 4]
    assert "changes nothing" in game.refused("grant", "Cy")


def test_a_benefit_that_waits_for_its_moment_can_be_given_now(gate):
    game = gate()
    game.do("use", "Troll", power="Seal", told=HIT)

    game.do("grant", "Bo")

    assert game.hp("Bo") == 36
    assert not game.fight.all_lastings()


def test_mixed_damage_is_shown_by_its_parts(gate):
    brand = {"name": "Brand", "attack": "+30 vs AC", "hit": "3 damage plus 4 cold damage"}
    game = gate({"name": "Imp", "side": "foes", "band": 2, "powers": [brand]})
    game.until("Imp", 1)
    game.do("adjacent", "Imp", others=["Bo"])

    assert "7 damage (3 + 4 cold)" in game.do("use", "Bo", power="Brand", told=HIT)


def test_regeneration_and_ongoing_damage_can_be_taken_back(gate):
    game = gate()
    game.do("ongoing", "Troll", amount=3)
    game.do("end_turn")
    assert game.hp("Troll") == 82

    game.do("overrule", "Troll", what="regeneration")
    assert game.hp("Troll") == 77
    game.do("overrule", what="ongoing")
    assert game.hp("Troll") == 80


def test_a_failed_save_succeeds_after_all(gate):
    game = gate()
    game.do("condition", "Ida", condition="slowed", until="save ends")
    game.do("save", told={"d20s": [{"number": 2, "means": "die"}]})

    game.do("overrule", what="success")

    assert not game.fight.conditions("Ida")


def test_an_opportunity_attack_did_not_happen(gate):
    game = gate()
    game.do("modifier", "Troll", amount=30, to="attack")
    game.do("use", "Troll", power="Spark")
    assert game.hp("Ida") < 40

    game.do("overrule", what="opening")

    assert game.hp("Ida") == 40


@only_bands
def test_a_band_roll_can_be_overruled(gate):
    game = gate()
    game.do("move", band=3)

    game.do("overrule", what="failure")

    assert game.fight.footings["Ida"].band == 2


def test_an_attack_roll_can_be_corrected(gate):
    game = gate()
    game.do("use", "Troll", told=HIT)

    game.do("amend", told={"d20s": [{"number": 1, "means": "die"}]})

    assert game.hp("Troll") == 80


def test_vulnerable_to_weapons_is_to_nothing_else(gate):
    game = gate()
    game.do("modifier", "Troll", amount=10, to="vulnerable", weapons=True)

    game.do("damage", "Troll", amount=1)
    game.do("use", "Troll", power="Sword", told=HIT)

    assert game.hp("Troll") == 80 - 1 - 15


def test_regeneration_while_bloodied_waits_until_then(gate):
    game = gate()
    told = game.do("modifier", "Bo", amount=7, to="regeneration", limit="while bloodied")
    assert "regeneration 7 while bloodied" in told

    game.until("Bo", 1)
    assert game.hp("Bo") == 30
    game.do("set", "Bo", stat="hp", amount=10)
    game.until("Bo", 2)
    assert game.hp("Bo") == 17


def test_a_limit_may_name_a_creature_or_an_end(gate):
    game = gate()
    game.do("modifier", "Troll", amount=50, to="ac", limit="against Bo")
    game.do("condition", "Ida", condition="weakened", limit="until it attacks")

    game.do("use", "Troll", power="Sword", told=HIT)

    assert (game.hp("Troll"), game.fight.conditions("Ida")) == (78, set())
    game.until("Bo", 1)
    assert "vs AC 65" in game.do("strike", "Troll", source="Bo")


def test_a_limit_that_is_not_read_is_asked_about_and_never_widened(gate):
    game = gate()
    game.do("condition", "Bo", condition="dazed", limit="when the moon is out")
    game.do("modifier", "Troll", amount=9, to="resist", limit="when the moon is out")

    assert not game.fight.conditions("Bo")
    assert "moon" in game.attempt({"do": "damage", "targets": ["Troll"], "amount": 9}).text
    game.table.say("no")
    assert game.hp("Troll") == 71


def test_just_one_ruling_is_taken_back(gate):
    game = gate()
    game.do("modifier", "Troll", amount=3, to="resist")
    game.do("modifier", "Troll", amount=2, to="vulnerable", types=["cold", "acid"])

    game.do("end_condition", "Troll", condition="resist")
    game.do("damage", "Troll", amount=1, types=["acid"])
    game.do("damage", "Troll", amount=5, types=["fire"])
    assert game.hp("Troll") == 77

    game.do("end_condition", "Troll", condition="resist")
    game.do("damage", "Troll", amount=5, types=["fire"])
    assert game.hp("Troll") == 72


def test_a_small_deed_costs_a_minor_action_and_no_check(gate):
    game = gate()

    game.do("deed", text="open the door")

    assert game.fight.turn.actions == ("standard", "move")


def test_xp_and_treasure_carry_into_the_next_fight_and_its_transcript(gate):
    first = gate()
    first.do("award", xp=30, gp=57, items=["+1 chainmail"])
    first.do("award", "Bo", items=["+1 Chainmail"])
    first.do("kill", "Troll")
    first.table.close()

    second = gate(party=first.save)
    second.do("kill", "Troll")

    for text in (second.do("query", topic="loot"), transcript(second.save, "markdown")):
        assert "Ida and Cy: 76 XP each" in text
        assert "party: 57 gp" in text
        assert text.casefold().count("chainmail") == 1


def test_only_the_dm_learns_how_hard_the_fight_is(gate):
    game = gate()

    assert "100 XP" in game.do("query", topic="difficulty")
    assert "XP" not in game.attempt({"do": "query", "topic": "difficulty"}, hero="Bo").text


@pytest.mark.parametrize(
    ("sight", "term"), [("fog", "−2 concealment"), ("dark", "−5 total concealment")]
)
def test_fog_and_darkness_hinder_attacks(gate, sight, term):
    game = gate()
    game.do("terrain", sight=sight)
    assert term in game.do("use", "Troll")

    game.do("terrain", sight="clear")
    assert "concealment" not in game.play({"do": "action_point"}, {"do": "use"})


@only_bands
def test_a_band_can_block_sight_across_it(gate):
    game = gate({"name": "Imp", "side": "foes", "band": 4})

    game.do("terrain", band=3, sight="blocked")

    assert "total concealment" in game.do("use", "Imp", power="Spark")
