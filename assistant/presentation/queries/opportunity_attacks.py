"""Would that provoke, and why did nobody strike just then?"""

from collections.abc import Iterator
from dataclasses import replace

from assistant.lines import Line
from assistant.presentation.blanks import is_blank
from assistant.presentation.display.echo import echo
from assistant.presentation.display.refusals import refusal_lines
from assistant.presentation.queries.context import Happened, QueryContext
from assistant.presentation.queries.glossary import gist
from assistant.presentation.queries.odds import supposed
from assistant.presentation.queries.reach import ways_to_charge
from assistant.wording import listed, phrase, word
from rules import by_level
from rules.combat import economy
from rules.combat.cards.opportunity import can_take
from rules.combat.facts import is_imposed_by
from rules.explanations import PROVOKES, threats_to
from rules.house_rules import battlefield
from rules.kit import kit_of
from rules.model.actions import Actions, Charge, Use
from rules.model.card import Card
from rules.model.events import Moved, Used
from rules.model.expressions import Has
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.model.trees import nodes
from rules.odds import provoked
from rules.purposes import provokes


def provoke(context: QueryContext) -> Iterator[Line | str]:
    actions, actor = supposed(context), context.actor
    if context.names_a_secret:
        yield phrase("no_such_power")
        return
    fight = _with_plain_attacks(context.fight)
    first = actions[0] if len(actions) == 1 else None
    if (
        isinstance(first, Use)
        and not first.targets
        and (power := fight.sheets[actor].power(first.power or ""))
    ):
        card = context.referee.card(power)
        yield _in_general(context, fight, power.name, provokes(card) and card.provokes)
    elif actions:
        yield from _rehearsed(context, fight, actions)
    elif deeds := [term for term in context.query.terms if term in PROVOKES]:
        deed = max(deeds, key=PROVOKES.__getitem__)  # "in melee, does shooting provoke?"
        yield _in_general(context, fight, phrase(f"deed {deed}"), PROVOKES[deed])
    else:
        threats = threats_to(fight, actor)
        text = phrase(
            "threats", actor=context.said(actor), names=context.said(*threats) or phrase("nobody")
        )
        yield context.yes_or_no(bool(threats), text)
        yield gist("opportunity attack", fight)


def _in_general(context: QueryContext, fight: Fight, what: str, does_provoke: bool) -> str:
    if not does_provoke:
        return context.yes_or_no(False, phrase("does_not_provoke", what=what))
    threats, actor = threats_to(fight, context.actor), context.said(context.actor)
    if threats:
        return context.yes_or_no(True, phrase("provokes", what=what, names=context.said(*threats)))
    text = phrase("provokes_nobody", what=what, actor=actor)
    return context.yes_or_no(not context.asks("here"), text)


def _rehearsed(context: QueryContext, fight: Fight, actions: Actions) -> Iterator[Line | str]:
    if isinstance(first := actions[0], Charge) and len(actions) == len(first.targets) == 1:
        ways = ways_to_charge(context.actor, first.targets[0])
        actions = next(filter(context.referee.allows, ways), actions)
    what, answers = echo(actions, fight), provoked(fight, actions)
    if isinstance(answers, Refusal):
        yield from refusal_lines(answers, context.fight, is_declared=False)
        return
    strikers = [use.actor for use in answers if use.occasion == "opportunity"]
    powers = [
        phrase("sets_off_power", name=context.said(use.actor), power=use.power)
        for use in answers
        if use.occasion == "trigger"
    ]
    text = phrase(
        "would_provoke" if answers else "would_not_provoke",
        what=what,
        names=context.said(*strikers),
        powers=listed(powers),
        both=bool(strikers and powers),
    )
    yield context.yes_or_no(bool(answers), text)


def _with_plain_attacks(fight: Fight) -> Fight:
    """A foe whose powers are not known is still taken to have an attack to make."""
    attack = by_level.basic_attack(1, "skirmisher", "standard")
    sheets = {
        name: sheet.but(powers=(*sheet.powers, attack)) if is_blank(name, fight) else sheet
        for name, sheet in fight.sheets.items()
    }
    return replace(fight.copy(), sheets=sheets)


def reaction(context: QueryContext) -> Iterator[str]:
    """Whether the creature answered the latest move or attack of an enemy, and if not, why."""
    name = context.subjects[0]
    if context.asks("able"):
        yield _whether_able(context, name)
        return
    deed = next((one for one in context.past() if _is_enemy_deed(context, one, name)), None)
    if deed is None:
        yield phrase("nothing_to_answer", name=context.said(name))
        return
    answers = [
        use.power
        for use in deed.step
        if isinstance(use, Used)
        and use.actor == name
        and use.occasion in ("opportunity", "trigger")
    ]
    if answers:
        text = phrase("did_answer", name=context.said(name), powers=listed(answers))
        yield context.yes_or_no(True, text)
        return
    event, fight = deed.event, deed.before()
    assert isinstance(event, Used | Moved)
    if isinstance(event, Moved):  # it has left its neighbours by the time that the move is told
        fight = deed.before_its_step()
    reasons = [_why_no_opening(context, fight, name, event)]
    if not context.is_blank(name):
        reasons += [
            _why_not_set_off(context, fight, name, event, power, card)
            for power, card in kit_of(fight, name).triggered
            if card.attack or power.name == context.query.power
        ]
    yield from context.led(False, reasons)


def _whether_able(context: QueryContext, name: str) -> str:
    fight = context.fight
    refusal = economy.cannot_spend(fight, name, "opportunity")
    if refusal:
        return context.yes_or_no(False, word("refusals", refusal, fight))
    is_able = can_take(fight, name) and fight.setting.options.opportunity_attacks != "never"
    text = phrase("can_strike" if is_able else "cannot_strike", name=context.said(name))
    return context.yes_or_no(is_able, text)


def _is_enemy_deed(context: QueryContext, happened: Happened, name: str) -> bool:
    event = happened.event
    if isinstance(event, Used):
        is_deed = event.occasion in ("turn", "charge")
    else:
        is_deed = isinstance(event, Moved) and event.by is None
    if not (is_deed and isinstance(event, Used | Moved)):
        return False
    named = context.others
    return context.fight.are_enemies(name, event.actor) and (not named or event.actor in named)


def _why_no_opening(context: QueryContext, fight: Fight, name: str, deed: Used | Moved) -> str:
    parts = {"name": context.said(name), "enemy": context.said(deed.actor)}
    if not fight.are_adjacent(name, deed.actor):
        return phrase("was_not_adjacent", **parts)
    how = deed.how if isinstance(deed, Moved) else deed.shape
    kind = "melee attack" if how == "melee" else how
    if PROVOKES.get(kind) is False:
        return phrase("does_not_provoke", what=phrase(f"deed {kind}"))
    if refusal := economy.cannot_spend(fight, name, "opportunity"):
        return word("refusals", refusal, fight)
    return phrase("did_not_provoke", **parts)


def _why_not_set_off(
    context: QueryContext, fight: Fight, name: str, deed: Used | Moved, power: Power, card: Card
) -> str:
    parts = {"name": context.said(name), "enemy": context.said(deed.actor)}
    triggers, is_here = card.triggers, fight.is_present(name) and fight.is_present(deed.actor)
    ranges = [one.doer.within for one in triggers if one.doer and isinstance(one.doer.within, int)]
    is_near = is_here and (
        not ranges or battlefield(fight).is_within(fight, name, deed.actor, max(ranges))
    )
    needs_mark = bool(triggers) and all(
        any("marked" in test.conditions for test in nodes(one, Has)) for one in triggers
    )
    refusal = economy.cannot_use(fight, name, power) or economy.cannot_spend(
        fight, name, power.action
    )
    if needs_mark and not is_imposed_by(fight, deed.actor, "marked", name):
        why = phrase("was_not_marked", **parts)
    elif not is_near:
        why = phrase("was_too_far", **parts)
    elif refusal:
        why = word("refusals", refusal, fight)
    elif fight.statuses[name].standing_orders.get(power.name, power.standing_order) == "never":
        why = phrase("ordered_never")
    else:
        why = phrase("its_trigger", trigger=power.trigger)
    return f"{power.name}: {why}"
