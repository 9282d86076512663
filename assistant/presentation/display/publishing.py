"""Derives the public events from the rules' reports."""

from collections.abc import Iterable
from typing import TypeVar

from assistant import events as public
from assistant.presentation.display.echo import echo
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.lastings import describe_lasting, name_lasting
from assistant.presentation.narration.secrets import as_players_see
from assistant.wording import phrase, word
from rules.model import events as reports
from rules.model.base import Frozen
from rules.model.effects import Afflicted
from rules.model.fight import Fight

Model = TypeVar("Model", bound=Frozen)


def public_events(
    before: Fight, events: Iterable[reports.Event], secrecy: Secrecy
) -> list[public.PublicEvent]:
    """`secrecy` is as it stands after the events."""
    told = tuple(events)
    fight = before.after(told)
    published = []
    for event in told:
        if isinstance(event, reports.Report):
            report = as_players_see(event, fight) if secrecy.players else event
            if report and (item := _published(report, fight, secrecy)):
                published.append(secrecy.veiled(item))
    return published


def _published(event: reports.Report, fight: Fight, secrecy: Secrecy) -> public.PublicEvent | None:
    match event:
        case reports.InitiativeSet():
            return public.InitiativeEvent(order=tuple(slot.name for slot in event.order))
        case reports.Attacked():
            attack = _like(public.AttackEvent, event)
            return attack.but(defense_value=None) if secrecy.guards(event.target) else attack
        case reports.Damaged():
            damage = _like(public.DamageEvent, event)
            return damage.but(hp=None) if secrecy.guards(event.target) else damage
        case reports.Healed():
            heal = _like(public.HealEvent, event)
            return heal.but(hp=None, amount=None) if secrecy.guards(event.target) else heal
        case reports.Checked():
            check = _like(public.CheckEvent, event)
            return check.but(dc=None) if secrecy.players else check
        case reports.Affected():
            return _effect(event, fight)
        case reports.Saved():
            against = name_lasting(event.lasting, fight) if event.lasting else "death"
            facts = event.model_dump(include={"actor", "die", "bonus", "succeeded"})
            return public.SaveEvent(against=against, **facts)
        case reports.Noted():
            return public.NoteEvent(actor=event.actor, text=word("notes", event, fight))
        case reports.Spoiled():
            why = word("refusals", event.refusal, fight)
            text = phrase("spoiled", action=echo(secrecy.actions((event.action,)), fight), why=why)
            return public.NoteEvent(actor=event.action.actor, text=text)
        case reports.RoundBegan():
            return _like(public.RoundEvent, event)
        case reports.TurnBegan():
            return public.TurnEvent(actor=event.actor)
        case reports.Used():
            return _like(public.UseEvent, event)
        case reports.Moved():
            return _like(public.MoveEvent, event)
        case reports.LeftToDm():
            return _like(public.ManualEvent, event)
        case reports.FightEnded():
            return _like(public.EndEvent, event)
    return None


def _like(model: type[Model], report: reports.Report) -> Model:
    return model.model_validate(report, from_attributes=True)


def _effect(event: reports.Affected, fight: Fight) -> public.EffectEvent:
    lasting = event.lasting
    return public.EffectEvent(
        target=lasting.target,
        actor=lasting.source,
        power=lasting.power,
        text=describe_lasting(lasting, fight),
        conditions=tuple(one.condition for one in lasting.riders if isinstance(one, Afflicted)),
        until=lasting.until,
        ended=event.ended,
    )
