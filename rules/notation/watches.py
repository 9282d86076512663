"""Sentences that wait for something: "whenever the target shifts, it takes 5 damage"."""

from dataclasses import replace

from rules.model.effects import TARGET, USER, Damage, Party, Proviso, Trigger, Who
from rules.notation.phrases import Event, Frame, Noun, Phrase, UnreadableError, require
from rules.notation.voice import TRIGGERING, Cast, Voice, who_is

_THE_USER = Party(side="user")


def event_first(phrase: Phrase) -> Phrase:
    """ "The target takes 5 damage if it moves" becomes "if the target moves, it takes 5 damage"."""
    closing, event = phrase.closing, phrase.closing.event
    assert event
    subject = phrase.subject
    if event.subject.points == "it" and subject:
        require(not subject.is_group)
        event = replace(event, subject=subject)
    require(subject or phrase.deed.has_verb)
    moved = Frame(event=event, once_per=closing.once_per)
    closing = replace(closing, event=None, once_per=None)
    if not phrase.deed.riders:
        moved, closing = replace(moved, span=closing.span), replace(closing, span=None)
    return replace(phrase, opening=phrase.opening | moved, closing=closing)


def as_extra_damage(phrase: Phrase) -> Phrase | None:
    """ "When you hit a cursed enemy, it takes 1d6 extra damage" is simply extra damage."""
    deed, event = phrase.deed, phrase.opening.event
    assert event
    if not (deed.extra and isinstance(deed.clauses[0], Damage) and len(event.triggers) == 1):
        return None
    trigger = event.triggers[0]
    require(not event.of_subject)
    if trigger.event not in ("hits", "damages") or trigger.doer.side not in ("user", "target"):
        return None
    victim = trigger.victim
    require(event.subject.points != "target" and victim.side in ("creature", "enemy"))
    require(victim.within is None and not (trigger.types or trigger.power or victim.grabbed))
    provisos = list(event.only_if)
    if trigger.shapes:
        provisos.append(Proviso(check="shape", shapes=trigger.shapes))
    if trigger.flanking:
        provisos.append(Proviso(check="flanking"))
    if victim.marked:
        provisos.append(Proviso(check="condition_from_user", conditions=("marked",)))
    opening = replace(phrase.opening, event=None) | Frame(attack_provisos=tuple(provisos))
    require(deed.on is None or deed.on.is_bare)
    return Phrase(replace(deed, dealt=True, on=None), Noun("user"), opening, phrase.closing)


def set_up(opening: Frame, before: Cast, voice: Voice) -> tuple[Who, tuple[Trigger, ...], Voice]:
    """Who bears the watch, what it waits for, and the voice of what it then does."""
    event = opening.event
    assert event
    require(not event.only_if)
    inner = Voice(voice.owner, triggered=True)
    subject = event.subject
    if voice.region:
        require(event.in_area and subject.is_group and subject.within is None)
        require(all(one.doer.side == subject.side for one in event.triggers))
        bearer = Who(role="each", side=subject.side, around="area")
        return bearer, event.triggers, replace(inner, it=TARGET, region=True)
    require(not event.in_area)
    if subject.is_group:
        watcher = TARGET if _names_target(event) else USER
        other = TRIGGERING.but(side=subject.side)
        require(watcher == USER or (voice.target == TARGET and not voice.standing))
        return (
            watcher,
            event.triggers,
            replace(inner, it=other, target=watcher if watcher == TARGET else other),
        )
    bearer = who_is(subject, before, voice)
    if bearer == USER and opening.span and (opening.span.with_grab or opening.span.with_last):
        require(voice.target == TARGET)  # it ends with what the target bears
        return TARGET, event.triggers, replace(inner, it=None)
    if bearer != USER:
        require(not voice.standing)
        return (
            bearer,
            event.triggers,
            replace(inner, it=TARGET, target=TARGET if bearer == voice.target else None),
        )
    if subject.points == "user" and _names_target(event) and not voice.standing:
        require(voice.target == TARGET)
        return TARGET, event.triggers, inner
    triggers = for_user(event)
    about_turns = all(one.event.endswith("_turn") for one in triggers)
    return USER, triggers, replace(inner, it=USER, target=None if about_turns else TRIGGERING)


def for_user(event: Event) -> tuple[Trigger, ...]:
    """The triggers, where "it" is the owner and "a target" anyone."""

    def mend(party: Party, is_subject: bool) -> Party:
        if party.side != "target":
            return party
        return _THE_USER if is_subject and event.subject.points != "target" else Party()

    def mended(trigger: Trigger) -> Trigger:
        passive = trigger.doer.side not in ("user", "target") and not event.subject.is_group
        return trigger.but(
            doer=mend(trigger.doer, not passive), victim=mend(trigger.victim, passive)
        )

    if event.in_area or event.only_if or event.subject.points == "target":
        raise UnreadableError
    return tuple(map(mended, event.triggers))


def _names_target(event: Event) -> bool:
    return any("target" in (one.doer.side, one.victim.side) for one in event.triggers)
