"""The grammar's rules for when, for how long and on what terms a thing is done."""

from dataclasses import replace
from typing import Any, cast

from lark import Token, v_args

from rules.model.effects import Frequency, Proviso
from rules.model.terms import Size, Until
from rules.notation.deeds import Stats
from rules.notation.nouns import is_owner
from rules.notation.phrases import Deed, Event, Fact, Frame, Noun, Phrase, Span, require
from rules.notation.terminals import (
    Builder,
    conditions_in,
    kind_of,
    proviso_of,
    shapes_in,
    types_in,
)

_USER = Noun("user")


@v_args(inline=True)
class Frames(Builder):
    def phrase(self, *parts: Frame | Phrase) -> Phrase:
        at, phrase = next((at, p) for at, p in enumerate(parts) if isinstance(p, Phrase))
        opening, closing = phrase.opening, Frame()
        for frame in parts[:at]:
            opening |= cast("Frame", frame)
        for frame in parts[at + 1 :]:
            closing |= cast("Frame", frame)
        return replace(phrase, opening=opening, closing=closing)

    def statement(self, subject: Noun, deed: Deed) -> Phrase:
        # "The target 5 damage" is a broken line, but "grants combat advantage" has its own verb.
        require(deed.has_verb or deed.riders)
        return Phrase(deed, subject)

    def subjectless(self, deed: Deed) -> Phrase:
        return Phrase(deed)

    def requirement(self, fact: Fact) -> Fact:
        return fact

    def provided(self, fact: Fact) -> Frame:
        return Frame(facts=(fact,))

    def so_long_as(self, fact: Fact) -> Frame:
        return Frame(facts=(fact,), ongoing_facts=True)

    def whenever(self, event: Event) -> Frame:
        return Frame(event=event)

    def first_time(self, event: Event) -> Frame:
        return Frame(event=event, once_per="round")

    def frequency(self, word: Token) -> Frame:
        return Frame(once_per=cast("Frequency", str(word)))

    def against(self, noun: Noun) -> Frame:
        return Frame(against=noun)

    def timing(self, word: Token) -> Frame:
        return Frame(timing=cast("Any", str(word)))

    def during(self, provisos: tuple[Proviso, ...]) -> Frame:
        return Frame(attack_provisos=provisos)

    def with_advantage(self) -> Frame:
        return Frame(attack_provisos=(Proviso(check="advantage"),))

    def adjusted(self, amount: Token, _: str | None, stats: Stats | None) -> Frame:
        require(not stats or not stats[1])
        return Frame(adjustment=(int(amount), stats[0] if stats else ()))

    def instead(self, _: Token | None) -> Frame:
        return Frame(instead=True)

    def each_different(self) -> Frame:
        return Frame(each_different=True)

    def spread(self, count: Token) -> Frame:
        return Frame(spread=int(count))

    def at_nearest_ally(self) -> Frame:
        return Frame(at_nearest_ally=True)

    def on_hit(self) -> Frame:
        return Frame(on_hit=True)

    def until_attack(self) -> Frame:
        return Frame(until_attack=True)

    def until_reused(self) -> Frame:
        return Frame(until_reused=True)

    def while_it_lasts(self) -> Frame:
        return Frame(span=Span(None, with_last=True))

    def until_turn_comes(self, whose: Noun) -> Frame:
        return self.next_turn("start", whose)

    def unprovoking(self) -> Frame:
        return Frame(unprovoking=True)

    def escape_dc(self, number: Token) -> Frame:
        return Frame(escape_dc=int(number))

    def while_inside(self) -> Frame:
        return Frame(inside=True)

    def save_ends(self) -> Frame:
        return Frame(span=Span("save ends"))

    def save_ends_all(self) -> Frame:
        return Frame(span=Span("save ends", reaches_back=True))

    def next_turn(self, edge: str, whose: Noun) -> Frame:
        return Frame(span=Span(cast("Until", f"{edge} of next turn"), whose))

    def on_next_turn(self) -> Frame:
        return Frame(span=Span("end of next turn", Noun("it")))

    def this_turn(self) -> Frame:
        return Frame(span=Span("end of this turn"))

    def encounter(self) -> Frame:
        return Frame(span=Span("end of encounter"))

    def until_escape(self) -> Frame:
        return Frame(span=Span(None, with_grab=True))

    def no_save(self) -> Frame:
        return Frame(span=Span(None))

    def stated(self, subject: Noun, proviso: Proviso) -> Fact:
        require(subject.is_bare and not subject.is_group)
        return Fact(proviso, subject)

    def stated_already(self, subject: Noun, proviso: Proviso) -> Fact:
        return replace(self.stated(subject, proviso), already=True)

    def implied(self, proviso: Proviso) -> Fact:
        return Fact(proviso)

    def all_hit(self) -> Fact:
        return Fact(Proviso(check="all_hit"), Noun("target"))

    def negated(self, proviso: Proviso) -> Proviso:
        return proviso.but(negated=not proviso.negated)

    def has_advantage(self, victim: Noun | None) -> Proviso:
        require(victim is None or victim.points != "user")
        return Proviso(check="advantage", who="user")

    def is_exposed(self, attacker: Noun) -> Proviso:
        require(is_owner(attacker))
        return Proviso(check="advantage")

    def is_state(self, state: Token) -> Proviso:
        return proviso_of(state)

    def is_held(self, state: Token, holder: Noun) -> Proviso:
        require(is_owner(holder))
        return Proviso(check="condition_from_user", conditions=conditions_in(state))

    def is_adjacent(self, anchor: Noun) -> Proviso:
        require(anchor.is_bare and not anchor.is_group)
        return Proviso(check="adjacent")

    def is_beside_ally(self) -> Proviso:
        return Proviso(check="beside_ally")

    def is_suffering(self, types: Token | None) -> Proviso:
        return Proviso(check="ongoing", types=types_in(types))

    def is_flanking(self, victim: Noun | None) -> Proviso:
        require(victim != _USER)
        return Proviso(check="flanking", who="user")

    def is_charging(self) -> Proviso:
        return Proviso(check="charge", who="user")

    def is_size(self, size: Token) -> Proviso:
        return Proviso(check="size", size=cast("Size", str(size)))

    def is_grabbing(self) -> Proviso:
        return Proviso(check="grabbing", who="user")

    def is_not_grabbing(self, count: Token | None) -> Proviso:
        return self.is_grabbing().but(count=int(count or 1), negated=True)

    def is_kind(self, kind: Token) -> Proviso:
        return kind_of(kind)

    def is_open(self) -> Proviso:
        return Proviso(check="advantage")

    def is_unseeing(self) -> Proviso:
        return Proviso(check="unseen")

    def is_flying(self) -> Proviso:
        return Proviso(check="flying")

    def is_felled(self) -> Proviso:
        return Proviso(check="dropped")

    def any_attack(self) -> tuple[Proviso, ...]:
        return ()

    def shaped_attack(self, shape: Token) -> tuple[Proviso, ...]:
        return (Proviso(check="shape", shapes=shapes_in(shape)),)

    def opportunity_attack(self) -> tuple[Proviso, ...]:
        return (Proviso(check="opportunity"),)

    def charge_attack(self) -> tuple[Proviso, ...]:
        return (Proviso(check="charge"),)
