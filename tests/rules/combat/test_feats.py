"""C12: feats and class features, as traits of a hero."""

import pytest

from rules.model.actions import Charge, HitPoints, Move, Simple, Use

SWORD = Use(power="Sword", targets=("Orc",))
TRICK = Use(power="Trick", targets=("Orc",))
POINT = Simple(do="action_point")
APART = {"start": {"adjacent": []}, "ruleset": "distances"}
WITH_BO = {
    "heroes": {"Bo": {"surges": 2}},
    "start": {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"], ["Ada", "Bo"]]},
}
AXE = {"name": "axe", "dice": "1d8", "kinds": ["melee", "axe"], "hand": "main"}
CHOP = {"keywords": ["weapon"], "attack": "+50 vs AC", "hit": "4 damage"}


def feat(effect, *powers, counted=False, **sheet):
    trait = {"name": "Knack", "source": "feat", "effect": effect, "counted": counted}
    named = [{"name": "Trick"} | power for power in powers]
    modifiers = {"wisdom": 3, "constitution": 2}
    return {"traits": [trait], "powers": named, "ability_modifiers": modifiers} | sheet


def knack(fight, kind="attack"):
    return [
        sum(term.amount for term in report.terms if term.why == "Knack")
        for report in fight.reports(kind)
    ]


def hurt(name, amount=30):
    return HitPoints(do="damage", targets=(name,), amount=amount)


def test_a_feat_follows_the_power_that_it_names_onto_its_target(duel):
    mend = {"action": "minor", "range": "ranged 5", "target": "one ally", "effect": "The target "
            "makes a saving throw."}  # fmt: skip
    ada = feat("When you use your trick power, the target gains 4 temporary hit points.", mend)
    fight = duel(ada=ada, **WITH_BO, options={"opportunity_attacks": "never"})

    assert fight.play(SWORD).state.statuses["Orc"].temp_hp == 0
    assert fight.play(Use(power="Trick", targets=("Bo",))).state.statuses["Bo"].temp_hp == 4


def test_the_burst_of_a_feat_is_that_of_the_power(duel):
    cry = {"range": "close burst 1", "target": "each enemy in the burst", "effect": "2 damage."}
    ada = feat("When you use trick, each ally in the burst gains 3 temporary hit points.", cry)
    fight = duel(ada=ada, **WITH_BO | {"heroes": {"Bo": {}, "Cy": {"band": 4}}})

    statuses = fight.play(Use(power="Trick")).state.statuses

    assert (statuses["Bo"].temp_hp, statuses["Cy"].temp_hp) == (3, 0)


def test_a_feat_adds_to_a_power_that_joins_a_blow_and_falls_on_its_victim(duel):
    smite = {"action": "free", "trigger": "You hit an enemy", "effect": "The attack deals 2 extra "
             "damage."}  # fmt: skip
    text = "Your trick deals 3 extra damage. When you use trick, the target falls prone."
    fight = duel(ada=feat(text, smite)).rolling(attack=19, damage=1)

    fight.play(SWORD, answers=["yes"])

    assert (fight.hp("Orc"), fight.has("Orc", "prone")) == (40 - 3 - 2 - 3, True)
    assert not fight.has("Ada", "prone")


def test_a_feat_adds_to_a_reroll(duel):
    again = {"action": "free", "trigger": "You miss", "effect": "Reroll the attack roll."}
    ada = feat("When you use your trick power, you gain a +2 bonus to the new attack roll.", again)

    fight = duel(ada=ada).rolling(attack=[2, 8]).play(SWORD, answers=["yes"])

    assert (knack(fight), fight.reports("attack")[0].outcome) == ([2], "hit")


def test_an_action_points_bonus_is_for_one_attack(duel):
    text = (
        "When you spend an action point to make an attack, you gain a +3 bonus to the attack roll."
    )
    fight = duel(ada=feat(text))

    assert knack(fight.play(POINT, SWORD, SWORD)) == [3, 0]


def test_a_leader_adds_to_an_allys_action_point(duel):
    text = (
        "When an ally you can see spends an action point to make an attack, the ally gains a bonus "
        "to the first attack roll of that attack. The bonus equals your Wisdom modifier."
    )
    fight = duel(ada=feat(text), **WITH_BO)

    assert knack(fight.play(POINT, SWORD)) == [0]
    assert knack(fight.done(2).play(POINT, SWORD)) == [3]


def test_a_bonus_for_the_first_turn(duel):
    fight = duel(
        ada=feat("During your first turn in an encounter, you gain a +2 bonus to attacks.")
    )

    assert knack(fight.play(SWORD)) == [2]
    assert knack(fight.done(2).play(SWORD)) == [0]


@pytest.mark.parametrize(("crowded", "bonus"), [(False, 1), (True, 0)])
def test_a_bonus_for_being_the_nearest(duel, crowded, bonus):
    text = (
        "If none of your allies are nearer to your target than you are, you gain a +1 bonus to "
        "ranged attack rolls against that target."
    )
    fight = duel(
        ada=feat(text) | {"band": 1},
        heroes={"Bo": {"band": 2 if crowded else 1}},
        start={"adjacent": [["Bo", "Orc"]] * crowded},
    )

    assert knack(fight.play(Use(power="Bow", targets=("Orc",)))) == [bonus]


@pytest.mark.parametrize(("kind", "falls"), [("axe", True), ("mace", False)])
def test_a_style_needs_its_weapon_and_one_of_its_powers(duel, kind, falls):
    text = (
        "When you are attacking with an axe, you also gain the following benefit.\n"
        "When you hit an enemy with a power associated with this feat, that enemy falls prone.\n"
        "Associated Powers: Trick, Other Trick"
    )
    fight = duel(ada=feat(text, CHOP, weapons=[AXE | {"name": kind, "kinds": [kind]}]))

    assert not fight.rolling(attack=[19, 19]).play(SWORD).has("Orc", "prone")
    assert fight.play(POINT, TRICK).has("Orc", "prone") == falls


def test_a_builders_totals_have_the_bonuses_for_the_gear_in_hand(duel):
    text = "While wielding an axe, you gain a +1 bonus to AC and a +1 bonus to weapon attack rolls."
    chop = CHOP | {"attack": "Wisdom vs. AC", "attack_total": 9}
    for counted, bonus in ((True, 0), (False, 1)):
        fight = duel(ada=feat(text, chop, counted=counted, weapons=[AXE]))

        assert knack(fight.play(TRICK)) == [bonus]
        assert (
            fight.done().play(Use(targets=("Ada",))).reports("attack")[0].defense_value
            == 15 + bonus
        )


def test_a_builders_total_has_the_bonus_that_the_card_always_gives(duel):
    puff = {
        "attack": "Wisdom vs. Reflex. You gain a +2 bonus to the attack roll.",
        "hit": "1 damage",
    }
    for total in (None, 5):
        fight = duel(ada=feat("", puff | {"attack_total": total})).rolling(attack=10)

        assert fight.play(TRICK).reports("attack")[0].total == 15


def test_a_feat_makes_its_owners_effects_harder_to_shake_off(duel):
    text = (
        "When you make an attack using an axe that causes the target to become dazed or slowed, "
        "that target takes a -2 penalty to saving throws against any of those conditions."
    )
    for harm, bonus in (("slowed", -2), ("weakened", 0)):
        chop = CHOP | {"hit": f"The target is {harm} (save ends)."}
        fight = duel(ada=feat(text, chop, weapons=[AXE])).rolling(attack=10).play(TRICK).done(2)

        assert [save.bonus for save in fight.reports("save")] == [bonus]


def test_a_feat_makes_a_strikers_dice_larger(duel):
    ada = feat(
        "The extra damage dice from your Sneak Attack class feature increase from d6s to d8s."
    )
    ada["traits"].append({"name": "Sneak Attack", "effect": "You deal 2d6 extra damage."})

    assert duel(ada=ada).rolling(attack=19, damage=[1, 8, 8]).play(SWORD).hp("Orc") == 40 - 19


def test_what_only_a_critical_hit_deals_is_rolled(duel):
    ada = feat("When you score a critical hit, the target takes 1d6 extra damage.")

    assert duel(ada=ada).rolling(attack=20, damage=2).play(SWORD).hp("Orc") == 40 - 10 - 2


def test_a_feat_follows_an_attack_that_a_power_grants(duel):
    text = "If you hit a foe with an attack granted by your trick, that enemy falls prone."
    lunge = {"action": "minor", "effect": "You make a melee basic attack."}
    fight = duel(ada=feat(text, lunge)).rolling(attack=[19, 19])

    assert not fight.play(SWORD).has("Orc", "prone")
    assert fight.play(TRICK).has("Orc", "prone")


def test_total_defense_sets_off_what_waits_for_it(duel):
    fight = duel(
        ada=feat("When you take the total defense action, you gain 5 temporary hit points.")
    )

    assert fight.play(Simple(do="total_defense")).state.statuses["Ada"].temp_hp == 5


def test_becoming_invisible_sets_off_what_waits_for_it(duel):
    fade = {"effect": "You become invisible until the end of your next turn."}
    fight = duel(ada=feat("Whenever you become invisible, you gain 5 temporary hit points.", fade))

    assert fight.play(Use(power="Trick")).state.statuses["Ada"].temp_hp == 5


@pytest.mark.parametrize(
    ("line", "healed"), [("can spend a healing surge", 13), ("regains 4 hit points", 4)]
)
def test_a_healers_bonus_may_need_a_surge(duel, line, healed):
    text = (
        "When you use a healing power that restores hit points, add your Wisdom modifier to the "
        "amount restored, but only if the healing involves the creature spending a healing surge."
    )
    mend = {"keywords": ["healing"], "target": "one ally", "range": "melee 1"}
    fight = duel(ada=feat(text, mend | {"effect": f"The target {line}."}), **WITH_BO)

    assert fight.play(hurt("Bo"), Use(power="Trick", targets=("Bo",))).hp("Bo") == 10 + healed


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_a_spirits_boon_is_for_the_allies_next_to_it(duel, ruleset):
    text = (
        "Spirit Boon: Any ally adjacent to your spirit companion regains 3 additional hit points "
        "when it uses second wind."
    )
    call = {"action": "minor", "range": "close burst 20", "keywords": ["conjuration"]}
    call["effect"] = "You conjure your spirit companion in an unoccupied square in the burst."
    for beside, healed in (("Bo", 13), ("Ada", 10)):
        heroes = {"Bo": {"surges": 2, "band": 3}}
        fight = duel(ada=feat(text, call), heroes=heroes, ruleset=ruleset)
        fight.play(Use(power="Trick", to=(beside,)), hurt("Bo")).done(2)

        assert fight.play(Simple(do="second_wind")).hp("Bo") == 10 + healed


def test_a_guard_against_the_opportunity_attacks_of_one_kind_of_deed(duel):
    text = "You gain a +4 bonus to AC against opportunity attacks you provoke by moving."
    shot, move = Use(power="Bow", targets=("Orc",)), Move(away_from=("Orc",))
    for deed, defense in ((shot, 15), (move, 19)):
        fight = duel(ada=feat(text), ruleset="distances").play(deed)

        assert fight.reports("attack")[0].defense_value == defense


def test_a_feat_lets_one_weapon_shoot_without_provoking(duel):
    text = "When you make a ranged attack with an axe, you don't provoke opportunity attacks "
    text += "for doing so."
    fight = duel(ada=feat(text, CHOP | {"range": "ranged 5"}, weapons=[AXE]), ruleset="distances")

    assert [one.actor for one in fight.play(TRICK).reports("attack")] == ["Ada"]
    assert fight.play(Move(away_from=("Orc",))).reports("attack")[0].actor == "Orc"


@pytest.mark.parametrize(
    ("orc", "text"),
    [
        ({"immune": ["poison"]}, "Your attacks ignore poison resistance and poison immunity."),
        ({"traits": [{"name": "Thin", "effect": "The orc is insubstantial."}]},
         "Your attacks ignore the insubstantial quality."),
    ],
)  # fmt: skip
def test_a_feat_gets_through_a_protection(duel, orc, text):
    sting = CHOP | {"hit": "4 poison damage"}

    assert duel(sting, orc=orc).rolling(attack=10).play(TRICK).hp("Orc") > 36
    assert duel(ada=feat(text, sting), orc=orc).rolling(attack=10).play(TRICK).hp("Orc") == 36


def test_what_a_charge_first_gives_is_there_for_its_move(duel):
    rush = CHOP | {
        "requirement": "You must charge and use this power in place of a melee basic attack."
    }
    rush["before"] = (
        "Any enemy that attacks you with an opportunity attack triggered by your charge "
        "takes 3 damage."
    )
    fight = duel(
        rush,
        foes={"Rat": {}},
        ruleset="distances",
        start={"adjacent": [["Ada", "Rat"]], "distance": [["Ada", "Orc", "short"]]},
    )

    assert fight.play(Charge(power="Trick", targets=("Orc",))).hp("Rat") == 37


def test_a_power_takes_more_targets_from_a_later_level(duel):
    flurry = {"range": "melee 1", "target": "One creature\nLevel 11: One or two creatures"}
    flurry["effect"] = "The target takes 3 damage."
    both = Use(power="Trick", targets=("Orc", "Rat"))
    scene = {"foes": {"Rat": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}}

    assert duel(flurry, **scene).refusal(both).key == "too_many_targets"
    assert duel(flurry, ada={"level": 11}, **scene).play(both).hp("Rat") == 37


def test_a_marks_penalty_is_not_doubled_where_a_card_spells_it_out(duel):
    dare = {"action": "minor", "range": "melee 1"}
    dare["effect"] = (
        "You mark the target. Until the mark ends, if the target makes an attack that does not "
        "include you as a target, it takes a -2 penalty to the attack roll."
    )
    fight = duel(dare, **WITH_BO).play(TRICK).done().play(Use(power="Sword", targets=("Bo",)))

    assert sum(term.amount for term in fight.reports("attack")[0].terms) == -2


def test_an_unread_special_rule_is_shown_once_a_fight(duel):
    fight = duel(CHOP | {"special": "The moon decides who may parry this."})

    assert len(fight.play(TRICK, POINT, TRICK).reports("manual")) == 1


@pytest.mark.parametrize(
    "when", ["you hit an enemy using an axe", "you hit an enemy with your trick racial power"]
)
def test_what_a_hit_is_made_with_is_the_attackers(duel, when):
    fight = duel(ada=feat(f"When {when}, it falls prone.", CHOP, weapons=[AXE]))

    assert fight.rolling(attack=10).play(TRICK).has("Orc", "prone")
