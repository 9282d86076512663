"""Whole fights of arbitrary declarations, under both rule sets, must keep the invariants."""

from dataclasses import replace
from functools import cache
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from assistant import Table
from assistant.content.loading import load_encounter
from rules.dice import SeededDice
from rules.engine import open_fight, resolve
from rules.model import actions as do
from rules.model import terms
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.outcomes import Declaration, Resolved, Waiting

ENCOUNTERS = ["farm", "crypt"]
LONGEST_FIGHT = 40  # rounds
EVENTS = TypeAdapter(list[Event])
PLAY_TURN = do.Simple(do="play_turn")
encounter_named = cache(load_encounter)


def verbs(model):
    return get_args(model.model_fields["do"].annotation)


def any_action(fight, luck):
    """Mostly what a player might say, and often something that makes no sense."""
    pick, names = luck.choice, list(fight.sheets)
    actor = pick(names) if fight.actor is None or luck.random() < 0.2 else fight.actor
    one, few = (pick(names),), tuple(luck.sample(names, luck.randint(0, 2)))
    band, number = pick([None, None, 0, 1, 3, 4, 5, 7, 9]), luck.randint(0, 25)
    power = pick(fight.sheets[actor].powers).name
    until = pick([None, *get_args(terms.Until)])
    options = [
        *[do.Use(power=power, targets=few, band=band, others=one)] * 5,
        *[do.Move(how=pick(get_args(terms.Gait)), to=few, band=band)] * 2,
        *[PLAY_TURN, do.Simple(do=pick(verbs(do.Simple)))] * 3,
        do.Move(how=pick(["walk", "shift"]), away_from=few, wade=number > 20),
        do.Charge(targets=few, running=number > 20),
        do.Maneuver(do=pick(verbs(do.Maneuver)), targets=few),
        do.Ready(trigger="it moves", then=do.Use(power=power)),
        do.Tend(do=pick(verbs(do.Tend)), targets=few, band=band),
        do.Position(spot=pick(get_args(terms.Spot)), targets=few),
        do.Check(skill=pick(["heal", "stealth", "arcana"]), targets=few),
        do.HitPoints(do=pick(verbs(do.HitPoints)), targets=one, amount=number),
        do.Afflict(targets=one, condition=pick(terms.CONDITIONS), until=until),
        do.Relieve(targets=one),
        do.Burn(targets=one, amount=number),
        do.Displace(do=pick(verbs(do.Displace)), targets=one, squares=number // 4, band=band),
        do.Spawn(like=one[0], band=band),
        do.Decree(do=pick(verbs(do.Decree)), targets=one),
        do.Place(targets=few, band=band),
        do.Relate(do=pick(verbs(do.Relate)), targets=one, others=few, squares=number),
        do.Initiative(targets=one, after=pick(names)),
        do.Initiative(counts={one[0]: number}),
        do.SetNumber(targets=one, stat=pick(["hp", "max_hp", "speed"]), amount=number),
        pick([do.Rest(), do.SpendSurge(), do.Improvise(targets=few)]),
    ]
    return pick(options).but(actor=actor)


def declare(fight, actions, dice, luck, overruled=False):
    """Resolve to the end, answering any question at random. Returns the dice as they are left."""
    answers = {}
    while True:
        rolled = replace(dice)
        declaration = Declaration(actions=actions, answers=answers, overruled=overruled)
        result = resolve(fight, declaration, rolled)
        if not isinstance(result, Waiting):
            return result, rolled
        question = result.question
        assert isinstance(question, Choice)
        count = max(question.least, 1)
        answers = answers | {result.slot: tuple(luck.sample(question.options, count))}


def assert_sound(fight):
    for name, status in fight.statuses.items():
        sheet = fight.sheets[name]
        assert status.hp <= sheet.max_hp
        assert min(status.temp_hp, status.surges, status.action_points) >= 0
        if fight.is_present(name):
            assert status.hp > (0 if sheet.side == "foes" else -sheet.bloodied_value)
        for other in fight.adjacent(name):
            assert fight.are_adjacent(other, name)
            assert fight.is_present(other)
            assert fight.footings[name].band == fight.footings[other].band
    assert (fight.turn is None) == fight.clock.over
    if fight.turn:
        assert len(fight.turn.actions) <= 3 + fight.turn.extra
        assert fight.clock.order[fight.clock.index].name == fight.actor


def play_wildly(name, seed, luck, lines):
    dice = SeededDice(seed)
    opened = open_fight(encounter_named(name), dice)
    fight, log = opened.fight, list(opened.events)
    for _ in range(lines):
        before = fight.copy()
        actions = tuple(any_action(fight, luck) for _ in range(luck.choice([1, 1, 2, 3])))
        result, rolled = declare(fight, actions, dice, luck, overruled=luck.random() < 0.1)
        assert fight == before, "resolution must leave its input alone, refused or not"
        if isinstance(result, Resolved):
            fight, dice = result.fight, rolled
            log += result.events
            assert_sound(fight)
    return fight, log


@pytest.mark.parametrize("name", ENCOUNTERS)
@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 10**6), luck=st.randoms(use_true_random=True))
def test_any_declarations_keep_the_invariants_and_the_log_folds_to_the_state(name, seed, luck):
    fight, log = play_wildly(name, seed, luck, lines=40)

    assert Fight().after(EVENTS.validate_json(EVENTS.dump_json(log))) == fight


@pytest.mark.parametrize("name", ENCOUNTERS)
@settings(max_examples=5)
@given(seed=st.integers(0, 10**6))
def test_every_automatic_fight_ends(name, seed):
    encounter = encounter_named(name)
    everyone = tuple(entrant.but(automatic=True) for entrant in encounter.creatures)
    dice = SeededDice(seed)
    fight = open_fight(encounter.but(creatures=everyone), dice).fight

    while not fight.clock.over:
        fight = resolve(fight, Declaration(actions=(PLAY_TURN,)), dice).fight
        assert_sound(fight)
        assert fight.clock.round < LONGEST_FIGHT


@pytest.mark.parametrize("name", ENCOUNTERS)
@settings(max_examples=3)
@given(seed=st.integers(0, 10**6))
def test_undo_restores_the_view_and_a_refusal_changes_nothing(name, seed):
    with Table.open(name, seed=seed) as table:
        for line in ["I attack", "total defense", "done"] * 4:
            before = table.view()
            reply = table.say(line)
            while reply.status == "ask":
                reply = table.say("")
            after = table.view()
            if reply.status != "done":
                assert after == before
                continue
            table.say("undo")
            assert table.view() == before
            table.say("redo")
            assert table.view() == after
