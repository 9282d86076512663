import pytest

from assistant.bundled import bundled_yaml
from assistant.saves.effects_of_format_1 import with_new_effects
from rules.model.actions import Afflict, Check, HitPoints, Move, Relieve, Simple, Use

ORC = ("Orc",)
SPELL = {"attack": "+30 vs Will", "keywords": ["implement"], "weapon": "Rod", "range": "ranged 2"}


def form(name, effect):
    return {"name": name, "action": "minor", "keywords": ["polymorph"], "effect": effect}


def rod(*kinds):
    return {"weapons": [{"name": "Rod", "kinds": list(kinds), "hand": "main"}]}


def damage(fight, name, amount, *types, **how):
    before = fight.hp(name)
    fight.play(HitPoints(do="damage", targets=(name,), amount=amount, types=types), **how)
    return before - fight.hp(name)


def test_a_newer_form_suppresses_an_older_one_until_it_ends(duel):
    oak = form("Oak", "Until the end of the encounter, you gain resist 3 to all damage.")
    mist = form("Mist", "You gain concealment until the start of your next turn.")
    fight = duel(ada={"powers": [oak, mist]}).play(Use(power="Oak"), Use(power="Mist"))

    assert (damage(fight, "Ada", 5), fight.has("Ada", "concealed")) == (5, True)
    assert (damage(fight.done(2), "Ada", 5), fight.has("Ada", "concealed")) == (2, False)


def test_a_foes_polymorph_suppresses_ones_own(duel):
    oak = form("Oak", "Until the end of the encounter, you gain resist 3 to all damage.")
    toad = form("Toad", "The target is slowed (save ends).") | {"range": "melee 1"}
    fight = duel(ada={"powers": [oak]}, orc={"powers": [toad]}).play(Use(power="Oak")).done()

    assert damage(fight.play(Use(power="Toad", targets=("Ada",))), "Ada", 5) == 5
    assert damage(fight.play(Relieve(targets=("Ada",), condition="slowed")), "Ada", 5) == 2


def test_only_one_granted_attack_a_turn_is_free(duel):
    order = {"action": "minor", "range": "close burst 5", "target": "one ally"}
    order["effect"] = "The target makes a melee basic attack as a free action."
    fight = duel(order, heroes={"Bo": {}}, start={"adjacent": [["Bo", "Orc"]]})
    use = Use(power="Trick", targets=("Bo",))

    assert len(fight.play(use).reports("attack")) == 1
    assert (fight.play(use).reports("attack"), fight.notes()) == ([], ["free_attack_made"])
    assert len(fight.done(3).play(use).reports("attack")) == 1


def test_divine_sanction_burns_once_a_round(duel):
    effect = "The target is subject to your divine sanction until the end of your next turn."
    ada = {"ability_modifiers": {"charisma": 2}}
    start = {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}
    card = {"range": "melee 1", "effect": effect}
    fight = duel(card, ada=ada, orc={"rank": "elite"}, heroes={"Bo": {}}, start=start)
    at_bo = Use(power="Sword", targets=("Bo",))

    assert fight.play(Use(power="Trick", targets=ORC)).done().play(at_bo).hp("Orc") == 35
    assert fight.play(Simple(do="action_point"), at_bo).hp("Orc") == 35


def test_variable_resistance_takes_the_type_that_struck(duel):
    trait = {"name": "Resist", "effect": "Resist: 10 variable (1/encounter)"}
    fight = duel(orc={"traits": [trait]})

    assert damage(fight, "Orc", 12, "fire", answers=["yes"]) == 12
    assert (damage(fight, "Orc", 12, "fire"), damage(fight, "Orc", 12, "cold")) == (2, 12)


@pytest.mark.parametrize(
    ("condition", "until", "stays_out"),
    [("asleep", None, False), ("asleep", "save ends", True), ("unconscious", None, True)],
)
def test_damage_wakes_only_a_natural_sleeper(duel, condition, until, stays_out):
    fight = duel().play(Afflict(targets=ORC, condition=condition, until=until))
    assert fight.has("Orc", "helpless")

    damage(fight, "Orc", 1)

    assert (fight.has("Orc", "unconscious"), fight.has("Orc", "prone")) == (stays_out, True)


def test_a_sleeper_hears_badly_and_can_be_woken(duel):
    fight = duel(orc={"skills": {"perception": 4}}).afflict("Orc", "asleep")

    fight.afflict("Ada", "concealed").play(Check(skill="stealth"))

    assert fight.reports("check")[0].dc == 9
    assert not fight.play(Relieve(targets=ORC, condition="unconscious")).has("Orc", "helpless")


@pytest.mark.parametrize(
    ("die", "notes"),
    [(11, ["knows_nothing"]), (12, ["knows_its_kind"]), (19, ["knows_its_kind", "knows_its_ways"])],
)
def test_monster_knowledge_goes_by_the_monsters_level(duel, die, notes):
    fight = duel(orc={"keywords": ["undead"]}).rolling(roll_check=die)

    assert fight.play(Check(skill="religion", targets=ORC)).notes() == notes


def test_barbs_tear_whoever_loses_a_grip_on_them(duel):
    fight = duel(ada={"worn": ["barbed"], "level": 4}).afflict("Ada", "grabbed", by="Orc")

    fight.rolling(roll_check=20).play(Simple(do="escape"), answers=["no"])

    assert fight.hp("Orc") == 36


@pytest.mark.parametrize(("kinds", "gap"), [((), 4), (("forceful",), 5)])
def test_a_forceful_implement_pushes_further(duel, kinds, gap):
    card = SPELL | {"hit": "You push the target 2 squares."}
    start = {"adjacent": [], "distance": [["Ada", "Orc", 2]]}
    fight = duel(card, ada=rod(*kinds), start=start, ruleset="distances").rolling(attack=10)

    assert fight.play(Use(power="Trick", targets=ORC)).gap("Ada", "Orc") == gap


def test_a_distant_implement_reaches_further(duel):
    start = {"adjacent": [], "distance": [["Ada", "Orc", 7]]}
    card, use = SPELL | {"hit": "3 damage", "range": "ranged 5"}, Use(power="Trick", targets=ORC)
    plain, distant = (
        duel(card, ada=rod(kind), start=start, ruleset="distances") for kind in ("rod", "distant")
    )

    assert plain.refusal(use)
    assert distant.rolling(attack=10).play(use).hp("Orc") == 37


@pytest.mark.parametrize("rules", ["bands", "distances"])
def test_a_drag_is_never_told_as_leaving_its_victim(duel, rules):
    fight = duel(ruleset=rules).afflict("Orc", "grabbed", by="Ada").rolling(roll_check=20)

    (moved, *_) = fight.play(Move(dragging="Orc")).reports("move")

    assert (moved.away_from, fight.adjacent("Ada")) == ((), {"Orc"})


def test_an_action_point_allows_a_second_full_discipline(duel):
    kick = {"attack": "+30 vs AC", "hit": "3 damage", "keywords": ["full discipline"]}
    fight = duel(ada={"powers": [kick | {"name": name} for name in ("Crane", "Tiger")]})
    crane, tiger = (Use(power=name, targets=ORC) for name in ("Crane", "Tiger"))

    fight.rolling(attack=[9, 9]).play(crane, Simple(do="action_point"), tiger)

    assert fight.hp("Orc") == 34


def test_a_second_wind_from_first_aid_keeps_its_riders(duel):
    trait = {
        "name": "Grit",
        "effect": "When you use your second wind, you gain 3 temporary hit points.",
    }
    start = {"adjacent": [["Ada", "Bo"]]}
    fight = duel(heroes={"Bo": {"surges": 2, "traits": [trait]}}, start=start)
    damage(fight, "Bo", 20)

    fight.rolling(roll_check=15).play(Check(skill="heal", targets=("Bo",)))

    assert (fight.hp("Bo"), fight.state.statuses["Bo"].temp_hp) == (30, 3)


def test_a_spirit_that_format_1_called_at_range_provokes_nothing(duel):
    effect = "The spirit appears. Keep in mind whom it stands next to."
    fight = duel({"range": "ranged 20", "target": "as named", "effect": effect})

    assert fight.play(Use(power="Trick")).reports("attack") == []


def test_tough_and_durable_armor_work_once_a_fight(duel):
    texts = bundled_yaml("imports", "features.yaml")["property"]
    traits = [{"name": name, "effect": texts[name].format(2)} for name in ("tough", "durable")]
    fight, sword = duel(orc={"traits": traits}), Use(power="Sword", targets=ORC)

    assert fight.rolling(attack=20, damage=3).play(sword).hp("Orc") == 37
    assert fight.rolling(attack=20).play(Simple(do="action_point"), sword).hp("Orc") == 27


def test_a_format_1_save_gets_the_spirits_printed_range():
    power = {"range": "ranged 20", "effect": "The spirit appears. Keep in mind whom it stands by."}

    assert with_new_effects({"powers": [power]})["powers"][0]["range"] == "close burst 20"
