"""Who a reference means here: by what was just said, who is near, and which side is wanted."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from rapidfuzz import fuzz

from intents.grounding.candidates import (
    MARGIN,
    MOST_OPTIONS,
    RANK_STEP,
    UNLIKELY,
    Context,
    Option,
    rivals,
)
from intents.parsing.parts import Clause, Piece, Reference, piece_at
from intents.readings import Doubt, Lesson
from rules.model.base import Names
from rules.model.terms import SIZES

Side = Literal["enemy", "ally", "any"]
Reach = Callable[[str], float]  # what it costs a reading to be aimed at this creature

_SEVERAL = (
    "ALL",
    "BOTH",
    "both_of_you",
    "both_of_you_guys",
    "all_of_you",
    "each_of_you",
    "you_all",
)
_WEIGHED = 16  # only the nearest are asked about, however many there are


@dataclass(frozen=True)
class Seeker:
    """Looks for creatures on behalf of one actor in one clause."""

    context: Context
    clause: Clause
    actor: str
    side: Side = "any"
    reach: Reach | None = None
    single: bool = False  # a plural is a choice of one: "cleave the drudges"
    near_first: bool = False  # "away from the orcs" is those next to me

    def find(self, piece: Piece) -> list[Option[Names]]:
        """Everyone in a list like "Pip and the ogre", in each way it can be taken."""
        doubt = Doubt("target", self.context.line.quote([piece]))
        seeker = replace(self, single=False) if len(piece.references) > 1 else self
        each = [seeker._resolve(reference, piece, doubt) for reference in piece.references]
        if len(each) == 1:
            return each[0]
        found = []
        for _, options in zip(range(MOST_OPTIONS), product(*each), strict=False):
            names = tuple(dict.fromkeys(name for option in options for name in option.value))
            lead = max(options, key=lambda option: (option.unsure, option.doubt is not None))
            found.append(replace(lead, value=names, cost=sum(option.cost for option in options)))
        return found

    def implied(self) -> list[Option[Names]]:
        """With nobody named: whoever was just spoken of, or else anyone who can be reached."""
        for names in self._antecedents(None):
            fitting = [name for name in names if self._is_wanted(name) and self._is_there(name)]
            if len(fitting) == 1 and (self._cost(fitting[0]) <= UNLIKELY or self.context.actions):
                return [Option((fitting[0],))]
            if len(fitting) > 1:
                return self._choose(fitting, Doubt("target"))
            if fitting and fitting[0] == self.context.line.focus:
                # It is out of reach, so somebody nearer may be meant.
                nearer = [
                    one for one in self.anyone() if one.cost < self._cost(fitting[0]) - MARGIN
                ]
                return rivals([(fitting[0],), *(one.value for one in nearer)], Doubt("target"))
        return self.anyone()

    def anyone(self) -> list[Option[Names]]:
        return self._choose(self._everyone(), Doubt("target"))

    def _resolve(self, reference: Reference, piece: Piece, doubt: Doubt) -> list[Option[Names]]:
        if reference.unknown:
            return self._nickname(reference.unknown)
        if reference.pronoun and (found := self._pronoun(reference, piece, doubt)):
            return found
        is_exact = len(reference.names) == 1 or (reference.numbered and reference.count is None)
        if reference.named and is_exact and not (reference.amiss or reference.other):
            return [Option(reference.names)]
        pool = self._pool(reference)
        if reference.count == 1 or (self.single and not reference.stated):
            return self._one_of(pool, reference, doubt)
        return self._several_of(pool, reference, doubt)

    def _pool(self, reference: Reference) -> list[str]:
        names = list(reference.names or self.context.line.roster.names)
        names = [name for name in names if self._is_there(name)] or names
        wanted = [name for name in names if self._is_wanted(name)]
        if reference.pronoun in ("he", "she"):
            wanted = [name for name in wanted if self._agrees(name, reference.pronoun)] or wanted
        if reference.other:
            just_named = next(self._antecedents(None, among=names), ())
            wanted = [name for name in wanted if name not in just_named] or wanted
            kin = self.context.line.roster.kin(just_named[0]) if just_named else ()
            wanted = [name for name in wanted if name in kin] or wanted
        takes_in_all = reference.count is None and "states" in self.clause.flags
        if not (reference.named or takes_in_all) and self.side != "ally":
            wanted = [name for name in wanted if name != self.actor]
        return wanted or (names if reference.named else self._everyone())

    def _one_of(self, pool: list[str], reference: Reference, doubt: Doubt) -> list[Option[Names]]:
        off_side = not reference.named and not set(pool) & set(reference.names or pool)
        if reference.amiss or off_side:
            return self._choose(pool, doubt, unsure=True)
        if reference.ranked:
            return self._unless_alike(self._choose(self.foremost(pool, reference.ranked), doubt))
        if reference.open and not (reference.numbered and self.context.line.focus):
            options = self._choose(pool, doubt)
            if doubt.words.casefold().startswith("any "):
                options = self._unless_alike(options)
            return [replace(one, cost=one.cost / 2) for one in options]  # a move away is no bar
        if not reference.other and len(pool) > 1:
            just_named = next(self._antecedents(None, among=pool), ())
            if len(fitting := [name for name in just_named if name in pool]) == 1:
                return [Option((fitting[0],))]
        return self._choose(pool, doubt)

    def _unless_alike(self, options: list[Option[Names]]) -> list[Option[Names]]:
        """For "the nearest" or "any kobold", nobody wants to be asked which of five alike."""
        fight, referee = self.context.fight, self.context.line.scene.referee
        close = [one.value[0] for one in options if one.cost <= options[0].cost + MARGIN]
        looks = {
            (
                fight.sheets[name].kind,
                fight.statuses[name].hp,
                len(fight.lastings_on(name)),
                referee.squares_between(self.actor, name),
            )
            for name in close
        }
        return [Option(options[0].value)] if len(looks) == 1 else options

    def _several_of(
        self, pool: list[str], reference: Reference, doubt: Doubt
    ) -> list[Option[Names]]:
        fight, count = self.context.fight, reference.count
        near = [name for name in pool if fight.are_adjacent(self.actor, name)]
        if count is None:
            is_all = doubt.words.casefold().startswith(("all ", "every"))
            chosen = near if self.near_first and len(near) > 1 and not is_all else pool
            return rivals([tuple(chosen)], doubt, unsure=reference.amiss)
        if len(pool) <= count:
            return rivals([tuple(pool)], doubt)
        if len(near) == count:
            return [Option(tuple(near))]
        nearest = self._by_distance(pool)
        if reference.ranked == "nearest":
            return [Option(tuple(nearest[:count]))]
        kinds: dict[str, list[str]] = {}
        for name in nearest:
            kinds.setdefault(fight.sheets[name].kind, []).append(name)
        groups = [tuple(names) for names in kinds.values() if len(names) == count]
        groups += [tuple(nearest[start : start + count]) for start in range(len(pool) - count + 1)]
        return rivals(dict.fromkeys(groups), doubt)

    def _pronoun(self, reference: Reference, piece: Piece, doubt: Doubt) -> list[Option[Names]]:
        pronoun, line = reference.pronoun, self.context.line
        if pronoun == "self":
            is_me = piece.has("me", "I") and self.clause.speaker
            return [Option((is_me or self.actor,))]
        if pronoun == "we":
            return [Option((self.actor, *self.context.fight.allies(self.actor)))]
        for names in self._antecedents(piece):
            fitting = [
                n
                for n in names
                if n != self.actor or (self.side != "enemy" and "states" in self.clause.flags)
            ]
            fitting = [
                name for name in fitting if self._is_wanted(name) and self._agrees(name, pronoun)
            ]
            if reference.names and pronoun in ("that", "they"):
                fitting = [name for name in fitting if name in reference.names]
            if not fitting:
                continue
            if (
                pronoun == "they"
                and self.near_first
                and names == (line.focus,)
                and self.context.fight.sheets[names[0]].pronouns != "they"
            ):
                continue
            if pronoun == "you" and not self.single and self.clause.has(*_SEVERAL):
                return [Option(tuple(fitting))]
            if pronoun != "they" or self.single:
                return self._choose(fitting, doubt)
            if len(fitting) == 1 and line.roster.sheets[fitting[0]].side == "foes":
                fitting = [
                    name for name in line.roster.kin(fitting[0]) if self._is_there(name)
                ] or fitting
            return [Option(tuple(fitting))]
        if pronoun == "they" and not self.single:
            near = self.context.fight.adjacent_enemies(self.actor)
            if near and self.side == "enemy" and (self.near_first or len(near) == reference.stated):
                return [Option(tuple(near))]
            if "states" in self.clause.flags:
                return rivals(self._sides(), doubt, unsure=True)
            return self._choose(self._pool(reference), doubt, unsure=True)
        return []

    def _antecedents(
        self, pronoun: Piece | None, among: list[str] | None = None
    ) -> Iterator[Names]:
        """Who has been spoken of, likeliest first."""
        line, clause = self.context.line, self.clause
        start = (pronoun or clause.core[0]).start
        mentioned = [piece for piece in self._mentions(pronoun) if piece.has("NAMED")]
        earlier = [_names(piece) for piece in reversed(mentioned) if piece.start < start]
        later = [_names(piece) for piece in mentioned if piece.start > start]
        if pronoun and pronoun.has("YOU") and clause.has(*_SEVERAL):
            earlier.insert(0, tuple(name for names in reversed(earlier) for name in names))
        focus = [(line.focus,)] if line.focus else []
        last = [self.context.fight.statuses[self.actor].last_targets]
        spoken_of = self.context.spoken_of(even_fled_from=pronoun is not None or among is not None)
        if among is not None:
            order = [*spoken_of, *focus]
        elif pronoun is None:
            # "Quarry and shoot the dragon" is about the dragon, whoever came before it.
            shared = later[:1] if self.side == "enemy" or self._is_next_aimed() else []
            order = [*spoken_of, *shared, *focus, *earlier, *later]
            order += last if clause.has("AGAIN") else []
        elif pronoun.has("YOU"):
            order = [*later, *earlier, *spoken_of, *focus]
        else:
            order = [*spoken_of, *earlier, *focus, *later, *last]
        return (names for names in order if among is None or not set(names).isdisjoint(among))

    def _is_next_aimed(self) -> bool:
        following = self.context.line.from_clause(self.clause)[1:2]
        return any(
            one.role == "use" and one.opener == "AND" and one.has("ENEMY") for one in following
        )

    def _mentions(self, pronoun: Piece | None) -> Iterator[Piece]:
        for clause in self.context.line.clauses:
            is_about_it = "states" in self.clause.flags or (pronoun and pronoun.has("PLURAL"))
            if clause.mood == "negated" and not is_about_it:
                continue
            for index, piece in enumerate(clause.core):
                if pronoun is None and piece_at(clause.core, index + 1).has("'s"):
                    continue
                fled = piece_at(clause.core, index - 1).has("FROM", "RETREAT", "BESIDE")
                if pronoun is not None or not (
                    fled
                    or clause.mood != "declared"
                    or (piece is clause.subject and clause.role != "talk")
                ):
                    yield piece

    def _nickname(self, words: str) -> list[Option[Names]]:
        def likeness(name: str) -> bool:
            return fuzz.partial_ratio(words.casefold(), name.casefold()) < 75

        kinds: Counter[str] = Counter()

        def repeats(name: str) -> int:
            kinds[self.context.fight.sheets[name].kind] += 1
            return kinds[self.context.fight.sheets[name].kind]

        everyone = sorted(sorted(self._by_distance(self._everyone()), key=repeats), key=likeness)
        options: list[Option[Names]] = rivals(
            [(name,) for name in everyone], Doubt("target", words), unsure=True
        )
        sheets = self.context.fight.sheets
        return [
            replace(option, lesson=Lesson(words.casefold(), sheets[option.value[0]].kind))
            for option in options
        ]

    def _choose(
        self, pool: list[str], doubt: Doubt, *, unsure: bool = False
    ) -> list[Option[Names]]:
        """One creature each, with what can be reached now ahead of what cannot."""
        if len(pool) == 1 and not unsure:
            return [Option((pool[0],))]
        ordered = self._by_distance(pool)
        if self.side == "ally":
            ordered.sort(key=self._health)
        elif self.side == "any" and self.reach:
            ordered.sort(key=lambda name: not self.context.fight.are_enemies(self.actor, name))
        options: list[Option[Names]] = [
            Option((name,), self._cost(name) + RANK_STEP * rank, doubt, unsure)
            for rank, name in enumerate(ordered[:_WEIGHED])
        ]
        return sorted(options, key=lambda option: option.cost)[:MOST_OPTIONS]

    def foremost(self, pool: list[str], ranked: str) -> list[str]:
        fight, referee = self.context.fight, self.context.line.scene.referee
        measures: dict[str, Callable[[str], float]] = {
            "nearest": lambda name: referee.squares_between(self.actor, name),
            "farthest": lambda name: -referee.squares_between(self.actor, name),
            "weakest": self._health,
            "toughest": lambda name: -fight.statuses[name].hp,
            "biggest": lambda name: -SIZES.index(fight.sheets[name].size),
            "smallest": lambda name: SIZES.index(fight.sheets[name].size),
        }
        values = {name: measures[ranked](name) for name in pool}
        best = min(values.values(), default=0)
        return [name for name in pool if values[name] == best]

    def _by_distance(self, pool: list[str]) -> list[str]:
        between = self.context.line.scene.referee.squares_between
        return sorted(pool, key=lambda name: between(self.actor, name))

    def _cost(self, name: str) -> float:
        return self.reach(name) if self.reach else 0.0

    def _health(self, name: str) -> float:
        fight = self.context.fight
        return fight.statuses[name].hp / max(fight.sheets[name].max_hp, 1)

    def _everyone(self) -> list[str]:
        names = self.context.line.roster.names
        wanted = (name for name in names if self._is_there(name) and self._is_wanted(name))
        return [name for name in wanted if name != self.actor or self.side == "ally"]

    def _sides(self) -> list[Names]:
        sheets = self.context.line.roster.sheets
        there = list(filter(self._is_there, sheets))
        sides = (tuple(n for n in there if sheets[n].side == side) for side in ("foes", "party"))
        return [side for side in sides if side]

    def _is_there(self, name: str) -> bool:
        fight = self.context.fight
        if name not in self.context.line.roster.sheets:
            return False
        return fight.is_present(name)

    def _is_wanted(self, name: str) -> bool:
        if self.side == "any":
            return True
        return self.context.fight.are_enemies(self.actor, name) == (self.side == "enemy")

    def _agrees(self, name: str, pronoun: str | None) -> bool:
        """Only a stated "he" rules out "her", and the other way round."""
        sheet = self.context.fight.sheets[name]
        if pronoun == "you":
            return sheet.side == "party"
        if pronoun == "it" and sheet.side == "party" and sheet.pronouns in ("he", "she"):
            return False
        return {pronoun, sheet.pronouns} != {"he", "she"}


def _names(piece: Piece) -> Names:
    return tuple(name for reference in piece.references for name in reference.names)
