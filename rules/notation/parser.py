"""A chart parser, top down, that keeps the best parse of each rule over each stretch of words.

The best has the fewest unread words. Of equals, it is the one whose wording stands first in its
rule, and whose earlier parts are the longer.
"""

from collections.abc import Collection
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from rules.notation.grammar import Group, Pattern, Slot, Wording, grammar
from rules.notation.words import Word

HOLE_COST, WORD_COST = 30, 10  # of a hole, and of each word in it
PHRASE_COST = 1  # so that a wording that fits to the letter is preferred


class Parse(NamedTuple):
    wording: Wording
    start: int
    end: int
    parts: "Parts"


# A slot's name with its parse or its terminal's value; or no name, and the word that fitted.
Parts = tuple[tuple[str, object], ...]
Stretch = tuple[Wording, int, int]
_Ends = dict[int, tuple[int, Parts]]  # where a match ends, with its cost and its parts


class Chart:
    def __init__(self, words: list[Word], refused: Collection[Stretch] = ()) -> None:
        self._words = [*words, Word("", 0, 0, frozenset())]
        self._refused = refused
        self._starts = [one.forms.union(form for _, form in one.phrases) for one in self._words]
        self._ahead = [*accumulate(reversed(self._starts), or_)][::-1]
        self._following = [
            self._starts[at + 1].union(*(self._starts[end] for end, _ in word.phrases))
            for at, word in enumerate(words)
        ] + [frozenset()]
        self._grammar = grammar()
        self._found: dict[tuple[str, int], list[tuple[int, int, object]]] = {}

    def whole(self, rule: str) -> Parse | None:
        last = len(self._words) - 1
        found = next((parse for end, _, parse in self._rule(rule, 0) if end == last), None)
        return found if isinstance(found, Parse) else None

    def _rule(self, rule: str, at: int) -> list[tuple[int, int, object]]:
        found = self._found.get((rule, at))
        if found is not None:
            return found
        word = self._words[at]
        if rule.isupper():
            is_hole = rule == "UNREAD"
            found = [
                (end, is_hole * (HOLE_COST + WORD_COST * (end - at)), value)
                for end, value in word.spans.get(rule, ())
            ]
        else:
            best: dict[int, tuple[int, int, object]] = {}
            is_missing, following = self._ahead[at].isdisjoint, self._following[at]
            for wording in self._grammar.starting(rule, self._starts[at]):
                if wording.second and wording.second.isdisjoint(following):
                    continue
                if any(map(is_missing, wording.needs)):
                    continue
                for end, (cost, parts) in self._match(wording.pattern, {at: (0, ())}).items():
                    is_better = end not in best or cost < best[end][1]
                    if is_better and (wording, at, end) not in self._refused:
                        best[end] = end, cost, Parse(wording, at, end, parts)
            found = list(best.values())
        self._found[rule, at] = found
        return found

    def _match(self, pattern: Pattern, ends: _Ends) -> _Ends:
        for piece in pattern:
            further: _Ends = {}
            if type(piece) is frozenset:
                for at, (cost, parts) in ends.items():
                    word = self._words[at]
                    if fitting := piece & word.forms:
                        further[at + 1] = cost, (*parts, ("", max(fitting)))
                    for end, meant in word.phrases:
                        if meant in piece and end not in further:
                            further[end] = cost + PHRASE_COST, (*parts, ("", meant))
            elif isinstance(piece, Slot):
                for at in sorted(ends, reverse=True) if len(ends) > 1 else ends:
                    cost, parts = ends[at]
                    for end, more, value in self._rule(piece.rule, at):
                        if end not in further or cost + more < further[end][0]:
                            further[end] = cost + more, (*parts, (piece.name, value))
            elif isinstance(piece, Group):
                further = self._group(piece, ends)
            if not further:
                return further
            ends = further
        return ends

    def _group(self, group: Group, ends: _Ends) -> _Ends:
        reached = dict(ends) if group.optional else {}
        while ends:
            new: _Ends = {}
            for option in group.options:
                for end, match in self._match(option, ends).items():
                    if end not in reached or match[0] < reached[end][0]:
                        reached[end] = new[end] = match
            ends = new if group.repeated else {}
        return reached
