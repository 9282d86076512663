"""The grammar's rules for triggers."""

from dataclasses import dataclass, replace
from typing import Any, cast

from lark import Token, v_args

from rules.model.effects import Party, Proviso, Trigger
from rules.notation.nouns import is_owner
from rules.notation.phrases import Deed, Event, Frame, Noun, Phrase, require
from rules.notation.terminals import Builder, types_in

_USER = Noun("user")
_MARKED = Proviso(check="condition_from_user", conditions=("marked",))
_GRABBED = Proviso(check="condition_from_user", conditions=("grabbed",))
_EVENTS = {
    "attack": "attacks", "attacked": "attacks", "hit": "hits", "miss": "misses", "missed": "misses",
    "damage": "damages", "damaged": "damages", "crit": "crits", "bloody": "bloodies",
    "fell": "drops", "critted": "crits",
}  # fmt: skip


@dataclass(frozen=True)
class Happening:
    """A trigger that lacks its subject. `other` is whoever is on the other end."""

    trigger: Trigger
    passive: bool = False
    other: Noun | None = None
    in_area: bool = False
    within: int | None = None  # of the owner
    only_if: tuple[Proviso, ...] = ()


def _happening(event: str, **details: Any) -> Happening:
    return Happening(Trigger(event=cast("Any", event)), **details)


def _by_attack(happening: Happening, provisos: tuple[Proviso, ...]) -> Happening:
    shapes = tuple(shape for proviso in provisos for shape in proviso.shapes)
    rest = tuple(proviso for proviso in provisos if not proviso.shapes)
    return replace(happening, trigger=happening.trigger.but(shapes=shapes), only_if=rest)


def _party(noun: Noun) -> Party:
    require(not noun.other and noun.around in (None, "user", "it", "area"))
    if noun.points == "user":
        return Party(side="user")
    if not noun.is_group:
        require(noun.points in ("target", "it"))
        return Party(side="target")
    party = Party(side=noun.side, or_user=noun.or_user, within=noun.within)
    return party.but(marked=_MARKED in noun.only_if, grabbed=_GRABBED in noun.only_if)


def _event(subject: Noun, happenings: tuple[Happening, ...]) -> Event:
    triggers = []
    only_if: set[tuple[Proviso, ...]] = set()
    for happening in happenings:
        other = happening.other
        if other and other.points == "it":
            other = _USER
        # "An enemy hits or misses you": the last object serves for each verb that lacks one.
        if other is None and happening.trigger.event in ("attacks", "hits", "misses", "damages"):
            other = None if happening.passive else happenings[-1].other
        near = replace(subject, within=happening.within) if happening.within else subject
        require(near == subject or (subject.is_group and subject.around is None))
        ends = [_party(near), _party(other) if other else Party()]
        doer, victim = reversed(ends) if happening.passive else ends
        triggers.append(happening.trigger.but(doer=doer, victim=victim))
        require(not other or other.around != "area")
        further = (
            tuple(each for each in other.only_if if each not in (_MARKED, _GRABBED))
            if other
            else ()
        )
        only_if.add(happening.only_if + further)
    require(len(only_if) == 1)
    in_area = {happening.in_area or subject.around == "area" for happening in happenings}
    require(len(in_area) == 1)
    of_subject = tuple(each for each in subject.only_if if each not in (_MARKED, _GRABBED))
    require(not of_subject or in_area == {True})
    return Event(tuple(triggers), subject, in_area.pop(), only_if.pop(), of_subject)


@v_args(inline=True)
class Events(Builder):
    def trigger(self, event: Event) -> Event:
        return event

    def event(self, subject: Noun, happenings: tuple[Happening, ...]) -> Event:
        return _event(subject, happenings)

    def adjacent_event(self, subject: Noun, anchor: Noun, acts: tuple[Happening, ...]) -> Event:
        require(is_owner(anchor) and subject.is_group)
        return _event(replace(subject, around="user", within=1), acts)

    def own_event(self, happening: Happening) -> Event:
        return _event(_USER, (happening,))

    def attack_event(self, provisos: tuple[Proviso, ...], event: str, victim: Noun) -> Event:
        return _event(victim, (_by_attack(_happening(event, passive=True), provisos),))

    def whoever(self, subject: Noun, happenings: tuple[Happening, ...], deed: Deed) -> Phrase:
        require(subject.is_group and (deed.has_verb or deed.riders))
        return Phrase(deed, Noun("it"), opening=Frame(event=_event(subject, happenings)))

    def if_it_acts(self, subject: Noun, act: Happening, lasting: Frame | None) -> Frame:
        # "If the target moves" watches for it; "if the target is hit" or "if you hit" looks back.
        require(subject.points in ("target", "it"))
        require(act.trigger.event in ("moves", "shifts", "attacks"))
        span = lasting.span if lasting else None
        return Frame(event=_event(subject, (act,)), span=span, once_per="round")

    def at_turn(self, edge: str, whose: Noun) -> Frame:
        require(not whose.is_group)
        return Frame(event=_event(whose, (_happening(f"{edge}s_turn"),)))

    def happenings(self, *parts: Happening | tuple[Happening, ...]) -> tuple[Happening, ...]:
        return sum((part if isinstance(part, tuple) else (part,) for part in parts), ())

    def edge(self, word: Token) -> str:
        return str(word)

    def here(self, _: Token) -> bool:
        return True

    def blow_verb(self, word: Token) -> str:
        return _EVENTS[word]

    participle = blow_verb

    def turn_edge(self, edge: str, whose: Token, inside: bool | None) -> Happening:
        require(whose in ("it", "user"))
        return _happening(f"{edge}s_turn", in_area=bool(inside))

    def turn_edge_near(
        self, edge: str, whose: Token, squares: Token | int, anchor: Noun
    ) -> Happening:
        require(anchor.points == "user")
        return replace(self.turn_edge(edge, whose, None), within=int(squares))

    def turn_edge_beside(self, edge: str, whose: Token, anchor: Noun) -> Happening:
        return self.turn_edge_near(edge, whose, 1, anchor)

    def enters(self) -> Happening:
        return _happening("enters", in_area=True)

    def leaves(self, whom: Noun) -> Happening:
        require(is_owner(whom))
        return _happening("moves", within=1)

    def moves(self, how: Token, squares: int | None) -> Happening:
        require(how in ("walk", "shift") and squares in (None, 1))
        return _happening("shifts" if how == "shift" else "moves")

    def approaches(self, whom: Noun | None) -> Happening:
        require(whom is None or is_owner(whom))
        return _happening("approaches", other=_USER)

    def outflanks(self, whom: Noun) -> Happening:
        require(is_owner(whom))
        return Happening(Trigger(event="approaches", flanking=True), other=_USER)

    def suffered_alone(self, event: str, whom: Noun) -> Happening:
        return Happening(
            Trigger(event=cast("Any", event), leaves_out_user=self.leaving_out(whom)), passive=True
        )

    def with_power(self, power: Token) -> str:
        return str(power)

    def takes_damage(self, types: Token | None) -> Happening:
        return Happening(Trigger(event="damages", types=types_in(types)), passive=True)

    def drops(self) -> Happening:
        return _happening("drops", passive=True)

    def fells(self, victim: Noun) -> Happening:
        return _happening("drops", other=victim)

    def bloodied(self) -> Happening:
        return _happening("bloodies", passive=True)

    def afflicted(self) -> Happening:
        return _happening("afflicts", passive=True)

    def became(self, state: Token) -> Happening:
        require(state == "bloodied")
        return self.bloodied()

    def suffered(self, event: str, agent: Noun | tuple[Proviso, ...] | None) -> Happening:
        if isinstance(agent, tuple):
            return _by_attack(_happening(event, passive=True), agent)
        return _happening(event, passive=True, other=agent)

    def while_flanking(self, _: Noun | None) -> bool:
        return True

    def strikes(
        self, event: str, victim: Noun | None, manner: tuple[Proviso, ...] | bool | str | None
    ) -> Happening:
        happening = _happening(event, other=victim)
        if isinstance(manner, str):
            return replace(happening, trigger=happening.trigger.but(power=manner))
        if isinstance(manner, tuple):
            return _by_attack(happening, manner)
        return replace(happening, trigger=happening.trigger.but(flanking=bool(manner)))

    def leaving_out(self, whom: Noun) -> bool:
        require(is_owner(whom))
        return True

    def makes_attack(self, provisos: tuple[Proviso, ...], aim: Noun | bool | None) -> Happening:
        trigger = Trigger(event="attacks", leaves_out_user=aim is True)
        return _by_attack(
            Happening(trigger, other=aim if isinstance(aim, Noun) else None), provisos
        )
