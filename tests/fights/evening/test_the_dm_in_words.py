"""The DM's last word, squads, odds and secrets, as they are said at the table."""

import re
from pathlib import Path

from assistant import Table
from tests.helpers import creature

STAIR = Path(__file__).with_name("stair.yaml")
DRAGON = "Kiln Dragon"
SQUAD = "three kobolds on Brenna, two on Pip, the rest throw at Mira"
NO_SHIELD = "Mira never uses Glass Shield"
DRAGON_ON_KAEL = ("the dragon is in the racks", "the dragon is next to Kael")


def attacks(reply):
    return [event for event in reply.events if event.kind == "attack"]


def squad_orders(table):
    """So long a line may be asked about. These tests are of what the squad then does."""
    reply = table.say(SQUAD)
    if reply.events:
        return reply
    meant = re.compile("Spear on Brenna; .*Spear on Pip; .*Javelin on Mira")
    labels = enumerate((option.label for option in reply.question.options), 1)
    return table.say(next(str(number) for number, label in labels if meant.search(label)))


def daily_left(table):
    powers = creature(table, "Kael").powers
    return next(power.uses_left for power in powers if power.name == "Anvil Breaker")


def test_do_it_anyway_keeps_the_target_of_a_double_attack(kiln):
    table = kiln(NO_SHIELD, "initiative: dragon 30", *DRAGON_ON_KAEL)

    assert table.say("the dragon rakes Mira").status == "refused"
    assert [one.target for one in attacks(table.say("do it anyway"))] == ["Mira", "Mira"]


def test_the_dm_says_who_is_not_next_to_whom(kiln):
    table = kiln("the dragon is on the stair", "Mira is next to the dragon")
    assert DRAGON in creature(table, "Mira").adjacent

    table.say("Mira is not next to the dragon")
    assert DRAGON not in creature(table, "Mira").adjacent


def test_the_dm_says_whom_a_blast_gets(kiln):
    table = kiln("initiative: Mira 30", "Mira is on the workfloor")
    table.say("Mira uses sleet fan on the kobolds")
    table.say("the blast gets kobolds 2, 3 and 7")

    caught = [one.target for one in attacks(table.say("all hit"))]
    assert caught == ["Kobold 2", "Kobold 3", "Kobold 7"]


def test_the_dm_sets_numbers(kiln):
    table = kiln("set Pip to 12", "the dragon's AC is 23")

    assert (creature(table, "Pip").hp, creature(table, DRAGON).defenses.ac) == (12, 23)


def test_the_dm_gives_a_daily_back_and_undo_names_it(kiln):
    blow = "Kael anvil breaker on the dragon, 25 vs AC, 22 damage"
    table = kiln("initiative: Kael 30", *DRAGON_ON_KAEL, blow, "give Kael his daily back")

    assert daily_left(table) == 1
    assert "Took back: Kael: Anvil Breaker restored" in table.say("undo").text
    assert daily_left(table) == 0


def test_cover_can_be_remembered_late(kiln):
    table = kiln("Pip throws his dagger at kobold 4, rolled a 5", "that had cover")

    assert creature(table, "Kobold 4").fate == "fighting"


def test_the_dm_moves_someone_in_the_order(kiln):
    order = kiln("Pip goes after Kael").view().order

    assert order.index("Pip") == order.index("Kael") + 1


def test_a_typed_initiative_is_echoed_with_each_squad_as_one(kiln):
    assert "Kobold 1–10 (3), Mira (2)" in kiln().say("initiative: kobolds 3, Mira 2").text


def test_a_surrender_ends_the_fight_with_its_xp(kiln):
    table = kiln()

    assert "1940 XP" in table.say("they surrender").text
    assert table.view().winner == "party"


def test_a_late_shield_amends_the_attack_and_keeps_what_followed(kiln):
    table = kiln(NO_SHIELD, "initiative: kobolds 30")
    (attack,) = attacks(table.say("kobold 1 throws a javelin at Mira"))
    table.say("undo")
    table.say(f"Mira's AC is {attack.total - 1}")
    table.say("kobold 1 throws a javelin at Mira")
    table.say("set Pip to 12")
    assert creature(table, "Mira").hp == 38

    table.say("wait, Glass Shield makes that a miss")
    assert (creature(table, "Mira").hp, creature(table, "Pip").hp) == (42, 12)


def test_a_squad_sent_at_someone_charges_there_and_skips_its_dead(kiln):
    table = kiln(NO_SHIELD, "initiative: kobolds 30", "kobold 2 takes 5 damage")
    reply = squad_orders(table)

    assert [(one.actor.split()[1], one.target) for one in attacks(reply)] == [
        *((number, "Brenna") for number in "134"),
        *((number, "Pip") for number in "56"),
        *((number, "Mira") for number in ("7", "8", "9", "10")),
    ]


def test_one_creature_alone_is_not_sent_charging_unasked(kiln):
    assert kiln("initiative: kobolds 30").say("kobold 1 spears Brenna").status == "refused"


def test_what_stops_a_whole_squad_is_said_once(kiln):
    table = kiln(NO_SHIELD, "initiative: kobolds 30", "kobolds 1, 2 and 3 are immobilized")
    text = squad_orders(table).text

    assert text.count("That action is not spent") == 1
    assert "The same goes for Kobold 2 and 3." in text


def test_remedies_name_nobody_twice_and_keep_the_dice(kiln):
    advice = kiln("initiative: Sorrel 2, dragon 1").say("Kael longswords kobold 1, 25 vs AC").text

    assert "You could: (1) charge Kobold 1 (25 in total)" in advice


def test_odds_cover_each_kind_in_reach_and_move_no_dice(kiln):
    asked, silent = kiln(dice="auto"), kiln(dice="auto")
    odds = asked.say("what are my odds?").text
    throw = "Pip throws his dagger at the dragon"

    assert "85% Kobold 1" in odds
    assert "55% Kiln Dragon" in odds
    assert asked.say(throw).text == silent.say(throw).text


def test_a_cloud_can_be_weighed_up_first(kiln):
    table = kiln("initiative: Mira 30", *DRAGON_ON_KAEL)
    text = table.say("what are the odds for choking cloud on the dragon?").text

    assert re.search("Caught for certain: Kael.*Kiln Dragon", text)
    assert "Risk to allies: 100% Kael" in text


def test_a_solo_whose_turns_come_together_just_acts_again(kiln):
    order = "initiative: dragon 50, Pip 5"
    table = kiln(order, *DRAGON_ON_KAEL, "the dragon rakes Kael", "the dragon rakes Kael")

    assert table.say("the dragon rakes Kael").status == "refused"
    assert table.prompt().upcoming == "Sorrel"


def test_a_hero_who_drops_as_the_turn_starts_is_seen_to(kiln):
    table = kiln("set Sorrel to 1", "Sorrel takes ongoing 5 fire damage", dice="auto")
    reply = table.say("Sorrel uses hunter's eye on the dragon, then paired shot on it")

    assert "Sorrel lost that turn" in reply.text
    assert (attacks(reply), table.view().turn) == ([], DRAGON)


def test_a_dying_hero_is_told_why_she_cannot_act(kiln):
    assert "Sorrel is dying" in kiln("set Sorrel to 0").say("Sorrel shoots the dragon").text


def test_everyone_spends_surges_means_those_who_need_them(kiln):
    table = kiln("set Pip to 12", "set Kael to 60", "they surrender", "short rest")

    assert "not hurt" not in table.say("everyone spends surges").text
    assert [creature(table, name).surges for name in ("Pip", "Kael", "Mira")] == [4, 12, 7]


def test_a_party_that_moves_on_starts_where_the_files_party_would(kiln, tmp_path):
    kiln("they surrender", save=tmp_path / "kiln.mapless")
    ambush = tmp_path / "ambush.yaml"
    ambush.write_text(STAIR.read_text("utf-8") + "  surprised: [party]\n", "utf-8")

    with Table.open(ambush, seed=1, party=tmp_path / "kiln.mapless") as table:
        assert creature(table, "Pip").distance["Lookout"] == "short"
        assert "surprised" in creature(table, "Pip").conditions


def test_the_players_learn_no_numbers_and_no_hidden_foe(kiln, tmp_path):
    kiln("they surrender", save=tmp_path / "kiln.mapless")

    with Table.open(STAIR, seed=2, party=tmp_path / "kiln.mapless", players=True) as table:
        lines = ("status", "show the field", "what are my odds?", "what's the looters' AC?")
        texts = [table.opening.text, *(table.say(line).text for line in lines)]
        names = [name.text for name in table.names()]

    assert "Cutthroat" not in " ".join(texts + names)
    assert "Looter 1, 2: not bloodied" in texts[1]
    assert "%" not in texts[3]
    assert texts[4] == "The defenses of Looter 1 and 2 are the DM's secret."


def test_asked_whether_to_skip_a_squad_the_dm_can_give_its_orders_instead(kiln):
    table = kiln("initiative: kobolds 40", "kobold 1 throws a javelin at Kael")
    assert "Skip them?" in table.say("Pip throws his dagger at kobold 1, 25 vs AC").text

    reply = table.say("kobolds 2 and 3 throw javelins at Kael")
    assert [event.actor for event in reply.events if event.kind == "attack"] == [
        "Kobold 2",
        "Kobold 3",
    ]


def test_a_squad_that_charges_from_another_band_is_told_once(kiln):
    text = kiln("initiative: kobolds 40").say("three kobolds on Brenna").text

    assert text.count("1, 2 and 3") == 2  # the echo, and the story
    assert "into the drying racks straight at Brenna" in text


def test_the_recap_of_a_finished_fight_gives_the_xp(kiln):
    assert "The party won. 1940 XP, 388 each." in kiln("they surrender").say("recap").text


def test_a_heros_power_is_told_with_her_weapon_and_its_proviso(kiln):
    text = kiln().say("Sorrel uses hunter's eye on the dragon").text
    shot = kiln().say("Sorrel pinning arrow on the dragon, 25 vs AC, 24 damage").text

    assert "1d6 extra damage to the quarry" in text
    assert any(word in shot for word in ("arrow", "shaft"))


def test_the_next_fight_says_so_if_the_party_forgot_to_rest(kiln, tmp_path):
    save, stair = tmp_path / "kiln.mapless", Path(__file__).with_name("stair.yaml")
    table = kiln("Pip has used hamstring", "they surrender", save=save)

    assert "with no short rest" in Table.open(stair, party=save).opening.text
    table.say("short rest")
    assert "as the last fight left it:\nKael: 61/61" in Table.open(stair, party=save).opening.text


KOBOLDS_ON_KAEL = ("put Kael in band 3", "initiative: kobolds 30")


def test_a_squad_told_to_throw_shifts_clear_of_whoever_the_fighting_brings(kiln):
    table = kiln(*KOBOLDS_ON_KAEL, dice="auto")

    reply = table.say("all the kobolds throw javelins at Brenna")

    assert [one.target for one in attacks(reply)] == ["Brenna"] * 10
    assert [one.how for one in reply.events if one.kind == "move"] == ["shift"] * 10


def test_a_thrower_that_acts_alone_does_only_what_it_is_told(kiln):
    table = kiln(*KOBOLDS_ON_KAEL, "Kobold 1 is next to Kael", dice="auto")

    assert attacks(table.say("Kobold 1 throws a javelin at Brenna"))[0].opportunity


def test_a_squad_that_cannot_shift_provokes_and_is_told_of_in_order(kiln):
    table = kiln(*KOBOLDS_ON_KAEL, "the kobolds are immobilized", dice="auto")

    reply = table.say("all the kobolds throw javelins at Brenna")

    assert sum(one.opportunity for one in attacks(reply)) == 10
    assert reply.text.splitlines()[1] == "The fighting brings Kael next to Kobold 3–8."


def test_hit_points_that_the_dm_sets_are_told_plainly(kiln):
    assert "Pip is now at 12 hp." in kiln().say("set Pip to 12").text
    assert "77" not in kiln(players=True).say("set the dragon to 77").text


def test_a_mark_punishes_the_shift_of_one_of_a_squad_and_the_rest_still_throw(kiln):
    table = kiln(*KOBOLDS_ON_KAEL, "Kobold 2 is marked by Kael", dice="auto")

    assert "Eyes on Me" in table.say("all the kobolds throw javelins at Brenna").question.text
    assert [one.target for one in attacks(table.say("yes"))] == ["Kobold 2", *["Brenna"] * 8]
    assert creature(table, "Kobold 2").fate == "dead"


def test_foes_who_break_on_a_heros_turn_are_gone_at_once(kiln):
    table = kiln()
    reply = table.say("the kobolds lose their nerve and run off")

    assert "Running for good: Kobold 1–10." in reply.text
    assert (creature(table, "Kobold 7").fate, table.view().turn) == ("fled", "Pip")


def test_the_dm_can_say_who_flanks(kiln):
    table = kiln("dm: Pip and Kael are flanking kobold 1", dice="auto")

    assert attacks(table.say("stab kobold 1"))[0].combat_advantage
