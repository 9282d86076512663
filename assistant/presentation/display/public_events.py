"""Derives the public events from the rules' reports."""

from collections.abc import Iterable
from typing import TypeVar

from assistant import events as public
from assistant.presentation.blanks import is_blank
from assistant.presentation.display.echo import echo
from assistant.presentation.display.effects import conditions_of, describe_lasting, name_lasting
from assistant.wording import phrase, word
from rules.model import events as reports
from rules.model.base import Frozen
from rules.model.fight import Fight

Model = TypeVar("Model", bound=Frozen)


def public_events(told: Iterable[reports.Report], fight: Fight) -> list[public.PublicEvent]:
    """`fight` is as it stands after them."""
    return [event for report in told if (event := _published(report, fight))]


def _published(event: reports.Report, fight: Fight) -> public.PublicEvent | None:
    match event:
        case reports.InitiativeSet():
            return public.InitiativeEvent(order=tuple(slot.name for slot in event.order))
        case reports.Attacked():
            attack = _like(public.AttackEvent, event)
            return attack.but(defense_value=None) if is_blank(event.target, fight) else attack
        case reports.Damaged():
            damage = _like(public.DamageEvent, event)
            return damage.but(hp=None) if is_blank(event.target, fight) else damage
        case reports.Healed():
            heal = _like(public.HealEvent, event)
            return heal.but(hp=None, amount=None) if is_blank(event.target, fight) else heal
        case reports.Checked():
            return _like(public.CheckEvent, event)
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
            text = phrase("spoiled", action=echo((event.action,), fight), why=why)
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
        conditions=tuple(conditions_of(lasting)),
        until=lasting.until,
        ended=event.ended,
    )
