"""Careless questions, and how their answers begin."""

import pytest

LATER = (
    "hammer gnoll 1, rolled a 15, 9 damage",
    "gnoll 2 is dazed, save ends",
    "Osk takes 13 damage",
    "Osk regains 1 hit point",
)


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("if i wander off to the orchard do they get a swing", "Yes. Move to band 3"),
        ("if I shift, do they get a free hit?", "No. "),
        ("if i back off will they hit me", "Yes. Move from Gnoll 1 and 2"),
        ("can osk make an opportunity attack", "Yes. Osk can make"),
        ("any cover round here", "No. "),
        ("who goes right after me", "After Hedda: Osk."),
        ("does getting up provoke", "No. Standing up does not provoke"),
        ("is it safe to shoot from here", "No. A ranged or area attack"),
        ("does hammer provoke", "No. Hammer does not provoke"),
        ("could i reach the slinger this round", "No. Hedda cannot reach the Hyena Slinger"),
        ("is gnoll 1 in reach", "Yes. Hedda can reach Gnoll 1: from here with Hammer, Anvil Drop"),
        ("is the slinger in range of frost dart", "Yes. Osk can reach the Hyena Slinger"),
        ("can osk get to me", "Yes. Osk can reach Hedda: by a move"),
        ("am i flanked", "No. Hedda is next to Gnoll 1 and 2, and is not flanked."),
        ("can i get a flank with osk?", "No. Hedda cannot get a flank with Osk"),
        ("would ember rain hit hedda", "Yes. Ember Rain on Gnoll"),
        ("is the mill race difficult terrain", "Yes. Band 1 (mill race) has difficult terrain."),
        ("is there any cover", "No. Band 2 (yard) has open ground"),
        ("do i go before the gnolls", "Yes. "),
        ("has osk gone yet", "No. Still to act this round: Osk"),
        ("when does the slinger go", "The Hyena Slinger goes after Osk."),
        ("have i still got my daily", "Yes. Hedda has Anvil Drop: 1 use left."),
        ("did osk use ward", "No. Osk has Ward: 1 use left."),
        ("do i still have my second wind", "Yes. "),
        ("anyone down?", "No. The party: 2 of 2 up"),
        ("whos still standing", "The party: 2 of 2 up (Hedda, Osk).\nFoes: 3 of 3 up"),
        ("does gnoll 1 resist fire", "No. "),
        ("whats my speed", "Hedda: level 1"),
    ],
)
def test_a_question_at_the_start(mill, question, start):
    table = mill()

    assert table.say(question).text.startswith(start)
    assert table.view() == mill().view()


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("so did i hit?", "Yes. Hedda, Hammer on Gnoll 1: 15 on the die"),
        ("did that hit", "Yes. Hedda, Hammer"),
        ("whats wrong with gnoll 2", "Gnoll 2: 37/37 hp · dazed"),
        ("can gnoll 2 still take a swing at people", "No. Gnoll 2 is dazed"),
        ("how hurt are we", "Hedda: 40/40 hp\nOsk: 12/24 hp"),
        ("was that a crit", "No. Hedda, Hammer"),
        ("did i miss", "No. "),
        ("did she have CA?", "No. Hedda had no combat advantage for Hammer on Gnoll 1."),
        ("do i have advantage on gnoll 2", "Yes. Hedda has combat advantage against Gnoll 2: the"),
        ("do i have CA against gnoll 1", "No. "),
        ("how much did gnoll 1 take", "Gnoll 1 took 9 damage from Hedda's Hammer in round 1."),
        ("hang on did osk get his heal?", "Yes. Osk was healed for 1"),
        ("did hedda get healed", "No. "),
        ("is osk bloodied", "Yes. Osk: 12/24 hp"),
        ("is gnoll 1 dead", "No. "),
        ("is gnoll 1 dazed", "No. "),
        ("is gnoll 2 still dazed", "Yes. Gnoll 2: dazed (save ends)"),
        ("anyone need to save?", "Yes. Gnoll 2: dazed (save ends)"),
        ("anyone need to save vs marsh ague?", 'No. No save against "marsh ague"'),
        ("can i still use my standard", "No. "),
        ("have i moved yet", "No. "),
        ("did i spend my action point", "No. "),
        ("does gnoll 2 grant combat advantage", "Yes. Hedda has combat advantage"),
        ("am i granting CA", "No. Gnoll 1 has no combat advantage against Hedda"),
        ("can the gnolls reach osk", "Yes. Gnoll 1 can reach Osk"),
        ("am i in the slingers range", "Yes. The Hyena Slinger can reach Hedda"),
        ("osk bloodied?", "Yes. "),
        ("does osk have his interrupt", "Yes. "),
        ("does anybody need healing", "Yes. Osk: 12/24 hp"),
    ],
)
def test_a_question_later_on(mill, question, start):
    assert mill(*LATER).say(question).text.startswith(start)


@pytest.mark.parametrize("question", ["osk sheet", "whats osk got", "show me osk"])
def test_a_sheet_has_health_defenses_and_powers(mill, question):
    text = mill().say(question).text

    assert all(part in text for part in ("24/24 hp", "AC 14", "Ember Rain"))


def test_advantage_is_explained_as_things_stood_at_the_attack(mill):
    table = mill("done", "done", "done", "gnoll 1 flails Hedda", "gnoll 2 flails Hedda")
    assert table.say("are they flanking hedda").text.startswith("Yes. Hedda is next to")
    table.say("gnoll 1 is dead")

    assert table.say("why does gnoll 2 have CA?").text.endswith("on Hedda: flanking with Gnoll 1.")


def test_a_flank_that_takes_a_move_says_so(mill):
    table = mill("hammer gnoll 1, rolled a 2", "done", "Osk is in the yard")
    table.say("Osk is not adjacent to gnoll 1")

    assert table.say("can i flank w/ hedda?").text == "Yes. After a move, Osk would flank Gnoll 1."


def test_an_area_tells_why_somebody_was_in_it(mill):
    table = mill("done")
    for line in ("ember rain on gnoll 1", "yes"):
        table.say(line)

    assert table.say("huh why hedda?").text.startswith("The area burst of Ember Rain caught Hedda.")


def test_the_odds_on_one_target_name_their_modifiers(mill):
    assert "(−2 prone)" in mill("Hedda is prone").say("do i take a penalty against gnoll 1").text


def test_a_count_of_an_area_picks_its_own_centre(mill):
    assert "Ember Rain on Gnoll" in mill("done").say("how many can i get in a burst").text


WARDEN = {
    "name": "Brix",
    "side": "party",
    "band": 2,
    "powers": [
        {
            "name": "Stern Rebuke",
            "action": "immediate interrupt",
            "range": "melee 1",
            "trigger": "An adjacent enemy marked by you makes an attack that does not include you.",
            "attack": "+7 vs AC",
            "hit": "1d8 damage",
        }
    ],
}


def test_a_punishment_that_did_not_come_is_explained(mill, mill_file):
    table = mill("done", "done", "done", "gnoll 1 flails Hedda", file=mill_file(WARDEN))
    text = table.say("wait shouldnt brix get a free swing for that").text

    assert text.startswith("No. ")
    assert "Stern Rebuke: Gnoll 1 was not marked by Brix." in text


DRAKE = {
    "name": "Kiln Drake",
    "side": "foes",
    "band": 2,
    "speed": 9,
    "resist": {"fire": 7},
    "powers": [
        {
            "name": "Cinder Gust",
            "usage": "recharge 5",
            "range": "close blast 3",
            "attack": "+4 vs Reflex",
            "hit": "1d6 fire damage",
        }
    ],
}


@pytest.mark.parametrize("question", ["has the gust come back?", "has the drake recharged"])
def test_a_recharge_power_is_known_by_one_word_or_by_its_owner(mill, mill_file, question):
    table = mill(file=mill_file(DRAKE))
    assert table.say(question).text.startswith("Yes. ")

    assert table.say("the drake has used Cinder Gust").status == "done"
    assert table.say(question).text.startswith("No. The Kiln Drake has spent Cinder Gust.")


@pytest.mark.parametrize(
    "question",
    [
        "whats the drake got",
        "drake sheet",
        "has the gust come back?",
        "has the drake recharged",
        "how fast is the drake",
        "does the drake resist fire",
        "is the drake hurt",
        "whats the drakes worst defense",
        "does cinder gust provoke",
        "would cinder gust hit me",
        "is osk in range of cinder gust",
        "how many could the drake catch in a blast",
        "whos still up",
        "who hasnt gone yet",
        "who is next to me",
        "if i walk away do they get a swing",
        "if i shoot do they get a swing",
        "who has to make saves",
        "who do i have CA against",
        "can i flank anyone",
        "how many would ember rain catch",
    ],
)
def test_no_answer_tells_the_players_a_secret(mill, mill_file, question):
    lurker = {"name": "Sluice Lurker", "side": "foes", "band": 2, "hidden": True}
    start = {"order": ["Hedda"], "adjacent": [["Hedda", "Sluice Lurker"], ["Hedda", "Gnoll 1"]]}
    table = mill(file=mill_file(DRAKE, lurker, start=start), players=True)
    reply = table.say(question)
    shown = reply.model_dump_json()

    assert [action.do for action in reply.actions] == ["query"]
    for secret in ("Lurker", "unseen", "Cinder Gust", "speed 9", "7 fire", "of 5 up", "d6 of 5"):
        assert secret not in shown


@pytest.mark.parametrize(
    "talk",
    [
        "what do gnolls even eat",
        "is that a d8 or a d6",
        "don't waste anvil drop on them",
        "anyone want tea?",
        "how does your new job work",
        "did dave come back?",
        "Osk, do you want your opportunity attack?",
    ],
)
def test_chatter_gets_no_answer(mill, talk):
    assert not mill().read(talk).actions


def test_a_supposed_attack_is_not_made(mill):
    reply = mill("done").say("if i shift and then cast frost dart at gnoll 1 does that provoke")

    assert [action.do for action in reply.actions] == ["query"]
