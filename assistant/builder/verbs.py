"""Applies the steps of a line to a draft. training/NOTATION.md explains them."""

from collections.abc import Callable

from assistant.builder import creatures
from assistant.builder.balancing import balance
from assistant.builder.draft import EncounterDraft
from assistant.builder.places import describe_area, lay_ground, set_scene
from assistant.builder.recruiting import has_party, usual_level
from assistant.builder.words import say
from assistant.builder.work import OpenChoice, StepError, Work, words
from assistant.errors import BadInputError
from intents.steps import Step


def _describe(work: Work, step: Step) -> None:
    """After "description:" it is the whole of it. Otherwise it goes on from what is there."""
    if ":" in work.line.removesuffix(words(step)):
        work.set(description=None)
    if words(step):
        set_scene(work, words(step))


_VERBS: dict[str, Callable[[Work, Step], None]] = {
    "ground": lay_ground,
    "area": describe_area,
    "party": creatures.bring_party,
    "add": creatures.add,
    **dict.fromkeys(("change", "arrive", "rename"), creatures.change),
    "drop": creatures.drop,
    "recount": creatures.recount,
    "swap": creatures.swap,
    "budget": balance,
    "title": lambda work, step: work.set(title=words(step) or work.draft.title),
    "describe": _describe,
    "q": lambda work, step: None,  # the builder answers it
}
# "The far end" depends on the field, "in the mill" on its places, and difficulty on everyone.
_TURNS = {"ground": -2, "area": -1, "budget": 1}


def can_apply(steps: tuple[Step, ...]) -> bool:
    return bool(steps) and all(step.verb in _VERBS for step in steps)


def apply(
    work: Work, check: Callable[[EncounterDraft], object] = bool
) -> tuple[Step, OpenChoice] | None:
    """Each step is done whole, or gives a fault. It stops at one that leaves a choice open."""
    for step in sorted(work.steps, key=lambda step: _TURNS.get(step.verb, 0)):
        before, notes, added = work.draft, len(work.notes), len(work.added)
        try:
            _VERBS[step.verb](work, step)
            check(work.draft)
        except OpenChoice as choice:
            return step, choice
        except (StepError, BadInputError, OSError) as cause:
            name = words(step) or words(step, "called")
            work.faults.append(say("refused", text=name, cause=cause) if name else str(cause))
            del work.notes[notes:], work.added[added:]
            # "He" must not reach past someone who failed to come.
            work.draft = before.but(latest=()) if step.verb == "add" else before
    # "Them" is now everyone whom this line added: the foes, if it added both sides.
    if len(work.added) > 1 and work.steps[-1].verb == "add":
        work.set(latest=tuple([one for one in work.added if one.side == "foes"] or work.added))
    if has_party(work.draft):
        level = usual_level(work.draft, "party")
        work.draft = work.draft.with_each(
            lambda one: one.told(level=level) if one.follows_party else one
        )
    return None
