"""Settles a line between the patterns' reading and the trained reader's outcomes.

The patterns are better on tidy lines, and the model on all others. So a reading that the patterns
would act on stands unless the model is sure of another, and the model decides what they leave open.
"""

from collections.abc import Sequence
from dataclasses import replace

from intents.readings import Doubt, Interpretation, Reading
from intents.scene import Scene
from intents.trained.grounding import said_of
from intents.trained.reader import Outcome, without_approach
from intents.trained.verdict import cues_of, menu, only_asks, verdict
from rules.model.actions import Action, Actions, Query

# The model's chances at which it ...
DISPUTES = 0.7  # has the patterns' reading confirmed
CERTAIN = 0.95  # acts on a line that they would let pass, or the other way round
BACKS = 0.04  # lets their reading stand whatever else it thinks
BACKS_LONG = 0.15  # lets it stand at all, on a long line
BACKS_POST = 0.4  # the same on a line of several rows, which they often misread
SETTLES = 0.75  # picks one of their options, or asks about a line that they would let pass
OVERRIDES = 0.85  # acts on what they did not offer, or lets pass what they would ask about
SUSPECTS = 0.45  # reads a query, or a ruling that they have no words for
LONG = 70  # characters
_WORTH_OFFERING = 0.1
_FREE = {"actor", "told", "then", "trigger", "watching", "text", "squares"}
# The patterns' silence on one of these is another reading. On any other field it is a poorer one.
_TELLING = ("targets", "how", "limit", "weapons")
_ADDED = {"told", "augment", "option"}
_MODEL_ONLY = {
    "roll", "strike", "extra", "grant", "overrule", "join", "return", "rise", "rename", "arrive",
    "mount", "dismount", "disable", "award", "deed",
}  # fmt: skip
_HEADINGS = {"to", "from", "band"}


def combined(
    text: str, heard: Interpretation, outcomes: Sequence[Outcome], scene: Scene
) -> Interpretation:
    if not outcomes:
        return heard
    own = replace(verdict(text, outcomes, scene), highlights=heard.highlights)
    if heard.verdict == "act":
        return _checked(text.strip(), heard, own, outcomes)
    if heard.verdict == "ask" and heard.readings:
        return _settled(heard, own, outcomes)
    best = outcomes[0]
    if own.verdict == "chat":
        return own if best.chance >= OVERRIDES else heard
    return _revived(heard, own, best)


def _revived(heard: Interpretation, own: Interpretation, best: Outcome) -> Interpretation:
    """The patterns would do nothing."""
    if not (own.readings and best.meanings):
        return heard
    is_a_query = only_asks(own.readings[0].actions)
    if _is_beyond_patterns(best) or (is_a_query and best.chance >= SUSPECTS):
        return own
    # Whether "that's me" ends a turn depends on what is left of it, which only the patterns see.
    is_theirs = is_a_query or own.readings[0].actions[0].do == "end_turn"
    if heard.verdict == "chat" and (heard.is_plain or is_theirs or best.chance < SETTLES):
        return heard
    if best.chance >= CERTAIN or is_a_query:
        return own
    return replace(own, verdict="ask", doubt=own.doubt or Doubt("reading"))


def _checked(
    text: str, heard: Interpretation, own: Interpretation, outcomes: Sequence[Outcome]
) -> Interpretation:
    best, theirs, is_post = outcomes[0], heard.readings[0], "\n" in text
    backing = sum(one.chance for one in outcomes if _offers(one, theirs.actions))
    limited = [one for one in outcomes if _is_limited(one)]
    if limited and limited[0] is not best:  # a ruling is never widened in silence
        readings = (Reading(limited[0].meanings[0].actions), theirs)
        return replace(heard, verdict="ask", readings=readings, doubt=Doubt("reading"))
    is_a_plain_attack = heard.is_plain and theirs.actions[0].do == "use"
    if _is_beyond_patterns(best) and not (is_a_plain_attack or _offers(best, theirs.actions)):
        return _doubted(heard, own, best)
    is_a_query = own.verdict == "act" and only_asks(own.readings[0].actions)
    if is_a_query and backing < BACKS_LONG and not (heard.is_plain or only_asks(theirs.actions)):
        return own
    if _offers(best, theirs.actions) and best.chance > 0.5 and len(best.meanings) == 1:
        actions = _completed(theirs.actions, best.meanings[0].actions, is_post)
        return replace(heard, readings=(replace(theirs, actions=actions),), cues=cues_of(best))
    if (is_post or len(text) > LONG) and not (heard.is_plain or only_asks(theirs.actions)):
        is_backed = backing >= (BACKS_POST if is_post else BACKS_LONG)
        return heard if is_backed else _doubted(heard, own, best)
    is_disputed = backing < BACKS and best.chance >= DISPUTES and _departs(best, theirs.actions)
    if heard.is_plain or only_asks(theirs.actions) or not is_disputed:
        return heard
    return _doubted(heard, own, best)


def _departs(outcome: Outcome, actions: Actions) -> bool:
    """It is talk, or has another deed or target. On a short line, the patterns know powers best."""
    if not outcome.meanings:
        return outcome.kind == "talk"
    ours, theirs = said_of(outcome.meanings[0].actions), said_of(actions)
    return not {*ours.verbs, *ours.creatures} <= {*theirs.verbs, *theirs.creatures}


def _is_limited(outcome: Outcome) -> bool:
    """Any words may be guessed to be a limit, so that takes more belief than "weapons" does."""
    actions = [one for meaning in outcome.meanings[:1] for one in meaning.actions]
    has_limit = outcome.chance >= _WORTH_OFFERING and any(getattr(a, "limit", "") for a in actions)
    return has_limit or any(getattr(one, "weapons", False) for one in actions)


def _is_beyond_patterns(outcome: Outcome) -> bool:
    """ "Loses resist 3" is a plain line, but the patterns have no notion of such a ruling."""
    is_new = any(
        one.do in _MODEL_ONLY
        or (one.do == "end_condition" and one.condition in ("resist", "vulnerable", "regeneration"))
        or (one.do == "terrain" and one.sight)
        for meaning in outcome.meanings[:1]
        for one in meaning.actions
    )
    return outcome.chance >= SUSPECTS and ((is_new and not outcome.unread) or _is_limited(outcome))


def _doubted(heard: Interpretation, own: Interpretation, best: Outcome) -> Interpretation:
    """The patterns would act, and the model does not think so."""
    if own.verdict == "act" and (only_asks(own.readings[0].actions) or _is_beyond_patterns(best)):
        return own
    if own.verdict == "chat" and best.chance >= CERTAIN and not heard.is_plain:
        return own
    groups = [own.readings, heard.readings] if best.chance > 0.3 else [heard.readings, own.readings]
    readings = menu([group for group in groups if group])
    return replace(heard, verdict="ask", readings=readings, doubt=Doubt("reading"))


def _settled(
    heard: Interpretation, own: Interpretation, outcomes: Sequence[Outcome]
) -> Interpretation:
    """The patterns would ask. A real choice, a lesson or a doubtful correction is left to them."""
    best = outcomes[0]
    is_offered = any(_offers(best, one.actions) for one in heard.readings)
    is_a_choice = heard.doubt is not None and heard.doubt.about in ("target", "power", "polite")
    if own.readings and _is_beyond_patterns(best):
        return own
    is_a_correction = heard.readings[0].actions[0].do == "undo"
    if any(one.lesson for one in heard.readings) or (
        is_offered and (is_a_choice or is_a_correction)
    ):
        return heard
    if own.verdict == "chat":
        return own if best.chance >= OVERRIDES and not heard.is_plain else heard
    if own.verdict == "act" and only_asks(own.readings[0].actions) and best.chance >= SETTLES:
        return own
    if is_offered and best.chance >= SETTLES and not (best.unread or heard.is_plain):
        if best.meanings[1:] or best.meanings[0].is_unsure or own.verdict != "act":
            return heard
        matching = next(one for one in heard.readings if _offers(best, one.actions))
        actions = _completed(matching.actions, best.meanings[0].actions, is_post=False)
        return replace(own, verdict="act", readings=(Reading(actions),), doubt=None)
    if own.verdict == "act" and best.chance >= OVERRIDES and not is_a_choice:
        return own
    news = [
        [Reading(meaning.actions) for meaning in one.meanings]
        for one in outcomes[:2]
        if one.meanings and one.chance >= _WORTH_OFFERING and not only_asks(one.meanings[0].actions)
        if not any(_offers(one, reading.actions) for reading in heard.readings)
    ]
    if not news or (is_a_choice and best.chance < SETTLES):
        return heard
    leads = not is_offered and bool(best.meanings) and best.chance >= SUSPECTS
    groups = [*news[:1], heard.readings, *news[1:]] if leads else [heard.readings, *news]
    is_unread = heard.doubt is not None and heard.doubt.about == "unread" and not leads
    return replace(
        heard, readings=menu(groups), doubt=heard.doubt if is_unread else Doubt("reading")
    )


def _completed(theirs: Actions, ours: Actions, is_post: bool) -> Actions:
    """With the dice, augments and options that only the model has read, or has read better."""
    if [one.do for one in theirs] != [one.do for one in ours]:
        return theirs

    def complete(action: Action, own: Action) -> Action:
        kept = set() if is_post else action.model_dump(exclude_defaults=True).keys()
        keys = (_ADDED - kept) & own.model_dump(exclude_defaults=True).keys()
        return action.but(**{key: getattr(own, key) for key in keys})

    return tuple(map(complete, theirs, ours))


def _offers(outcome: Outcome, actions: Actions) -> bool:
    theirs = without_approach(actions)
    lines = (without_approach(meaning.actions) for meaning in outcome.meanings)
    return any(len(ours) == len(theirs) and all(map(_is_alike, ours, theirs)) for ours in lines)


def _is_alike(ours: Action, theirs: Action) -> bool:
    """Nothing that the model has read is at odds with what the patterns have."""
    if isinstance(ours, Query) and isinstance(theirs, Query):
        return ours.topic == theirs.topic
    if ours.do != theirs.do or theirs.actor not in (None, ours.actor):
        return False
    mine, other = (one.model_dump(exclude_defaults=True, exclude=_FREE) for one in (ours, theirs))
    headings = [_HEADINGS & one.keys() for one in (mine, other)]
    if ours.do == "move" and all(headings) and headings[0].isdisjoint(headings[1]):
        return False
    if ours.do == "control":  # with no targets, the patterns mean a whole side
        mine.pop("targets", None)
    return all(
        set(value) == set(other.get(key, ()))
        if isinstance(value, tuple)
        else value == other.get(key)
        for key, value in mine.items()
        if key in other or key in _TELLING
    )
