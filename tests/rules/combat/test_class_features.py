"""C12: each class's core mechanic, on cards in our own words."""

from rules.model.actions import Move, Simple, Tend, Use
from tests.helpers import terms

HITS = {"attack": "+50 vs AC"}
SWORD = Use(power="Sword", targets=("Orc",))
MODIFIERS = {"strength": 4, "constitution": 2, "wisdom": 3, "intelligence": 3, "charisma": 1}
WITH_BO = {"heroes": {"Bo": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}}


def hero(*powers, **more):
    return {"powers": list(powers), "ability_modifiers": MODIFIERS} | more


def dealt(fight):
    return [(one.target, one.amount) for one in fight.reports("damage")]


def test_a_defenders_aura_hinders_attacks_on_others_and_its_guardian_strikes_back(duel):
    aura = {
        "name": "Looming Guard", "action": "minor", "keywords": ["aura"],
        "effect": "You activate an aura 1 that lasts until the end of the encounter. While in the "
        "aura, any enemy takes a -2 penalty to attack rolls when it makes an attack that does not "
        "include you.",
    }  # fmt: skip
    guardian = {
        "name": "Rebuke", "action": "opportunity", "standing_order": "always",
        "trigger": "An adjacent enemy shifts or makes an attack that does not include you.",
        "effect": "You make a melee basic attack against the triggering enemy. If the attack "
        "misses, the enemy takes damage equal to your Strength modifier.",
    }  # fmt: skip
    fight = duel(ada=hero(aura, guardian), **WITH_BO).play(Use(power="Looming Guard")).done()

    fight.rolling(attack=[3, 2]).play(Use(power="Sword", targets=("Bo",)))

    assert fight.hp("Orc") == 36
    assert terms(fight.reports("attack")[-1])["Looming Guard"] == -2


def test_an_opportunity_attack_takes_a_features_bonus_and_a_plain_one_does_not(duel):
    keen = "You gain a bonus to opportunity attack rolls equal to your Wisdom modifier."
    fight = duel(ada=hero(traits=[{"name": "Watchful", "effect": keen}]))

    assert terms(fight.play(SWORD).reports("attack")[0]) == {}
    fight.done().play(Use(power="Bow", targets=("Ada",)))
    assert terms(fight.reports("attack")[0]) == {"Watchful": 3}


def test_an_oath_rolls_twice_against_its_target_alone(duel):
    oath = {
        "name": "Sworn Foe", "usage": "encounter", "action": "minor", "range": "close burst 10",
        "target": "one enemy in the burst",
        "effect": "Until the end of the encounter, when you make a melee "
        "attack against the target, "
        "you make two attack rolls and use either result.",
    }  # fmt: skip
    fight = duel(ada=hero(oath)).play(Use(power="Sworn Foe", targets=("Orc",)))

    assert fight.rolling(attack=[2, 18]).play(SWORD).reports("attack")[0].die == 18


def test_power_strike_joins_the_blow_that_set_it_off(duel):
    strike = {
        "name": "Lean In", "usage": "encounter", "action": "none",
        "trigger": "You hit an enemy with a melee basic attack.",
        "effect": "The target takes 1d6 extra damage from the attack.",
    }  # fmt: skip
    fight = duel(ada=hero(strike), orc={"resist": {"all": 2}})

    fight.rolling(attack=15, damage=[4, 5]).play(SWORD, answers=["yes"])

    assert dealt(fight) == [("Orc", 4 + 2 + 5 - 2)]
    assert terms(fight.reports("damage")[0])["Lean In"] == 5


def test_a_new_rage_ends_the_old_one(duel):
    def rage(name, benefit):
        effect = f"You enter the rage of the {name.lower()}. Until the rage ends, {benefit}."
        card = {"usage": "daily", "action": "minor", "keywords": ["rage"], "effect": effect}
        return card | {"name": name}

    boar = rage(
        "Boar", "whenever you hit, you gain temporary hit points equal to your Strength modifier"
    )
    elk = rage("Elk", "you gain a +2 power bonus to speed")
    fight = duel(ada=hero(boar, elk)).play(Use(power="Boar")).rolling(attack=15).play(SWORD)

    assert fight.state.statuses["Ada"].temp_hp == 4
    assert {one.power for one in fight.play(Use(power="Elk")).state.lastings_on("Ada")} == {"Elk"}


def test_beast_form_powers_need_the_form_and_the_form_bars_other_spells(duel):
    shape = {
        "name": "Wild Shape", "action": "minor", "keywords": ["polymorph"],
        "effect": "You change from your humanoid form to beast form or vice versa.",
    }  # fmt: skip
    rake = HITS | {"name": "Rake", "keywords": ["beast form", "implement"], "hit": "3 damage"}
    spark = HITS | {"name": "Spark", "keywords": ["implement"], "hit": "3 damage"}
    fight = duel(ada=hero(shape, rake, spark))

    assert fight.refusal(Use(power="Rake", targets=("Orc",))).key == "needs_active"
    fight.play(Use(power="Wild Shape"))
    assert fight.refusal(Use(power="Spark", targets=("Orc",))).key == "barred_by"
    assert fight.play(Use(power="Rake", targets=("Orc",))).hp("Orc") == 37
    assert not fight.play(Use(power="Wild Shape")).state.lastings_on("Ada")


def test_a_forms_attack_is_used_only_in_that_form(duel):
    form = {
        "name": "Oak Form", "usage": "daily", "action": "minor", "keywords": ["polymorph"],
        "effect": "Until the end of the encounter, you gain resist 3 to all damage.",
    }  # fmt: skip
    bough = HITS | {"name": "Bough", "usage": "encounter", "parent": "Oak Form", "hit": "9 damage"}
    fight, attack = duel(ada=hero(form, bough)), Use(power="Bough", targets=("Orc",))

    assert fight.refusal(attack).word == "Oak Form"
    assert fight.play(Use(power="Oak Form"), attack).hp("Orc") == 31


def test_two_channel_divinity_powers_are_one_use(duel):
    def prayer(name):
        card = {"usage": "encounter", "action": "minor", "keywords": ["channel divinity"]}
        return card | {"name": name, "effect": "You gain 3 temporary hit points."}

    fight = duel(ada=hero(prayer("Dawn"), prayer("Dusk"))).play(Use(power="Dawn"))

    assert fight.refusal(Use(power="Dusk")).power == "channel divinity"


PROBE = HITS | {
    "name": "Probe", "range": "melee 1", "hit": "3 psychic damage.",
    "augments": "Augment 1\nHit: As above, and the target is slowed until"
    " the end of your next turn."
    "\nAugment 2\nHit: 9 psychic damage.",
}  # fmt: skip


def test_an_augment_runs_only_when_it_is_paid_for(duel):
    fight, probe = duel(ada=hero(PROBE, power_points=2)), Use(power="Probe", targets=("Orc",))

    assert not fight.play(probe).has("Orc", "slowed")
    assert fight.undo().play(probe.but(augment=1)).has("Orc", "slowed")
    assert fight.hp("Orc") == 37
    assert fight.done(2).refusal(probe.but(augment=2)).key == "no_power_points"
    assert fight.refusal(probe.but(augment=4)).word == "1 or 2"


def test_a_full_discipline_has_both_techniques_and_no_other_that_round(duel):
    kind = {"keywords": ["full discipline"], "usage": "encounter"}
    heron = HITS | kind | {"name": "Heron", "hit": "3 damage"}
    step = kind | {
        "name": "Heron Step",
        "parent": "Heron",
        "action": "move",
        "effect": "You gain 2 temporary hit points.",
    }
    other = step | {"name": "Otter Step", "parent": "Otter"}
    fight = duel(ada=hero(heron, step, other)).play(Use(power="Heron", targets=("Orc",)))

    assert fight.refusal(Use(power="Otter Step")).power == "full discipline"
    assert fight.play(Use(power="Heron Step")).state.statuses["Ada"].temp_hp == 2
    assert fight.undo().done(2).refusal(Use(power="Heron Step")).key == "power_spent"


def test_a_stance_is_left_by_dismissing_it(duel):
    stance = {
        "name": "Low Guard", "action": "minor", "keywords": ["stance"],
        "effect": "Until the stance ends, you gain a +2 power bonus to the "
        "damage rolls of basic attacks.",
    }  # fmt: skip
    fight = duel(ada=hero(stance)).play(Use(power="Low Guard")).rolling(attack=15).play(SWORD)

    assert terms(fight.reports("damage")[0]) == {"Low Guard": 2}
    assert not fight.play(Tend(do="dismiss", power="Low Guard")).state.lastings_on("Ada")


def test_the_players_own_word_picks_among_a_cards_options(duel):
    shot = HITS | {"hit": "3 damage, and the target is slowed (save ends) or dazed (save ends)."}

    assert duel(shot).play(Use(power="Trick", targets=("Orc",), option="daze")).has("Orc", "dazed")


def test_a_pact_answers_the_death_of_a_cursed_enemy(duel):
    curse = {
        "name": "Hex",
        "action": "minor",
        "range": "ranged 10",
        "effect": "You curse the target.",
    }
    boon = "When an enemy cursed by you drops to 0 hit points, you gain 4 temporary hit points."
    fight = duel(
        ada=hero(curse, traits=[{"name": "Pact", "effect": boon}]), orc={"hp": 1}, foes={"Rat": {}}
    )

    fight.play(Use(power="Hex", targets=("Orc",))).rolling(attack=15).play(SWORD)

    assert fight.state.statuses["Ada"].temp_hp == 4


POTION = {
    "name": "Potion of Mending", "usage": "daily", "action": "minor", "uses": 2,
    "effect": "You spend a healing surge and regain 10 hit points.",
}  # fmt: skip


def test_a_potion_is_drunk_or_poured_into_a_dying_friend(duel):
    beside = {"adjacent": [["Ada", "Bo"]]}
    fight = duel(ada=hero(POTION), heroes={"Bo": {"surges": 2, "damage_taken": 42}}, start=beside)

    fight.play(Use(power="Potion of Mending", targets=("Bo",)))

    assert (fight.hp("Bo"), fight.state.statuses["Bo"].surges) == (10, 1)
    assert fight.state.turn.actions == ("move",)
    assert fight.state.statuses["Ada"].spent == {"Potion of Mending": 1}


def test_second_wind_sets_off_what_waits_for_it(duel):
    effect = (
        "When you use your second wind, you gain temporary hit points equal"
        " to your Constitution modifier."
    )
    fight = duel(ada=hero(traits=[{"name": "Deep Roots", "effect": effect}], damage_taken=20))

    assert fight.play(Simple(do="second_wind")).state.statuses["Ada"].temp_hp == 2


def test_movement_that_provokes_nothing(duel):
    slippery = {
        "name": "Slippery",
        "effect": "The orc's movement does not provoke opportunity attacks.",
    }
    fight = duel(orc={"traits": [slippery]}).done()

    assert not fight.rolling(1).play(Move(band=3)).reports("attack")
