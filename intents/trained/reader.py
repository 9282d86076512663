"""A line and a scene give what the line may mean, each with its chance."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Literal

from intents.readings import Response
from intents.scene import Scene
from intents.trained.answers import ANSWERS, asked_in, response_of
from intents.trained.cast import Cast
from intents.trained.corrections import CORRECTIONS, as_mending, corrections
from intents.trained.deeds import meanings_of
from intents.trained.dice import worked_out
from intents.trained.exact import exact_steps, initiative_steps
from intents.trained.grounding import Grounder, Meaning, said_of
from intents.trained.mentions import Context, Mentions, Said
from intents.trained.model import Guess, Model
from intents.trained.pipeline import parse
from intents.trained.steps import Step
from intents.trained.weighing import unread, weighed
from rules.called_dice import told_of
from rules.model.actions import Action, Actions, Charge, Move, Told, Use
from rules.model.sheet import Aura, Power, Sheet, Trait

_UNLIKELY = 0.08  # what is left of the chance of a spent power, beside one that fits as well
_FITS_AS_WELL = 2.5  # times as likely, at most
_OPEN_FIELD = 12  # bands that can be named by number
_CASTS_KEPT = 8
_UNORDERED = ("targets", "from", "others")
_ASIDE = {"trigger", "watching", "yes_if", "terms", "squares"}


@dataclass(frozen=True)
class Outcome:
    """`meanings` are ties that the words leave open. `unread` plays no part in it."""

    kind: Literal["talk", "unclear", "answer", "actions"]
    chance: float = 1.0
    steps: tuple[Step, ...] = ()
    meanings: tuple[Meaning, ...] = ()
    response: Response | None = None
    unread: str = ""


_casts: dict[Hashable, tuple[object, Cast]] = {}


def cast_of(scene: Scene, model: Model, text: str = "") -> Cast:
    """Kept by the identity of the sheets, which are held so that their id stays theirs.

    A trait or aura that the text names in full counts as a power, so that it can be asked about.
    """
    fight, said = scene.fight, text.casefold()
    sheets = [fight.sheets[name] for name in fight.cast() if name not in scene.unseen]
    traits = {one.name for sheet in sheets for one in _traits(sheet)}
    named = frozenset(name for name in traits if name.casefold() in said)
    bands = tuple(band.name or "" for band in fight.setting.bands)
    bands = bands or ("",) * _OPEN_FIELD * (fight.setting.ruleset == "bands")
    key = (*map(id, sheets), id(model), bands, named)
    if key not in _casts:
        if len(_casts) >= _CASTS_KEPT:
            _casts.clear()
        whole = [_with_traits(sheet, named) for sheet in sheets]
        _casts[key] = sheets, Cast(whole, bands, model.lexicon)
    return _casts[key][1]


def _traits(sheet: Sheet) -> list[Trait | Aura]:
    return [*sheet.traits, *sheet.auras]


def _with_traits(sheet: Sheet, named: frozenset[str]) -> Sheet:
    traits = (one for one in _traits(sheet) if one.name in named)
    cards = (Power(name=one.name, range="personal", effect=one.effect) for one in traits)
    return sheet.but(powers=(*sheet.powers, *cards))


def context_of(scene: Scene, cast: Cast, actor: str | None, focus: str | None) -> Context:
    earlier = [said_of(actions) for actions in scene.earlier]
    if focus and not (earlier and focus in earlier[0].creatures):
        earlier.insert(min(len(earlier), 1), Said(creatures=(focus,)))
    seen = tuple(
        replace(said, creatures=tuple(name for name in said.creatures if name in cast.kind_of))
        for said in earlier
    )
    if (question := scene.question) is None:
        return Context(actor, earlier=seen)
    is_offer = "yes" in question.names and not question.wants_dice
    offered = question.of_rules.power if question.of_rules and is_offer else None
    options = (offered,) if offered else question.names
    return Context(actor, asked_in(question, cast), options, seen)


def grounder_of(
    text: str, scene: Scene, model: Model, actor: str | None, focus: str | None
) -> Grounder | None:
    """None if there is nobody in the scene."""
    cast = cast_of(scene, model, text)
    actor = actor or scene.fight.actor
    speaker = actor if actor in scene.fight.sheets else next(iter(cast.kind_of), None)
    if speaker is None:
        return None
    return Grounder(text, scene, cast, context_of(scene, cast, actor, focus), speaker)


def outcomes_of(
    text: str, scene: Scene, model: Model, actor: str | None, focus: str | None
) -> list[Outcome]:
    """The likeliest first."""
    grounder = grounder_of(text, scene, model, actor, focus)
    return outcomes_and_mentions(grounder, model)[0] if grounder else [Outcome("talk")]


def outcomes_and_mentions(grounder: Grounder, model: Model) -> tuple[list[Outcome], list[Mentions]]:
    """A long line has mentions for each of its parts, and one that needs no model has none."""
    scene, cast = grounder.scene, grounder.cast
    steps = initiative_steps(grounder.text, cast) or exact_steps(grounder.text, scene.question)
    if steps is not None:
        return [outcome_of(steps, grounder)], []
    known = {*cast.kind_of, *cast.powers, *(entity.name for entity in cast.entities)}
    phrases = tuple(pair for pair in scene.phrases.items() if pair[1] in known)
    doc = parse(grounder.text, model, cast, grounder.context, phrases)
    merged: dict[Hashable, Outcome] = {}
    for guess in _joined(doc._.guesses, doc._.mentions):
        one = replace(outcome_of(guess.steps, grounder), chance=0, unread=guess.unread)
        gists = (gist(meaning.actions) for meaning in one.meanings)
        key = (one.kind, one.response and _gist_of_answer(one.response), *gists)
        first = merged.get(key, one)
        merged[key] = replace(first, chance=first.chance + guess.chance)
    outcomes = sorted(_in_the_scene(list(merged.values())), key=lambda one: -one.chance)
    return outcomes or [Outcome("unclear")], doc._.mentions


def _joined(guesses: list[list[Guess]], parts: list[Mentions]) -> list[Outcome]:
    """The likeliest steps of a whole line, not yet grounded, from the guesses at each part."""
    lines = [Outcome("unclear")]
    for its_guesses, mentions in zip(guesses, parts, strict=True):
        ends = [(one, unread(one, mentions)) for one in weighed(its_guesses, mentions)]
        longer = (
            Outcome(so.kind, so.chance * one.chance, so.steps + one.steps, unread=so.unread or left)
            for so in lines
            for one, left in ends
        )
        lines = sorted(longer, key=lambda one: -one.chance)[: max(len(ends), len(lines))]
    return lines


def outcome_of(steps: tuple[Step, ...], grounder: Grounder) -> Outcome:
    if not steps:
        return Outcome("talk")
    steps, question = worked_out(steps, grounder.text), grounder.scene.question
    if question and (response := response_of(steps, question, grounder)):
        return Outcome("answer", steps=steps, response=response)
    steps = as_mending(steps, grounder.scene)
    if all(step.verb in ANSWERS for step in steps):
        return Outcome("answer", steps=steps)
    if steps[0].verb in CORRECTIONS:
        meanings = corrections(steps, grounder)
    else:
        meanings = meanings_of(steps, grounder)
    return Outcome("actions" if meanings else "unclear", steps=steps, meanings=tuple(meanings))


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
        if "told" in fields:
            fields["told"] = _figures(told_of(action))
        return f"{action.do} {fields}"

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


def _in_the_scene(outcomes: list[Outcome]) -> list[Outcome]:
    """Of readings that fit the words alike, one that cannot be played gives way."""
    deeds = [one for one in outcomes if one.meanings]
    playable = [one for one in deeds if not one.meanings[0].is_far_fetched]
    bar = _FITS_AS_WELL * max((one.chance for one in playable), default=0)
    beaten = [one for one in deeds if one.meanings[0].is_far_fetched and one.chance < bar]
    if not beaten:
        return outcomes
    freed = (1 - _UNLIKELY) * sum(one.chance for one in beaten)
    gain = 1 + freed / sum(one.chance for one in playable)
    return [
        *(one for one in outcomes if one not in playable and one not in beaten),
        *(replace(one, chance=one.chance * gain) for one in playable),
        *(replace(one, chance=one.chance * _UNLIKELY) for one in beaten),
    ]
