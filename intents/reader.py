"""The way in: a line and a scene give ranked readings. Importing this loads spaCy."""

from dataclasses import replace
from typing import Literal

from intents.afterthoughts import afterthought, is_afterthought
from intents.gathering.roles import INERT, OPEN, TALK, roles_of
from intents.grounding.queries import plain_query, query_in
from intents.judging.evidence import evidence, is_plain
from intents.judging.learned import learned
from intents.judging.proposals import by_patterns, propose
from intents.judging.verdict import verdict
from intents.parsing.parts import Clause, Line, tagged
from intents.pipeline import parse
from intents.readings import LONGEST_LINE, Highlight, Interpretation, Reading
from intents.scene import Scene

_HIGHLIGHTS: dict[str, Literal["creature", "power", "place"]] = {
    "NAMED": "creature",
    "POWER": "power",
    "OTHERS_POWER": "power",
    "PLACE": "place",
}


def interpret(
    text: str, scene: Scene, *, actor: str | None = None, focus: str | None = None
) -> Interpretation:
    """`actor` is who "I" is (default: whose turn it is); `focus` is the creature last spoken of."""
    if len(text) > LONGEST_LINE:
        return Interpretation("unclear")
    line = parse(text, scene, actor, focus)
    heard = _judged(line) if line.roster.names else Interpretation("chat", is_plain=True)
    if is_afterthought(line) and (latest := scene.latest()):
        second = afterthought(line, heard, latest, _judged)
        heard = replace(second, is_plain=second.verdict == "act") if second else heard
    return replace(heard, highlights=_highlights(line))


def _judged(line: Line) -> Interpretation:
    if heard := beyond_doubt(line):
        return replace(heard, is_plain=True)
    tagger, judge = learned()
    odds = tagger.odds(line)
    proposals = propose(line, odds)
    chances = [judge.chance(evidence(one, proposals, line, odds)) for one in proposals]
    heard = verdict(proposals, chances)
    return heard if heard.readings else _answered(line) or heard


def beyond_doubt(line: Line) -> Interpretation | None:
    """Plain lines, set phrases and questions, on which the learned part has no say."""
    if query := plain_query(line):
        return Interpretation("act", (Reading((query,)),))
    spoken = [clause for clause in line.clauses if clause.core]
    roles = roles_of(spoken)
    if INERT.issuperset(roles):
        if tagged(line.pieces, "MUNDANE") and not tagged(line.pieces, "NAMED"):
            return _answered(line) or Interpretation("chat")
        return _answered(line) if all(map(_only_asks, spoken)) else None
    found = by_patterns(line)
    is_set_phrase = TALK not in roles and not OPEN.issuperset(roles)
    return found.heard if is_set_phrase or is_plain(found, line) else None


def _only_asks(clause: Clause) -> bool:
    if "asks" in clause.flags:
        return clause.has("CHARGE", "reach") or (clause.has("from") and clause.has("here"))
    return clause.mood in ("question", "supposed") or (
        "alone" in clause.flags and clause.mood == "declared"
    )


def _answered(line: Line) -> Interpretation | None:
    query = query_in(line)
    return Interpretation("act", (Reading((query,)),)) if query else None


def _highlights(line: Line) -> tuple[Highlight, ...]:
    found = []
    for piece in line.pieces:
        if kind := next((kind for tag, kind in _HIGHLIGHTS.items() if tag in piece.tags), None):
            start = next(
                (w.start for w in piece.words if w.text not in ("the", "a", "an")), piece.start
            )
            found.append(Highlight(start, piece.end, kind))
    return tuple(found)
