"""Puts a sentence's phrases together into clauses: who, on what terms, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.model import effects as fx
from rules.model.effects import TARGET, USER, Clause, Clauses, Impose, Proviso, Who
from rules.notation import watches
from rules.notation.adjustments import adjust_clause, adjust_rider, as_extra_damage
from rules.notation.deeds import LAST_RECHARGED, SECONDARY
from rules.notation.durations import Durations, duration_of
from rules.notation.phrases import Fact, Frame, Noun, Phrase, Span, UnreadableError, require
from rules.notation.voice import Cast, Voice, cast_of, passed_on, proviso_from

_NATURES = ("size", "bloodied", "living", "undead", "humanoid", "flying")
_VEILS = ("invisible", "insubstantial", "concealed", "totally concealed")


@dataclass(frozen=True)
class Link:
    """A phrase, and whether "or" joins it to the one before."""

    phrase: Phrase
    alternative: bool = False


@dataclass(frozen=True)
class Told:
    """A line so far."""

    clauses: Clauses = ()
    cast: Cast = Cast()  # noqa: RUF009


def assemble(earlier: Told, links: Sequence[Link], voice: Voice) -> Told:
    """The line with one more sentence. Raises `UnreadableError` if any word is left unused."""
    if links[0].phrase.opening.on_hit:
        return _on_hit(earlier, links, voice)
    if _follows_double_attack(earlier, links[0].phrase):
        voice = replace(voice, target=TARGET, many_attacks=True)
        earlier = replace(earlier, cast=Cast(TARGET, TARGET))
    sentence = _Sentence(earlier, voice)
    opening = Frame()
    for index, link in enumerate(links):
        phrase = _narrowed(link.phrase, links[index + 1 :])
        if phrase.opening.event:
            require(not link.alternative)
            sentence.watch(links[index:])
            break
        if phrase.closing.event:
            require(not link.alternative and not opening.facts)
            sentence.watch([replace(link, phrase=watches.event_first(phrase))])
            continue
        if phrase.opening.said():
            opening = phrase.opening
        elif phrase.deed.riders or phrase.deed.extra:
            phrase = replace(phrase, opening=opening)
        else:
            phrase = replace(phrase, opening=replace(opening, span=None))
        sentence.add(phrase, link.alternative)
    return sentence.finish()


def _on_hit(earlier: Told, links: Sequence[Link], voice: Voice) -> Told:
    """ "The troll uses claw. If the attack hits, ..." is about the claw's target."""
    first = links[0].phrase
    match earlier.clauses:
        case (*before, fx.FurtherAttack(powers=(power,), on_hit=()) as attack):
            require(attack.who == USER and power != SECONDARY and not voice.hostile)
            first = replace(first, opening=replace(first.opening, on_hit=False))
            inner = Voice(voice.owner, hostile=True)
            then = assemble(Told(), [Link(first), *links[1:]], inner).clauses
            return Told((*before, attack.but(on_hit=then)))
    raise UnreadableError


def _narrowed(phrase: Phrase, later: Sequence[Link]) -> Phrase:
    """ "A Medium or smaller target falls prone" is "if the target is Medium or smaller, ..."."""
    noun = phrase.subject
    if not (noun and noun.points == "target" and noun.only_if):
        return phrase
    require(all(proviso.check in _NATURES for proviso in noun.only_if))
    require(not any(link.phrase.subject for link in later))
    facts = tuple(Fact(proviso, Noun("target")) for proviso in noun.only_if)
    subject = replace(noun, only_if=())
    return replace(phrase, subject=subject, opening=phrase.opening | Frame(facts=facts))


def _follows_double_attack(earlier: Told, phrase: Phrase) -> bool:
    """After "uses claw twice", "if both attacks hit" is about the claw's target."""
    match earlier.clauses, phrase.opening.facts:
        case (fx.FurtherAttack(who=who, powers=(_, _), against="any" | "target"),), (fact,):
            return who == USER and fact.proviso.check == "all_hit"
    return False


class _Sentence:
    def __init__(self, earlier: Told, voice: Voice) -> None:
        self.clauses: list[Clause] = list(earlier.clauses)
        self.cast = earlier.cast
        self.voice = voice
        self.start = len(self.clauses)
        self.durations = Durations(self.clauses, voice)

    def finish(self) -> Told:
        self.durations.finish()
        return Told(tuple(self.clauses), self.cast)

    def watch(self, links: Sequence[Link]) -> None:
        first = links[0].phrase
        if extra := watches.as_extra_damage(first):
            self.add(extra, alternative=False)
            require(len(links) == 1)
            return
        opening = first.opening
        bearer, triggers, inner = watches.set_up(opening, self.cast, self.voice)
        rest = replace(opening, event=None, span=None, once_per=None)
        links = [Link(replace(first, opening=rest)), *links[1:]]
        then = assemble(Told(), links, inner).clauses
        require(then and not any(isinstance(one, fx.Sway | fx.Soften) for one in then))
        narrowing = opening.event.of_subject if opening.event else ()
        then = tuple(one.but(only_if=narrowing + one.only_if) for one in then)
        rider = fx.Watch(triggers=triggers, then=then, once_per=opening.once_per)
        duration = duration_of(opening.span, Cast(bearer, bearer), self.voice)
        self.durations.add(Impose(who=bearer, riders=(rider,)), opening.span, duration)
        self.cast = Cast(bearer, bearer)

    def add(self, phrase: Phrase, alternative: bool) -> None:
        cast = cast_of(phrase, self.cast, self.voice)
        frame = phrase.opening | phrase.closing
        phrase, cast = as_extra_damage(phrase, frame, cast, self.voice)
        if phrase.closing.facts and not (phrase.subject or alternative or phrase.deed.extra):
            # "Is pushed and dazed if it is bloodied": one of them, or both?
            require(len(self.clauses) == self.start or self.cast.subject is None)
        provisos = [proviso_from(fact, phrase, cast, self.voice) for fact in frame.facts]
        count = len(self.clauses)
        if phrase.deed.riders:
            self._impose(phrase, frame, cast, provisos)
        else:
            self._do(phrase, frame, cast, _judged_once(provisos))
        if alternative or (frame.instead and not self.voice.worsening):
            self._offer_instead(count, alternative)
        elif any(fact.already for fact in frame.facts):
            self._judge_first(count)
        self.cast = passed_on(cast, self.cast)

    def _do(self, phrase: Phrase, frame: Frame, cast: Cast, only_if: tuple[Proviso, ...]) -> None:
        who, deed = cast.recipient or TARGET, phrase.deed
        require(not self.voice.standing)
        made = [
            adjust_clause(self._named(one), deed, frame, who, self.voice) for one in deed.clauses
        ]
        if deed.choices:
            made = [_either(made)]
        self.clauses += [one.but(who=who, only_if=only_if + one.only_if) for one in made]

    def _named(self, clause: Clause) -> Clause:
        if isinstance(clause, fx.FurtherAttack) and clause.powers == (LAST_RECHARGED,):
            last = self.clauses[-1] if self.clauses else None
            if not (isinstance(last, fx.Recharge) and last.power):
                raise UnreadableError
            return clause.but(powers=(last.power,))
        return clause

    def _impose(
        self, phrase: Phrase, frame: Frame, cast: Cast, provisos: list[tuple[Proviso, Who]]
    ) -> None:
        who, riders = cast.recipient or TARGET, phrase.deed.riders
        if self._lasts_with_condition(Impose(who=who, riders=riders), frame, provisos):
            return
        lasting = self.voice.standing or (
            all(
                isinstance(rider, fx.Modifier | fx.ExtraDamage | fx.Regeneration)
                for rider in riders
            )
            and (frame.ongoing_facts or bool(frame.once_per))
        )
        borne = tuple(_judged_each_time(*each, who) for each in provisos) if lasting else ()
        riders = tuple(adjust_rider(rider, frame, borne, self.voice) for rider in riders)
        only_if = () if lasting else _judged_once(provisos)
        if frame.inside:
            require(self.voice.region and who.role == "each")
            who = who.but(around="area")
        span, leading = frame.span, phrase.closing.span is None
        if frame.until_attack or frame.until_reused:
            require(not self.voice.standing and not self.durations.is_waiting)
            span, leading = span or Span("end of encounter"), False
            riders += (_unveiling(riders),) if frame.until_attack else ()
        impose = Impose(who=who, only_if=only_if, riders=riders, sole=frame.until_reused)
        self.durations.add(impose, span, duration_of(span, cast, self.voice), leading=leading)

    def _lasts_with_condition(
        self, impose: Impose, frame: Frame, provisos: list[tuple[Proviso, Who]]
    ) -> bool:
        """Whether "while it is dazed" names what this very line imposes, and was joined to it."""
        if self.voice.standing or not frame.ongoing_facts or len(provisos) != 1:
            return False
        ((proviso, about),) = provisos
        if about != impose.who or len(proviso.conditions) != 1 or proviso.negated:
            return False
        rest = replace(frame, facts=(), ongoing_facts=False)
        riders = tuple(adjust_rider(rider, rest, (), self.voice) for rider in impose.riders)
        joined = self.durations.join(impose.but(riders=riders), proviso.conditions[0])
        require(not frame.span if joined else about == USER)
        return joined

    def _offer_instead(self, count: int, alternative: bool) -> None:
        """ "Or 3d6 against a prone target" replaces a clause; "or falls prone" is a choice."""
        require(len(self.clauses) == count + 1 and count > 0)
        new = self.clauses[count]
        if not new.only_if:
            require(alternative and not self.durations.is_waiting)
            old = self.clauses[count - 1]
            require(count > self.start and old.who == new.who and not old.only_if)
            self.clauses[count - 1 :] = [_either([old, new]).but(who=new.who)]
            return
        require(len(new.only_if) == 1 and (isinstance(new, fx.Damage) or not alternative))
        like = [i for i in range(count) if _is_like(self.clauses[i], new)]
        require(len(like) == 1 and not self.durations.is_waiting)
        old = self.clauses[like[0]]
        require(not old.only_if and (not isinstance(old, Impose) or len(old.riders) == 1))
        if isinstance(new, fx.Damage) and isinstance(old, fx.Damage) and not new.types:
            new = new.but(types=old.types)
        otherwise = new.only_if[0].but(negated=not new.only_if[0].negated)
        del self.clauses[count]
        self.clauses[like[0] : like[0] + 1] = [old.but(only_if=(otherwise,)), new]

    def _judge_first(self, count: int) -> None:
        """ "If it is already slowed" must not see what this very line imposes."""
        require(not self.durations.is_waiting)
        first = next((i for i, one in enumerate(self.clauses) if isinstance(one, Impose)), count)
        self.clauses[first:] = self.clauses[count:] + self.clauses[first:count]


def _unveiling(riders: tuple[fx.Rider, ...]) -> fx.Watch:
    """ "Until it attacks": the attack itself is still made unseen."""
    match riders:
        case (fx.Afflicted(condition=veil),) if veil in _VEILS:
            attacks = fx.Trigger(event="attacks", doer=fx.Party(side="target"))
            return fx.Watch(triggers=(attacks,), then=(fx.Shrug(conditions=(veil,)),))
    raise UnreadableError


def _is_like(old: Clause, new: Clause) -> bool:
    return old.effect == new.effect and old.who == new.who


def _either(options: list[Clause]) -> Clause:
    flat = [one for each in options for one in getattr(each, "options", (each,))]
    require(not any(isinstance(one, fx.Damage) or getattr(one, "heading", None) for one in flat))
    return fx.Either(options=tuple(option.but(who=TARGET) for option in flat))


def _judged_once(provisos: list[tuple[Proviso, Who]]) -> tuple[Proviso, ...]:
    require(all(about in (USER, TARGET) for _, about in provisos))
    for proviso, about in provisos:
        require(proviso.check != "advantage" or (proviso.who == "user") == (about == USER))
    return tuple(proviso.but(who=about.role) for proviso, about in provisos)


def _judged_each_time(proviso: Proviso, about: Who, bearer: Who) -> Proviso:
    """In a rider's provisos the bearer is the user, and its opponent the target."""
    if about == bearer:
        require(proviso.check not in ("adjacent", "advantage") or proviso.who == "user")
        return proviso.but(who="user")
    require(bearer == USER and about.role in ("target", "triggering"))
    return proviso.but(who="target")
