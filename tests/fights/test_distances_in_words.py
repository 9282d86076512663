"""Zyraen's worked examples, and the crypt, played in plain words."""

from textwrap import dedent

import pytest

from assistant import Table
from assistant.content.loading import load_encounter
from rules.kit import kit_for
from tests.helpers import creature

CAST = """
    ruleset: distances
    creatures:
      - name: Albert
        side: party
        pronouns: he
        powers:
          - {name: Spark, range: ranged 10, attack: +50 vs AC, hit: 1 damage}
          - name: Gust
            range: ranged 10
            attack: +50 vs AC
            hit: 1 damage, and you push the target 2 squares.
          - name: Mend
            action: minor
            range: ranged 5
            target: one ally
            effect: The target regains 5 hit points.
          - name: Rebuke
            action: immediate reaction
            range: ranged 5
            target: the triggering enemy
            trigger: An enemy within 5 squares of you hits an ally.
            effect: The target takes 3 damage.
      - {name: Gawain, side: party, pronouns: he, speed: SPEED, damage_taken: 10}
      - {name: Bob, side: BOB, pronouns: he}
      - name: Wolf
        side: foes
        speed: 8
        powers: [{name: Bite, basic: true, range: melee 1, attack: +50 vs AC, hit: 1 damage}]
"""


@pytest.fixture
def stage(tmp_path):
    def open_table(first, *distances, speed=6, bob="foes"):
        cast = dedent(CAST).replace("SPEED", str(speed)).replace("BOB", bob)
        pairs = ", ".join(f"[{pair}]" for pair in distances)
        file = tmp_path / "example.yaml"
        file.write_text(f"{cast}start: {{order: [{first}], distance: [{pairs}]}}", encoding="utf-8")
        return Table.open(file, seed=2, save=None)

    return open_table


@pytest.fixture
def crypt():
    with Table.open("crypt", seed=1, save=None) as table:
        yield table


def distance(table, one, other):
    return creature(table, one).distance[other]


def say(table, line):
    reply = table.say(line)
    assert reply.status == "done", reply.text
    return reply


def attacks(reply):
    return [event for event in reply.model_dump(mode="json")["events"] if event["kind"] == "attack"]


def test_a_heal_within_5_reaches_an_ally_6_away_but_not_7(stage):
    table = stage("Albert", "Albert, Gawain, 6")
    before = creature(table, "Gawain").hp
    say(table, "I heal Gawain")
    assert creature(table, "Gawain").hp == before + 5

    refusal = stage("Albert", "Albert, Gawain, 7").say("I heal Gawain")
    assert refusal.status == "refused"
    assert "short-mid" in refusal.text


@pytest.mark.parametrize(
    ("speed", "away", "status"),
    [(6, "short-mid", "done"), (6, "mid", "refused"), (5, "short", "done"), (5, "7", "refused")],
)
def test_gawain_shifts_and_charges_as_far_as_his_speed_allows(stage, speed, away, status):
    table = stage("Gawain", f"Gawain, Bob, {away}", speed=speed)

    assert table.say("I shift and charge Bob").status == status
    assert (distance(table, "Gawain", "Bob") == "adjacent") == (status == "done")


@pytest.mark.parametrize(("power", "ends_at"), [("Spark", "mid-long"), ("Gust", "long")])
def test_albert_attacks_bob_and_moves_away(stage, power, ends_at):
    table = stage("Albert", "Albert, Bob, 10")
    say(table, f"I hit Bob with {power}, then move away from him")

    assert distance(table, "Albert", "Bob") == ends_at


def test_the_wolf_that_bites_bob_is_as_far_from_albert_as_bob_is(stage):
    table = stage("Wolf", "Albert, Bob, short", "Wolf, Bob, 6", "Albert, Wolf, mid", bob="party")
    before = creature(table, "Wolf").hp

    assert "Rebuke" in table.say("the wolf moves up and bites Bob").question.text
    say(table, "yes")
    assert distance(table, "Albert", "Wolf") == "short"
    assert creature(table, "Wolf").hp == before - 3


def test_the_dm_says_how_far_and_anyone_can_ask(crypt):
    say(crypt, "the imp is about 15 squares off")
    assert "mid-long" in say(crypt, "how far is the imp?").text

    say(crypt, "the widow is 40 squares from Ysolde")
    assert "3 rounds" in say(crypt, "how far is the widow?").text
    assert "Not from here" in say(crypt, "can I charge her from here?").text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I back into the corner", "safe from flanking"),
        ("we hold the doorway", "held by Ysolde and Fenwick"),
        ("form a line", "1 more"),
        ("I form a line with Barnaby", "Ysolde and Barnaby form a line"),
        ("I go round behind them", "gets round behind"),
        ("the driplings are guarding the passage", "blocked"),
        ("the passage is 2 squares wide", "2"),
        ("there is a hard corner between Quill and the widow", "separates Quill from"),
    ],
)
def test_positions_and_the_place_are_declared_in_words(crypt, line, told):
    assert told in say(crypt, line).text


def test_a_defender_marks_two_and_cannot_shift_clear_of_both_if_they_pin_her(crypt):
    say(crypt, "mark as many as I can")
    assert "marked" in creature(crypt, "Dripling 2").conditions
    say(crypt, "they came from opposite sides")
    say(crypt, "I shift away from dripling 1")

    assert creature(crypt, "Ysolde").adjacent == ("Dripling 2",)


def test_the_sentries_strike_at_whoever_charges_the_widow(crypt):
    say(crypt, "the widow is at short range")
    reply = say(crypt, "I charge the widow")

    provoked = {attack["actor"] for attack in attacks(reply) if attack["opportunity"]}
    assert provoked == {"Tallow Sentry 1", "Tallow Sentry 2"}


def test_whoever_holds_the_doorway_is_not_flanked_and_shields_the_rest(crypt):
    say(crypt, "I hold the doorway")
    rush = attacks(say(crypt, "done"))

    assert len(rush) == 5
    assert {(one["target"], one["combat_advantage"]) for one in rush} == {("Ysolde", False)}


def test_the_crypts_suggestions_work_one_after_another(crypt):
    for line in load_encounter("crypt").suggestions:
        say(crypt, line)


def test_the_crypt_leaves_nothing_to_the_dm():
    for entrant in load_encounter("crypt").creatures:
        assert not list(kit_for(entrant.sheet).left_to_dm())
