"""What a line may come to, and when two readings come to the same."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from intents.grounding import Meaning
from intents.readings import Response
from intents.signs import Signs
from intents.steps import Step
from intents.words import words_of
from rules.called_dice import told_of
from rules.model.actions import Action, Actions, Charge, Join, Move, Ready, Told, Use

_NEARLY_AS_LIKELY = 0.5
_ASIDE = {"trigger", "watching", "yes_if", "terms", "squares"}
_UNORDERED = ("targets", "from", "others")


@dataclass(frozen=True)
class Outcome:
    """`meanings` are ties that the words leave open."""

    kind: Literal["talk", "unclear", "answer", "actions"]
    chance: float = 1.0
    steps: tuple[Step, ...] = ()
    meanings: tuple[Meaning, ...] = ()
    response: Response | None = None
    signs: Signs = field(default_factory=Signs)

    @property
    def gist(self) -> Hashable:
        gists = (gist(meaning.actions) for meaning in self.meanings)
        return self.kind, self.response and _gist_of_answer(self.response), *gists


def without_slips(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """The likeliest first. The same deeds with a name or number missed count for the whole ones."""
    ranked = sorted(outcomes, key=lambda one: -one.chance)
    ranked = [_with_new_name_missed(one, ranked) for one in ranked]
    whole = next((one for one in ranked if not one.signs.is_flawed), None)
    if not (whole and whole.meanings and whole.chance >= _NEARLY_AS_LIKELY * ranked[0].chance):
        return ranked
    slips = [one for one in ranked if one.signs.is_flawed and _deeds(one) == _deeds(whole)]
    others = [one for one in ranked if one is not whole and one not in slips]
    whole = replace(whole, chance=whole.chance + sum(one.chance for one in slips))
    return sorted([whole, *others], key=lambda one: -one.chance)


def _with_new_name_missed(outcome: Outcome, rivals: list[Outcome]) -> Outcome:
    """A newcomer's name is not in the scene yet, so only a rival that has it shows it missing."""

    def joins(one: Outcome) -> list[Join]:
        return [act for some in one.meanings[:1] for act in some.actions if isinstance(act, Join)]

    own = joins(outcome)
    names = (
        one.called
        for rival in rivals
        for one in joins(rival)
        if one.called and one.but(called=None) in own and one.called not in one.words
    )
    if outcome.signs.unread or not own or not (name := next(names, None)):
        return outcome
    return replace(outcome, signs=replace(outcome.signs, unread=name))


def _deeds(outcome: Outcome) -> list[object]:
    return [(step.verb, step.all("power")) for step in outcome.steps]


def without_approach(actions: Actions) -> Actions:
    """Walking up to the target of an attack goes without saying."""

    def is_approach(move: Action, then: Action | None) -> bool:
        if not (isinstance(move, Move) and isinstance(then, Use | Charge)):
            return False
        is_a_walk = move.how == "walk" and not (move.away_from or move.band)
        return is_a_walk and bool(move.to) and set(move.to) <= set(then.targets)

    pairs = zip(actions, [*actions[1:], None], strict=False)
    return tuple(action for action, then in pairs if not is_approach(action, then))


def gist(actions: Actions) -> Hashable:
    """The same for readings that come to the same."""

    def essence(action: Action) -> str:
        fields = action.model_dump(exclude_defaults=True, exclude=_ASIDE)
        fields |= {key: sorted(fields[key]) for key in _UNORDERED if key in fields}
        if [fields.get("whose")] == fields.get("targets"):
            del fields["whose"]
        if action.do in ("rest", "end_fight"):  # these are everyone's
            fields.pop("actor", None)
        if "items" in fields:  # with or without an article
            fields["items"] = [
                [w.text for w in words_of(it) if w.text not in ("a", "an")]
                for it in fields["items"]
            ]
        if fields.get("by") == action.actor:
            fields.pop("by", None)
        if isinstance(action, Use) and set(action.to) <= set(action.targets):
            fields.pop("to", None)
        if isinstance(action, Ready) and isinstance(then := action.then, Use):
            fields["then"] = essence(then.but(targets=then.targets or action.watching))
        if "told" in fields:
            fields["told"] = _figures(told_of(action))
        return f"{action.do} {fields}"

    if actions[1:] and all(one.do == "end_turn" for one in actions):
        return "end_turn"  # only the turns of those who are up end
    essences = map(essence, without_approach(actions))
    return tuple(sorted(essences) if all(one.do == "flee" for one in actions) else essences)


def _gist_of_answer(response: Response) -> Hashable:
    dice = response.dice and (_figures(response.dice.told), response.dice.faces)
    return replace(response, rolls=None, dice=None), _figures(response.rolls), dice


def _figures(told: Told | None) -> Hashable:
    """Whether a number is a die or a total is asked later, if it matters. Damage says "hit"."""
    if told is None:
        return None
    rolls = [roll.number or roll.outcome for roll in told.d20s]
    return () if told.amounts and rolls == ["hit"] else tuple(rolls), told.amounts
