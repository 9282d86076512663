"""Acts on a proposal that is trusted, asks about those that might be meant, or lets a line pass."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from math import prod

from intents.judging.proposals import Proposal
from intents.readings import Doubt, Interpretation, Reading

TRUSTED = 0.72  # below this chance of being right, the DM is asked
WORTH_ASKING = 0.5  # the chance that one of the options is meant, against that of talk
FAINTEST_HOPE = 0.15
_WORTH_OFFERING = 0.06  # as likely as the best
SURELY_TALK = 0.3
_MENU = 4  # nobody reads further in the middle of a fight


def verdict(proposals: Sequence[Proposal], chances: Sequence[float]) -> Interpretation:
    ranked = sorted(zip(chances, proposals, strict=True), key=lambda pair: -pair[0])
    talk_chance, talk = next(pair for pair in ranked if not pair[1].actions)
    deeds = [(chance, one) for chance, one in ranked if one.actions]
    hope = 1 - prod(1 - chance for chance, _ in deeds[:_MENU])
    is_faint = hope < WORTH_ASKING * (hope + talk_chance) or hope < FAINTEST_HOPE
    if is_faint and not _is_plainly_declared(proposals[0]):
        is_talk = talk.heard.verdict == "chat" and (talk_chance >= SURELY_TALK or not deeds)
        return replace(talk.heard, verdict="chat" if is_talk else "unclear")
    (chance, best), *rest = deeds
    rivalry = max((other for other, _ in rest), default=0.0)
    # A question that must be asked anyway is kept simple.
    if chance >= TRUSTED or (best.heard.doubt and rivalry < chance / 3):
        return best.heard
    likely = [one.heard.readings for other, one in rest if other >= chance * _WORTH_OFFERING]
    readings = _menu([best.heard.readings, *likely, *([one] for one in best.heard.runners_up)])
    is_kept = best.heard.doubt and best.heard.doubt.about in ("unread", "polite")
    return Interpretation("ask", readings, best.heard.doubt if is_kept else Doubt("reading"))


def _is_plainly_declared(proposal: Proposal) -> bool:
    """ "I'm going to shoot it" is never passed over in silence."""
    return bool(proposal.actions) and any(
        clause.mood == "declared"
        and "first_person" in clause.flags
        and not clause.flags.isdisjoint({"led", "cast"})
        for clause in proposal.line.declared
    )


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
