"""Would that provoke, and why did nobody strike just then?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.display.echo import echo
from assistant.presentation.display.refusals import refusal_lines
from assistant.presentation.queries.asking import Asking, Happened
from assistant.presentation.queries.glossary import gist
from assistant.presentation.queries.odds import supposed
from assistant.presentation.queries.reach import ways_to_charge
from assistant.wording import listed, phrase, word
from rules.combat import economy
from rules.purposes import provokes
from rules.kit import kit_of
from rules.combat.facts import is_imposed_by
from rules.combat.cards.opportunity import can_take
from rules.explanations import PROVOKES, threats_to
from rules.house_rules import battlefield
from rules.model.actions import Actions, Charge, Use
from rules.model.card import Card
from rules.model.events import Moved, Used
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.odds import provoked


def provoke(asking: Asking) -> Iterator[Line | str]:
    actions, actor = supposed(asking), asking.actor
    if asking.secrecy.actions(actions) != actions:
        yield phrase("no_such_power")
        return
    fight = _without_secret_tricks(asking)
    first = actions[0] if len(actions) == 1 else None
    if (
        isinstance(first, Use)
        and not first.targets
        and (power := fight.sheets[actor].power(first.power or ""))
    ):
        card = asking.referee.card(power)
        yield _in_general(asking, fight, power.name, provokes(card) and card.provokes)
    elif actions:
        yield from _rehearsed(asking, fight, actions)
    elif deeds := [term for term in asking.query.terms if term in PROVOKES]:
        deed = max(deeds, key=PROVOKES.__getitem__)  # "in melee, does shooting provoke?"
        yield _in_general(asking, fight, phrase(f"deed {deed}"), PROVOKES[deed])
    else:
        threats = threats_to(fight, actor)
        text = phrase(
            "threats", actor=asking.said(actor), names=asking.said(*threats) or phrase("nobody")
        )
        yield asking.yes_or_no(bool(threats), text)
        yield gist("opportunity attack", fight)


def _in_general(asking: Asking, fight: Fight, what: str, does_provoke: bool) -> str:
    if not does_provoke:
        return asking.yes_or_no(False, phrase("does_not_provoke", what=what))
    threats, actor = threats_to(fight, asking.actor), asking.said(asking.actor)
    if threats:
        return asking.yes_or_no(True, phrase("provokes", what=what, names=asking.said(*threats)))
    text = phrase("provokes_nobody", what=what, actor=actor)
    return asking.yes_or_no(not asking.asks("here"), text)


def _rehearsed(asking: Asking, fight: Fight, actions: Actions) -> Iterator[Line | str]:
    if isinstance(first := actions[0], Charge) and len(actions) == len(first.targets) == 1:
        ways = ways_to_charge(asking.actor, first.targets[0])
        actions = next(filter(asking.referee.allows, ways), actions)
    what, answers = echo(actions, fight), provoked(fight, actions)
    if isinstance(answers, Refusal):
        yield from refusal_lines(answers, asking.secrecy, is_declared=False)
        return
    strikers = [use.actor for use in answers if use.occasion == "opportunity"]
    powers = [
        phrase("sets_off_power", name=asking.said(use.actor), power=use.power)
        for use in answers
        if use.occasion == "trigger"
    ]
    text = phrase(
        "would_provoke" if answers else "would_not_provoke",
        what=what,
        names=asking.said(*strikers),
        powers=listed(powers),
        both=bool(strikers and powers),
    )
    yield asking.yes_or_no(bool(answers), text)


def _without_secret_tricks(asking: Asking) -> Fight:
    """The players are told of plain opportunity attacks, and not of a foe's traits or triggers."""
    fight = asking.as_players_know_it()
    if asking.secrecy.players:
        fight.sheets = {
            name: sheet.but(traits=(), powers=tuple(one for one in sheet.powers if not one.trigger))
            if asking.secrecy.guards(name)
            else sheet
            for name, sheet in fight.sheets.items()
        }
    return fight


def reaction(asking: Asking) -> Iterator[str]:
    """Whether the creature answered the latest move or attack of an enemy, and if not, why."""
    name = asking.subjects[0]
    if asking.asks("able"):
        yield _whether_able(asking, name)
        return
    deed = next((one for one in asking.past() if _is_enemy_deed(asking, one, name)), None)
    if deed is None:
        yield phrase("nothing_to_answer", name=asking.said(name))
        return
    answers = [
        use.power
        for use in deed.step
        if isinstance(use, Used)
        and use.actor == name
        and use.occasion in ("opportunity", "trigger")
    ]
    if answers:
        text = phrase("did_answer", name=asking.said(name), powers=listed(answers))
        yield asking.yes_or_no(True, text)
        return
    event, fight = deed.event, deed.before
    assert isinstance(event, Used | Moved)
    if isinstance(event, Moved):  # it has left its neighbours by the time that the move is told
        fight = deed.start.fight if deed.start else fight
    reasons = [_why_no_opening(asking, fight, name, event)]
    if not asking.secrecy.guards(name):
        reasons += [
            _why_not_set_off(asking, fight, name, event, power, card)
            for power, card in kit_of(fight, name).triggered
            if card.attack or power.name == asking.query.power
        ]
    yield from asking.led(False, reasons)


def _whether_able(asking: Asking, name: str) -> str:
    fight = asking.fight
    refusal = economy.cannot_spend(fight, name, "opportunity")
    if refusal:
        return asking.yes_or_no(False, word("refusals", refusal, fight))
    is_able = can_take(fight, name) and fight.setting.options.opportunity_attacks != "never"
    text = phrase("can_strike" if is_able else "cannot_strike", name=asking.said(name))
    return asking.yes_or_no(is_able, text)


def _is_enemy_deed(asking: Asking, happened: Happened, name: str) -> bool:
    event = happened.event
    if isinstance(event, Used):
        is_deed = event.occasion in ("turn", "charge")
    else:
        is_deed = isinstance(event, Moved) and event.by is None
    if not (is_deed and isinstance(event, Used | Moved)) or event.actor in asking.secrecy.unseen:
        return False
    named = asking.query.others
    return asking.fight.are_enemies(name, event.actor) and (not named or event.actor in named)


def _why_no_opening(asking: Asking, fight: Fight, name: str, deed: Used | Moved) -> str:
    parts = {"name": asking.said(name), "enemy": asking.said(deed.actor)}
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
    asking: Asking, fight: Fight, name: str, deed: Used | Moved, power: Power, card: Card
) -> str:
    parts = {"name": asking.said(name), "enemy": asking.said(deed.actor)}
    triggers, is_here = card.triggers, fight.is_present(name) and fight.is_present(deed.actor)
    ranges = [one.doer.within for one in triggers if one.doer.within is not None]
    is_near = is_here and (
        not ranges or battlefield(fight).is_within(fight, name, deed.actor, max(ranges))
    )
    needs_mark = bool(triggers) and all(one.doer.marked for one in triggers)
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
