"""Acts on an outcome that is trusted, asks about those that might be meant, or lets a line pass."""

import re
from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Literal

from intents.outcomes import Outcome, gist
from intents.readings import Cue, Doubt, Interpretation, Reading, Response
from intents.scene import Scene
from rules.model.actions import Action, Actions, Use

TRUSTED = 0.68
TRUSTED_WITH_A_DAILY = 0.78  # or an action point
TRUSTED_WITH_A_NAME_UNREAD = 0.88  # or a number
TRUSTED_ANSWER = 0.68
TALK_BESIDE_AN_ANSWER = 0.2  # at most
WORTH_ANSWERING = 0.4  # a query changes nothing
WORTH_ASKING = 0.55  # the chance that anything was declared
_WORTH_OFFERING = 0.03  # as likely as the best
_MENU = 4  # nobody reads further in the middle of a fight
_POLITE = re.compile(r"(?i)\b(can|could|may) (i|we)\b[^.!]*\?")


def only_asks(actions: Actions) -> bool:
    return all(action.do == "query" for action in actions)


def trusted_answer(outcomes: Sequence[Outcome]) -> Response | None:
    """Guesses that make no sense in the scene are no rivals to it."""
    sensible = [one for one in outcomes if one.response or one.meanings or one.kind == "talk"]
    if not sensible or sensible[0].chance < WORTH_ANSWERING:
        return None
    talk = sum(one.chance for one in sensible if one.kind == "talk")
    share = sensible[0].chance / sum(one.chance for one in sensible)
    return (
        sensible[0].response if share >= TRUSTED_ANSWER and talk <= TALK_BESIDE_AN_ANSWER else None
    )


def verdict(text: str, outcomes: Sequence[Outcome], scene: Scene) -> Interpretation:
    deeds = [one for one in outcomes if one.meanings and not only_asks(one.meanings[0].actions)]
    queries = [one for one in outcomes if one.meanings and one not in deeds]
    talk = sum(one.chance for one in outcomes if one.kind in ("talk", "answer"))
    asking = sum(one.chance for one in queries)
    if queries and asking >= max(WORTH_ANSWERING, talk):
        return Interpretation("act", (Reading(queries[0].meanings[0].actions),))
    if 1 - talk - asking < WORTH_ASKING:
        return Interpretation("chat")
    if not deeds or (outcomes[0].kind == "unclear" and outcomes[0].chance > 3 * deeds[0].chance):
        return Interpretation("unclear")
    best, first = deeds[0], deeds[0].meanings[0]
    if best.chance >= needed(best, scene):
        doubt = first.doubt if best.meanings[1:] or first.is_unsure else None
        doubt = doubt or (Doubt("polite") if _POLITE.search(text) else None)
        readings = tuple(Reading(one.actions) for one in best.meanings)
        return Interpretation("ask" if doubt else "act", readings, doubt)
    likely = [one for one in deeds if one.chance >= best.chance * _WORTH_OFFERING]
    is_unread = best.signs.unread and best.chance >= TRUSTED
    doubt = Doubt("unread", best.signs.unread) if is_unread else Doubt(_difference(likely))
    if doubt.about == "power":  # Enter takes the first, which is no daily if another fits as well
        likely.sort(key=lambda one: (one.chance * 3 < best.chance, needed(one, scene)))
    return Interpretation(
        "ask", menu([[Reading(m.actions) for m in one.meanings] for one in likely]), doubt
    )


def cues_of(outcome: Outcome) -> frozenset[Cue]:
    cues: dict[str, Cue] = {"fix": "instead", "later": "later"}
    return frozenset(cues[step.verb] for step in outcome.steps if step.verb in cues)


def needed(outcome: Outcome, scene: Scene) -> float:
    """The chance at which it is acted on."""

    def is_dear(action: Action) -> bool:
        sheet = scene.fight.sheets.get(action.actor or "")
        power = sheet.power(action.power or "") if sheet and isinstance(action, Use) else None
        return action.do == "action_point" or (power is not None and power.usage == "daily")

    if outcome.signs.unread:
        return TRUSTED_WITH_A_NAME_UNREAD
    return TRUSTED_WITH_A_DAILY if any(map(is_dear, outcome.meanings[0].actions)) else TRUSTED


def _difference(likely: Sequence[Outcome]) -> Literal["power", "target", "reading"]:
    def are_alike(**blank: object) -> bool:
        lines = (meaning.actions for one in likely for meaning in one.meanings)
        blanked = (tuple(a.but(**blank) if a.do == "use" else a for a in line) for line in lines)
        return len(likely) > 1 and len(set(map(gist, blanked))) == 1

    return "power" if are_alike(power=None) else "target" if are_alike(targets=()) else "reading"


def menu(groups: Sequence[Sequence[Reading]]) -> tuple[Reading, ...]:
    """The likeliest group's choices, with room left for the best of the others."""
    first, *others = groups
    room = max(_MENU - len(others), _MENU // 2)
    distinct: dict[Hashable, Reading] = {}
    for one in chain(first[:room], (group[0] for group in others), first, *others):
        distinct.setdefault(gist(one.actions), one)
    return tuple(distinct.values())[: max(len(first), _MENU)]
