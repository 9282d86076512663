"""Whom a card means by "the target", "that enemy" and "it"."""

from dataclasses import dataclass, replace

from rules.model.effects import (
    TARGET,
    USER,
    Damage,
    FurtherAttack,
    HalfDamage,
    Movement,
    Ongoing,
    Proviso,
    Sway,
    Who,
)
from rules.notation.phrases import Deed, Fact, Noun, Phrase, UnreadableError, require
from rules.notation.words import Owner

TRIGGERING = Who(role="triggering")


@dataclass(frozen=True)
class Voice:
    """Where a line stands, which settles what its words can refer to."""

    owner: Owner | None = None
    target: Who | None = TARGET
    it: Who | None = None  # before the line has named anyone
    triggered: bool = False
    standing: bool = False  # a trait, aura or zone, whose riders need no duration
    region: bool = False
    worsening: bool = False  # a failed save's line, where "instead" goes without saying
    many_attacks: bool = False
    hostile: bool = False  # the target is a foe, and does nothing of its own free will


@dataclass(frozen=True)
class Cast:
    """Who did the last thing in a line, and to whom."""

    subject: Who | None = None
    recipient: Who | None = None
    harmed: bool = False


def cast_of(phrase: Phrase, before: Cast, voice: Voice) -> Cast:
    deed = phrase.deed
    subject = _subject(phrase, before, voice)
    if deed.on is None and not deed.dealt:
        return Cast(subject, subject or _unspoken_recipient(deed, before, voice), deed.harmful)
    if deed.dealt and voice.standing and deed.extra:
        return Cast(subject, subject or USER)
    if phrase.subject and phrase.subject.points != "it":
        swayed = any(isinstance(clause, Sway) for clause in deed.clauses)
        require(subject == USER or swayed or (deed.dealt and deed.extra))
    victim = deed.on or Noun("target")
    narrows_target = victim.only_if and not victim.around and voice.target == TARGET
    if deed.dealt and (narrows_target or (deed.extra and (victim.only_if or not voice.target))):
        return Cast(subject, voice.target or subject or USER, harmed=True)
    if victim.points == "it":
        recipient = _object_it(deed, subject, before, voice)
    else:
        recipient = who_is(victim, before, voice)
    return Cast(subject, recipient, deed.harmful)


def who_is(noun: Noun, before: Cast, voice: Voice) -> Who:
    if noun.is_group:
        return _group(noun, before, voice)
    require(noun.is_bare or (noun.points == "target" and noun == Noun("target", around="area")))
    if noun.points == "user":
        return USER
    last = before.recipient
    if noun.points == "that" and last and last.role in ("one", "each"):
        require(last.role == "one" and (last.side == "ally") == (noun.side == "ally"))
        return last
    if noun.points == "triggering" or (noun.points == "that" and noun.side == "ally"):
        require(voice.triggered)
        return TRIGGERING.but(side=noun.side)
    if noun.points == "that" and voice.triggered and not voice.region:
        return voice.it if voice.it and voice.it != USER else TRIGGERING
    return _known(last or voice.it if noun.points == "it" else voice.target)


def proviso_from(fact: Fact, phrase: Phrase, cast: Cast, voice: Voice) -> tuple[Proviso, Who]:
    """The proviso, and the creature that it is about."""
    proviso, about = fact.proviso, fact.about
    if proviso.check == "all_hit":
        require(voice.many_attacks)
    if proviso.who == "user":
        require(about is None or about.points in ("user", "it"))
        return proviso, cast.subject if voice.region and cast.subject else USER
    if about is None:
        return proviso, cast.subject or USER
    if about.points != "it":
        return proviso, who_is(about, Cast(), voice)
    if voice.standing:
        return proviso, cast.subject or USER
    require(not (cast.subject and (phrase.deed.on or phrase.deed.dealt)))  # which of the two?
    return proviso, _known(cast.recipient)


def _known(who: Who | None) -> Who:
    if who is None:
        raise UnreadableError
    return who


def _group(noun: Noun, before: Cast, voice: Voice) -> Who:
    around: str = noun.around or "user"
    if around == "it":
        around = _side_of_it(before, voice)
    if noun.only_if and noun.side != "ally":
        # "A slowed creature falls prone" may well mean the target, and only if it was hit.
        require(noun.around and not (voice.hostile and around == "area"))
    if around in ("target", "either") or noun.other:
        require(voice.target == TARGET)
    return Who.model_validate(
        {"role": noun.points, "side": noun.side, "around": around, "within": noun.within}
        | {"or_user": noun.or_user, "other": noun.other, "only_if": noun.only_if}
    )


def _side_of_it(before: Cast, voice: Voice) -> str:
    """ "Each enemy adjacent to it" follows a phrase about just one creature."""
    named = {before.subject, before.recipient} - {None} or {voice.it}
    require(named in ({USER}, {TARGET}))
    return "user" if named == {USER} else "target"


def _subject(phrase: Phrase, before: Cast, voice: Voice) -> Who | None:
    deed, noun = phrase.deed, phrase.subject
    if noun is None:
        return before.subject if deed.has_verb else None
    if noun.points != "it":
        return who_is(noun, before, voice)
    strikes = any(isinstance(clause, FurtherAttack) for clause in deed.clauses)
    for fact in phrase.opening.facts:
        if strikes and fact.proviso.check == "all_hit":
            return USER
        if fact.about and fact.about.points != "it" and voice.it in (None, USER):
            require(fact.about.points == "user" or deed.harmful or deed.on is None)
            return who_is(fact.about, before, voice)
    if before.recipient is None:
        if voice.it is None and deed.harmful and deed.on is None and not deed.dealt:
            return voice.target
        return _known(voice.it)
    if before.subject == before.recipient:
        return before.subject
    # Two creatures are in the air: harm is for the victim, and the rest for the user.
    require(not any(isinstance(clause, Movement) for clause in deed.clauses))
    return before.recipient if deed.harmful and deed.on is None and not deed.dealt else USER


def _object_it(deed: Deed, subject: Who | None, before: Cast, voice: Voice) -> Who:
    if not deed.harmful:
        return _known(subject or before.subject or voice.it)
    others = (who for who in (before.recipient, voice.it, voice.target) if who and who != USER)
    return _known(next(others, None))


def _unspoken_recipient(deed: Deed, before: Cast, voice: Voice) -> Who:
    hurts = any(
        isinstance(part, Damage | HalfDamage | Ongoing) for part in deed.clauses + deed.riders
    )
    if hurts:
        return _known(before.recipient if before.harmed else voice.target)
    if before.recipient and not deed.has_verb:
        require(before.subject in (None, before.recipient))
        return before.recipient
    return _known(voice.target if deed.harmful else USER)


def passed_on(cast: Cast, before: Cast) -> Cast:
    """ "The target is dazed and slowed and falls": a phrase with no verb keeps the subject."""
    if cast.subject is None and cast.recipient == before.subject:
        return replace(cast, subject=before.subject)
    return cast
