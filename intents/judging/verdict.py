"""Acts on a proposal that is trusted, asks about those that might be meant, or lets a line pass."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from math import prod

from intents.gathering.roles import DICE, INERT, OPEN, TALK
from intents.judging.proposals import Proposal
from intents.parsing.parts import MEANT, Line
from intents.readings import Doubt, Interpretation, Reading

TRUSTED = 0.72  # below this chance of being right, the DM is asked
TRUSTED_OVER_PATTERNS = 0.82
WORTH_ASKING = 0.5  # the chance that one of the options is meant, against that of talk
FAINTEST_HOPE = 0.15
_WORTH_OFFERING = 0.06  # as likely as the best
SURELY_TALK = 0.3
_MENU = 4  # nobody reads further in the middle of a fight


def verdict(proposals: Sequence[Proposal], chances: Sequence[float]) -> Interpretation:
    if _is_a_ruling(proposals[0]):
        return proposals[0].heard
    ranked = sorted(zip(chances, proposals, strict=True), key=lambda pair: -pair[0])
    talk_chance, talk = next(pair for pair in ranked if not pair[1].actions)
    deeds = [(chance, one) for chance, one in ranked if one.actions]
    hope = 1 - prod(1 - chance for chance, _ in deeds[:_MENU])
    is_faint = hope < WORTH_ASKING * (hope + talk_chance) or hope < FAINTEST_HOPE
    if not deeds or (is_faint and not _sounds_declared(proposals[0].line)):
        is_talk = talk.heard.verdict == "chat" and (talk_chance >= SURELY_TALK or not deeds)
        return replace(talk.heard, verdict="chat" if is_talk else "unclear")
    (chance, best), *rest = deeds
    rivalry = max((other for other, _ in rest), default=0.0)
    # A question that must be asked anyway is kept simple.
    is_trusted = chance >= (TRUSTED if best.by_patterns else TRUSTED_OVER_PATTERNS)
    is_trusted = is_trusted and not _is_buried_in_talk(best.line)
    if is_trusted or (best.heard.doubt and rivalry < chance / 3):
        return best.heard
    likely = [one.heard.readings for other, one in rest if other >= chance * _WORTH_OFFERING]
    readings = _menu([best.heard.readings, *likely, *([one] for one in best.heard.runners_up)])
    is_kept = best.heard.doubt and best.heard.doubt.about in ("unread", "polite")
    return Interpretation("ask", readings, best.heard.doubt if is_kept else Doubt("reading"))


def _is_a_ruling(found: Proposal) -> bool:
    """What follows "DM:" is meant, whatever reasons come with it."""
    acting = [clause for clause in found.line.clauses if clause.role not in INERT]
    return bool(found.actions) and all(one.flags >= {"ruled", "states"} for one in acting)


def _sounds_declared(line: Line) -> bool:
    """ "I'm going to...", "can I...?" and "he gives up" are never passed over in silence."""
    return any(
        clause.role not in OPEN
        or "granted" in clause.flags
        or (
            clause.mood in MEANT
            and "first_person" in clause.flags
            and not clause.flags.isdisjoint({"led", "cast"})
            and (clause.role not in INERT or clause.matching(clause.verb).shows("doing"))
        )
        for clause in line.clauses
        if clause.role != DICE
    )


def _is_buried_in_talk(line: Line) -> bool:
    """The judge has met too few rulings such as "I'll allow it" to tell them from chatter."""
    chatter = [one for one in line.clauses if one.role == TALK and len(one.core) > 2]
    return len(chatter) > 1 and any(one.role not in OPEN for one in line.clauses)


def _menu(groups: Sequence[Sequence[Reading]]) -> tuple[Reading, ...]:
    """The likeliest proposal's choices, with room left for the best of the others."""
    first, *others = groups
    room = max(_MENU - len(others), _MENU // 2)
    ordered = chain(first[:room], (group[0] for group in others), first[room:])
    menu: list[Reading] = []
    for reading in ordered:
        if all(reading.actions != other.actions for other in menu):
            menu.append(reading)
    return tuple(menu[: max(len(first), _MENU)])
