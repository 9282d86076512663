"""Puts the clauses' candidates together into whole readings, and decides whether to ask."""

from collections import Counter
from dataclasses import dataclass, replace

from intents.grounding.candidates import MARGIN, MOST_OPTIONS, Candidate, Context, Option
from intents.grounding.handlers import candidates_for
from intents.parsing.parts import Clause, Line, tagged
from intents.readings import Doubt, Interpretation, Lesson, Reading
from rules.model.actions import Actions, Charge, Use

_LEAST_OFFERED = 4  # when even the best reading is a guess, the next best are worth showing
_RUNNERS_UP = 2
_LEFT_OUT = 0.5  # a doubtful clause may have been no action at all


@dataclass(frozen=True)
class Draft:
    actions: Actions = ()
    cost: float = 0.0
    steps: tuple[Candidate, ...] = ()

    @property
    def lesson(self) -> Lesson | None:
        return next((step.lesson for step in self.steps if step.lesson), None)


def rank(line: Line) -> Interpretation:
    drafts = [Draft()]
    lost: list[Clause] = []
    for clause in line.declared:
        longer = [one for draft in drafts for one in _extended(draft, clause, line)]
        lost += [] if longer else [clause]
        drafts = _best(longer) or drafts
    drafts = [draft for draft in drafts if draft.actions]
    unread = [*lost, *line.unread]
    if drafts:
        unread = [clause for clause in unread if not _is_explained(clause, drafts[0].actions)]
    if not drafts:
        return Interpretation("unclear" if unread else "chat", doubt=_unread(unread, line))

    best = drafts[0]
    close = [draft for draft in drafts if draft.cost <= best.cost + MARGIN]
    guessed = next((step for step in best.steps if step.unsure), None)
    doubt = guessed.doubt if guessed else _difference(close)
    if guessed:
        close = drafts[: max(len(close), _LEAST_OFFERED)]
    if unread:
        doubt = _unread(unread, line)
    elif (
        not doubt
        and any(clause.mood == "polite" for clause in line.declared)
        and not _says_please(line)
    ):
        doubt = Doubt("polite")
    readings = tuple(Reading(_in_turns(draft), draft.lesson) for draft in _varied(close))
    runners_up = tuple(Reading(_in_turns(one)) for one in drafts[len(close) :][:_RUNNERS_UP])
    return Interpretation("ask" if doubt else "act", readings, doubt, runners_up=runners_up)


def _is_explained(clause: Clause, actions: Actions) -> bool:
    """Whether an unread clause only tells the story of what a power does to its targets."""
    named = tagged(clause.predicate, "NAMED")
    if not named or clause.has("PROP", "POWER", "DEED", "PLACE", "USAGE"):
        return False
    struck = {name for one in actions if isinstance(one, Use | Charge) for name in one.targets}
    return all(not struck.isdisjoint(piece.references[0].names) for piece in named)


def _extended(draft: Draft, clause: Clause, line: Line) -> list[Draft]:
    found = candidates_for(clause, Context(line, draft.actions))
    if found and clause.shaky:
        doubt = Doubt("reading", line.quote(clause.pieces))
        found = [replace(one, doubt=doubt, unsure=True) for one in found]
    least = min((one.cost for one in found), default=0.0)
    if found and clause.shaky and len(line.declared) > 1:
        found.append(Option((), least + _LEFT_OUT, found[0].doubt, unsure=True))
    return [
        Draft(_joined(draft.actions, one.value), draft.cost + one.cost - least, (*draft.steps, one))
        for one in found
    ]


def _joined(earlier: Actions, later: Actions) -> Actions:
    """What is only said again is done once."""
    repeats = ("use", "move", "damage", "heal", "spend_surge", "save")
    joined = list(earlier)
    for action in later:
        if action.do in repeats or action not in joined:
            joined.append(action)
    return tuple(joined)


def _best(drafts: list[Draft]) -> list[Draft]:
    ordered = sorted(drafts, key=lambda one: one.cost)
    close = [draft for draft in ordered if draft.cost <= ordered[0].cost + MARGIN]
    kept: list[Draft] = []
    for draft in [*_varied(close), *ordered[len(close) :]]:
        if len(kept) < MOST_OPTIONS and all(draft.actions != other.actions for other in kept):
            kept.append(draft)
    return sorted(kept, key=lambda one: one.cost)


def _varied(drafts: list[Draft]) -> list[Draft]:
    """One of each kind of reading comes before a second that differs only in its target."""
    seen: Counter[tuple[tuple[str, str | None], ...]] = Counter()

    def repeats(draft: Draft) -> int:
        kind = tuple((action.do, getattr(action, "power", None)) for action in draft.actions)
        seen[kind] += 1
        return seen[kind]

    return sorted(drafts, key=repeats)


def _difference(close: list[Draft]) -> Doubt | None:
    """What the two best readings first disagree about."""
    if len(close) < 2:
        return None
    pairs = zip(close[0].steps, close[1].steps, strict=False)
    differing = (one.doubt or other.doubt for one, other in pairs if one.value != other.value)
    return next(differing, None) or Doubt("reading")


def _unread(clauses: list[Clause], line: Line) -> Doubt | None:
    return Doubt("unread", line.quote(clauses[0].pieces)) if clauses else None


def _says_please(line: Line) -> bool:
    return any(piece.has("PLEASE") for piece in line.pieces)


def _in_turns(draft: Draft) -> Actions:
    """When a squad moves and then attacks, each of them does both before the next begins."""
    if all(len({action.actor for action in step.value}) < 2 for step in draft.steps):
        return draft.actions
    order = list(dict.fromkeys(action.actor for action in draft.actions))
    return tuple(sorted(draft.actions, key=lambda action: order.index(action.actor)))
