"""The few different things that a line might mean: the patterns' reading, and the tagger's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import exp

from intents.gathering.roles import DETAIL, DICE, INERT, TALK, Roles, can_play, recast, roles_of
from intents.judging.tagger import Odds, castings
from intents.parsing.parts import MEANT, Clause, Line, Piece
from intents.ranking import rank
from intents.readings import Interpretation
from rules.model.actions import Actions

_MOST_CASTINGS = 5
_CASTINGS_SEEN = 24
_WITHIN = 4.5  # nats
_SURELY_IDLE = 0.9  # words that could not be read are then not asked about
UNHEARD_OF = -12.0  # the odds of a role that the tagger never met


@dataclass
class Proposal:
    """`heard` has several readings where the scene leaves a choice, and none for table talk."""

    heard: Interpretation
    line: Line  # as it was cast
    odds: Sequence[float]  # of each clause's role
    by_patterns: bool
    support: float = 0.0  # the tagger's belief in all the castings that come to this

    @property
    def actions(self) -> Actions:
        return self.heard.readings[0].actions if self.heard.readings else ()


def by_patterns(line: Line) -> Proposal:
    copy = recast(line, roles_of(line.clauses))
    return Proposal(rank(copy), copy, (), by_patterns=True)


def propose(line: Line, odds: Sequence[Odds]) -> list[Proposal]:
    """The patterns' own comes first, and table talk is always among them."""
    for clause, one in zip(line.clauses, odds, strict=True):
        if sum(exp(one.get(role, UNHEARD_OF)) for role in INERT) > _SURELY_IDLE:
            clause.flags.add("idle")
    found = roles_of(line.clauses)
    silent = tuple(role if role == DICE else TALK for role in found)
    proposals: list[Proposal] = []
    tried = [found, *_varied(castings(line, odds, _WITHIN)), *_one_apart(line, odds), silent]
    for roles in dict.fromkeys(tried):
        copy = recast(line, roles)
        chances = [one.get(role, UNHEARD_OF) for one, role in zip(odds, roles, strict=True)]
        new = Proposal(rank(copy), copy, chances, by_patterns=roles == found)
        proposal = next((one for one in proposals if one.actions == new.actions), new)
        proposal.support += exp(sum(chances))
        if proposal is new:
            proposals.append(new)
    return proposals


def _varied(likeliest: Iterator[Roles]) -> list[Roles]:
    """Of castings that differ only in what is talk and what a detail, two are enough."""
    kept: list[Roles] = []
    seen: Counter[Roles] = Counter()
    for roles in islice(likeliest, _CASTINGS_SEEN):
        acting = tuple(TALK if role in INERT else role for role in roles)
        seen[acting] += 1
        if seen[acting] <= (1 if len(seen) > 1 or INERT.issuperset(roles) else 2):
            kept.append(roles)
    return kept[:_MOST_CASTINGS]


def _one_apart(line: Line, odds: Sequence[Odds]) -> Iterator[Roles]:
    """A long line may be all about the power that it names; an unread "I'll..." may be a stunt."""
    found = roles_of(line.clauses)
    named = [at for at, one in enumerate(line.clauses) if any(map(_is_a_power, one.core))]
    if named and len(line.clauses) > 2:
        at = max(named, key=lambda at: odds[at].get("use", UNHEARD_OF))
        if can_play(line.clauses[at], "use"):
            quiet = [role if role in INERT else TALK for role in found]
            yield (*quiet[:at], "use", *quiet[at + 1 :])
    unread = [at for at, one in enumerate(line.clauses) if _is_unread_deed(one)]
    if unread:
        at = max(unread, key=lambda at: odds[at].get("stunt", UNHEARD_OF))
        yield (*found[:at], "stunt", *found[at + 1 :])


def _is_unread_deed(clause: Clause) -> bool:
    is_meant = clause.mood in MEANT and clause.flags >= {"first_person", "led"}
    return is_meant and clause.role in (TALK, DETAIL) and can_play(clause, "stunt")


def _is_a_power(piece: Piece) -> bool:
    return piece.has("POWER") and not piece.has("ARMS")
