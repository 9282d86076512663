"""Puts the clauses' candidates together into whole readings, and decides whether to ask."""

from collections import Counter
from dataclasses import dataclass, replace

from intents.coverage import is_explained, unexplained
from intents.grounding.candidates import MARGIN, MOST_OPTIONS, Candidate, Context, Option
from intents.grounding.guesses import guess
from intents.grounding.handlers import candidates_for
from intents.parsing.parts import Clause, Line, piece_at
from intents.readings import Doubt, Interpretation, Lesson, Reading
from rules.model.actions import Actions, Improvise

_LEAST_OFFERED = 4  # when even the best reading is a guess, the next best are worth showing
_GUESSES_OFFERED = 3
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
        unread = [clause for clause in unread if not is_explained(clause, drafts[0].actions)]
    if not drafts:
        unread += [clause for clause in line.clauses if _sounds_declared(clause)]
        return Interpretation("unclear" if unread else "chat", doubt=_unread(unread, line))

    best = drafts[0]
    close = [draft for draft in drafts if draft.cost <= best.cost + MARGIN]
    guessed = next((step for step in best.steps if step.unsure), None)
    doubt = guessed.doubt if guessed else _difference(close)
    if guessed:
        close = drafts[: max(len(close), _LEAST_OFFERED)]
    if not unread and not guessed and (partly := unexplained(best.actions, line)):
        doubt = Doubt("reading", line.quote(partly[0].pieces))
    if unread:
        doubt = _unread(unread, line)
        close = [*close, *_with_guesses(best, unread[0], line)]
    elif (
        not doubt
        and any(clause.mood == "polite" for clause in line.declared)
        and not _says_please(line)
    ):
        doubt = Doubt("polite")
    readings = tuple(Reading(_in_turns(draft), draft.lesson) for draft in _varied(close))
    return Interpretation("ask" if doubt else "act", readings, doubt)


def _sounds_declared(clause: Clause) -> bool:
    if clause.mood != "declared" or clause.intent or not clause.core:
        return False
    verb = piece_at(clause.core, clause.verb)
    is_doing = "led" in clause.flags or (verb.has("USE", "CAST") and clause.head > clause.verb)
    return (
        "first_person" in clause.flags
        and is_doing
        and not (verb.has("STATIVE", "SAY", "BE", "GESTURE") or clause.has("MUNDANE"))
    )


def _extended(draft: Draft, clause: Clause, line: Line) -> list[Draft]:
    found = candidates_for(clause, Context(line, draft.actions))
    if found and clause.shaky:
        doubt = Doubt("reading", line.quote(clause.pieces))
        found = [replace(one, doubt=doubt, unsure=True) for one in found]
    least = min((one.cost for one in found), default=0.0)
    if (
        found
        and len(line.declared) > 1
        and (clause.shaky or isinstance(found[0].value[0], Improvise) if found[0].value else False)
    ):
        found.append(Option((), least + _LEFT_OUT, found[0].doubt, unsure=True))
    return [
        Draft(draft.actions + one.value, draft.cost + one.cost - least, (*draft.steps, one))
        for one in found
    ]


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


def _with_guesses(draft: Draft, clause: Clause, line: Line) -> list[Draft]:
    """The reading with what the unread words might mean, each in its place."""
    before = sum(one.pieces[0].start < clause.pieces[0].start for one in line.declared)
    at = sum(len(step.value) for step in draft.steps[:before])
    if clause.actor is None or not clause.predicate:
        return []
    guesses = guess(clause, clause.actor, Context(line, draft.actions[:at]))
    return [
        replace(draft, actions=(*draft.actions[:at], *one.value, *draft.actions[at:]))
        for one in guesses[:_GUESSES_OFFERED]
    ]


def _says_please(line: Line) -> bool:
    return any(piece.has("PLEASE") for piece in line.pieces)


def _in_turns(draft: Draft) -> Actions:
    """When a squad moves and then attacks, each of them does both before the next begins."""
    if all(len({action.actor for action in step.value}) < 2 for step in draft.steps):
        return draft.actions
    order = list(dict.fromkeys(action.actor for action in draft.actions))
    return tuple(sorted(draft.actions, key=lambda action: order.index(action.actor)))
