"""The grammar's rules for creatures."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from lark import Token, v_args

from rules.model.effects import Allegiance, Proviso
from rules.model.terms import Size
from rules.notation.phrases import Noun, Pointer, require
from rules.notation.terminals import Builder, conditions_in, kind_of, proviso_of, types_in

Narrowing = Callable[[Noun], Noun]


def is_owner(noun: Noun) -> bool:
    """As an object, "it" is the monster whose card this is: "an enemy marked by it"."""
    return noun.points in ("user", "it") and noun.is_bare


def _only(proviso: Proviso) -> Narrowing:
    return lambda noun: replace(noun, only_if=(*noun.only_if, proviso))


def _near(anchor: Noun, squares: int) -> Narrowing:
    def narrow(noun: Noun) -> Noun:
        require(noun.around is None and anchor.points in ("user", "target", "it"))
        around = "either" if anchor.or_user else anchor.points
        return replace(noun, around=around, within=squares)  # type: ignore[arg-type]

    return narrow


@v_args(inline=True)
class Nouns(Builder):
    def targets(self, count: int | None, noun: Noun) -> tuple[int | None, Noun]:
        return count, noun

    def count(self, *numbers: Token | int) -> int:
        return max(map(int, numbers))

    def pronoun(self, word: Token) -> Noun:
        points, _, side = word.partition("_")
        return Noun(cast("Pointer", points), cast("Allegiance", side or "creature"))

    def head(self, word: Token) -> Noun:
        return Noun("target") if word == "target" else Noun("one", cast("Allegiance", str(word)))

    def you_or_target(self, word: Token) -> Noun:
        require(word == "target")
        return Noun("target", or_user=True)

    def determined(self, narrow: Narrowing, noun: Noun) -> Noun:
        return narrow(noun)

    def qualified(self, noun: Noun, narrow: Narrowing) -> Noun:
        return narrow(noun)

    def each(self) -> Narrowing:
        return lambda noun: replace(noun, points="each") if noun.is_group else noun

    def other(self) -> Narrowing:
        return lambda noun: replace(noun, other=True)

    def other_than(self, anchor: Noun) -> Narrowing:
        require(anchor == Noun("target"))
        return lambda noun: replace(noun, other=True)

    def or_user(self) -> Narrowing:
        return lambda noun: replace(noun, or_user=True)

    def adjacent(self) -> Narrowing:
        return _near(Noun("user"), 1)

    def adjacent_to(self, anchor: Noun) -> Narrowing:
        return _near(anchor, 1)

    def within(self, squares: Token, anchor: Noun | None = None) -> Narrowing:
        return _near(anchor or Noun("user"), int(squares))

    def inside(self) -> Narrowing:
        def narrow(noun: Noun) -> Noun:
            require(noun.around is None)
            return replace(noun, around="area")

        return narrow

    def in_state(self, state: Token) -> Narrowing:
        return _only(proviso_of(state))

    def of_size(self, size: Token) -> Narrowing:
        return _only(Proviso(check="size", size=cast("Size", str(size))))

    def of_kind(self, kind: Token) -> Narrowing:
        return _only(kind_of(kind))

    def not_of_kind(self, word: Token) -> Narrowing:
        return _only((kind_of if word.type == "KIND" else proviso_of)(word).but(negated=True))

    def not_held_by(self, state: Token, holder: Noun) -> Narrowing:
        require(is_owner(holder))
        held = Proviso(check="condition_from_user", conditions=conditions_in(state))
        return _only(held.but(negated=True))

    def exposed(self) -> Narrowing:
        return _only(Proviso(check="advantage"))

    def unseeing(self) -> Narrowing:
        return _only(Proviso(check="unseen"))

    def seeing(self) -> Narrowing:
        return _only(Proviso(check="unseen", negated=True))

    def outflanking(self, victim: Noun) -> Narrowing:
        require(is_owner(victim))
        return _only(Proviso(check="outflanking"))

    def held_by(self, state: Token, holder: Noun) -> Narrowing:
        require(is_owner(holder))
        return _only(Proviso(check="condition_from_user", conditions=conditions_in(state)))

    def exposed_to(self, attacker: Noun | Token) -> Narrowing:
        require(is_owner(self.pronoun(attacker) if isinstance(attacker, Token) else attacker))
        return _only(Proviso(check="advantage"))

    def at_zero(self) -> Narrowing:
        return _only(Proviso(check="dropped"))

    def suffering(self, types: Token | None) -> Narrowing:
        return _only(Proviso(check="ongoing", types=types_in(types)))

    def beside_ally(self) -> Narrowing:
        return _only(Proviso(check="beside_ally"))
