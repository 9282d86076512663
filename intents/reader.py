"""A line and a scene give what the line may mean, each with its chance."""

from collections.abc import Hashable
from dataclasses import replace

from intents.answers import ANSWERS, asked_in, response_of
from intents.cast import Cast
from intents.corrections import CORRECTIONS, as_mending, corrections
from intents.deeds import meanings_of, with_saves_in_time
from intents.dice import worked_out
from intents.exact import exact_steps, initiative_steps
from intents.grounding import Grounder, said_of
from intents.mentions import Context, Mentions, Said
from intents.model import Guess, Model
from intents.outcomes import Outcome, without_slips
from intents.pipeline import parse
from intents.scene import Scene
from intents.signs import signs_of
from intents.steps import Step
from intents.twins import with_twins
from intents.weighing import weighed
from rules.model.sheet import Aura, Power, Sheet, Trait

_OPEN_FIELD = 12  # bands that can be named by number
_CASTS_KEPT = 8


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


def outcomes_and_mentions(grounder: Grounder, model: Model) -> tuple[list[Outcome], list[Mentions]]:
    """A long line has mentions for each of its parts, and one that needs no model has none."""
    steps = initiative_steps(grounder.text, grounder.cast)
    if (steps := steps or exact_steps(grounder.text, grounder.scene.question)) is not None:
        return [outcome_of(steps, grounder)], []
    outcomes, parts = guessed(grounder, model)
    return weighed(outcomes, bool(grounder.scene.question)) or [Outcome("unclear")], parts


def guessed(grounder: Grounder, model: Model) -> tuple[list[Outcome], list[Mentions]]:
    """With the model's own chances. Guesses that come to the same are one outcome."""
    cast = grounder.cast
    known = {*cast.kind_of, *cast.powers, *(entity.name for entity in cast.entities)}
    phrases = tuple(pair for pair in grounder.scene.phrases.items() if pair[1] in known)
    doc = parse(grounder.text, model, cast, grounder.context, phrases)
    merged: dict[Hashable, Outcome] = {}
    for guess in _joined(doc._.guesses, doc._.mentions):
        one = replace(outcome_of(guess.steps, grounder), chance=0, signs=guess.signs)
        first = merged.get(key := one.gist, one)
        merged[key] = replace(first, chance=first.chance + guess.chance)
    return without_slips(merged.values()), doc._.mentions


def _joined(guesses: list[list[Guess]], parts: list[Mentions]) -> list[Outcome]:
    """The likeliest steps of a whole line, not yet grounded, from the guesses at each part."""
    lines = [Outcome("unclear")]
    for its_guesses, mentions in zip(guesses, parts, strict=True):
        signed = ((one, signs_of(one, mentions)) for one in its_guesses)
        ends = [(twin, signs) for one, signs in signed for twin in with_twins(one, mentions)]
        longer = (
            Outcome(so.kind, so.chance * one.chance, so.steps + one.steps, signs=so.signs + signs)
            for so in lines
            for one, signs in ends
        )
        lines = sorted(longer, key=lambda one: -one.chance)[: max(len(ends), len(lines))]
    return lines


def outcome_of(steps: tuple[Step, ...], grounder: Grounder) -> Outcome:
    if not steps:
        return Outcome("talk")
    steps, question = worked_out(steps, grounder.text), grounder.scene.question
    if question and (response := response_of(steps, question, grounder)):
        return Outcome("answer", steps=steps, response=response)
    steps = with_saves_in_time(as_mending(steps, grounder.scene))
    if all(step.verb in ANSWERS for step in steps):
        return Outcome("answer", steps=steps)
    if steps[0].verb in CORRECTIONS:
        meanings = corrections(steps, grounder)
    else:
        meanings = meanings_of(steps, grounder)
    return Outcome("actions" if meanings else "unclear", steps=steps, meanings=tuple(meanings))
