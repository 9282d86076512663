"""All that the dialogue asks of the reader. Importing this loads spaCy."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from intents.answers import by_default, picking
from intents.cast import name_words
from intents.dice import dice_of, rolls_for
from intents.exact import named_options
from intents.grounding import Grounder, said_of
from intents.lessons import with_lessons
from intents.mentions import Mentions
from intents.model import Model, shipped
from intents.outcomes import Outcome
from intents.reader import grounder_of, outcome_of, outcomes_and_mentions
from intents.readings import LONGEST_LINE, Cue, Doubt, Highlight, Interpretation, Reading, Response
from intents.scene import OpenQuestion, Scene
from intents.spans import spans_in
from intents.steps import Step
from intents.verdict import cues_of, menu, only_asks, trusted_answer, verdict
from rules.called_dice import told_of
from rules.model.actions import Told
from rules.model.questions import RollRequest

__all__ = ["read_answer", "read_line", "read_sequel", "rolls_for"]

_AS_THE_DM = re.compile(r"(?i)\W*(dm|gm)(\s*:| here\b)")
_CLAUSE = re.compile(r"[^.,;!?]+")
_KINDS: dict[str, Literal["creature", "power", "place"]] = {
    "creatures": "creature", "power": "power", "band": "place",
}  # fmt: skip


def read_line(text: str, scene: Scene, actor: str | None, focus: str | None) -> Interpretation:
    """`actor` is who "I" is, and `focus` the creature last spoken of."""
    if len(text) > LONGEST_LINE:
        return Interpretation("unclear")
    model = shipped()
    if (grounder := grounder_of(text, scene, model, actor, focus)) is None:
        return Interpretation("chat")
    outcomes, parts = outcomes_and_mentions(grounder, model)
    heard = _judged(text, outcomes, scene)

    def reread(phrase: str, name: str) -> Interpretation:
        taught = replace(scene, phrases={**scene.phrases, phrase: name})
        return _judged(
            text, outcomes_and_mentions(replace(grounder, scene=taught), model)[0], scene
        )

    if len(parts) == 1 and not (scene.question and outcomes[0].kind == "answer"):
        heard = with_lessons(heard, parts[0], grounder, model.lexicon, reread)
    if heard.readings and not scene.question and (unread := _unread(outcomes[0], grounder)):
        heard = _with_lost_clause(heard, unread, grounder, model)
    cues: frozenset[Cue] = frozenset(["dm"] if _AS_THE_DM.match(text) else [])
    return replace(heard, highlights=_highlights(heard, parts), cues=heard.cues | cues)


def read_answer(
    line: str, question: OpenQuestion, scene: Scene, actor: str | None, focus: str | None = None
) -> Response | None:
    """None if the line is no answer."""
    if not line:
        return by_default(question)
    if named := named_options(line, question):
        picks = tuple(dict.fromkeys(at for fitting in named for at in fitting))
        # "Hammer on gnoll 2" may be a whole declaration, though several readings hold it.
        is_for_the_model = question.kind == "reading" and len(picks) > 1
        is_vague = len(picks) > len(named)
        if not is_for_the_model and (response := picking(picks, question, is_vague)):
            return response
    model = shipped()
    if (
        grounder := grounder_of(line, replace(scene, question=question), model, actor, focus)
    ) is None:
        return None
    outcomes, parts = outcomes_and_mentions(grounder, model)
    response = trusted_answer(outcomes)
    if response and response.rolls and isinstance(question.of_rules, RollRequest):
        return replace(response, rolls=_as_asked(response.rolls, question.of_rules, parts))
    return response


def read_sequel(
    line: str, steps: tuple[Step, ...], scene: Scene, actor: str | None, focus: str | None
) -> Interpretation:
    """What followed the answer in a line, in the scene that the answer has left."""
    grounder = grounder_of(line, scene, shipped(), actor, focus)
    return _judged(line, [outcome_of(steps, grounder) if grounder else Outcome("talk")], scene)


def _unread(best: Outcome, grounder: Grounder) -> str:
    """Where a line only ends the turn, even a part of a power's name has played no part."""
    if best.signs.unread or [step.verb for step in best.steps] != ["end"]:
        return best.signs.unread
    powers = grounder.scene.fight.sheets[grounder.speaker].powers
    known = {word for power in powers for word in name_words(power.name)}
    return next((word for word in re.findall(r"\w+", grounder.text) if word.lower() in known), "")


def _with_lost_clause(
    heard: Interpretation, unread: str, grounder: Grounder, model: Model
) -> Interpretation:
    """However sure the model is, it asks if a clause that it passed over is a deed by itself."""
    clauses, actions = _CLAUSE.findall(grounder.text), heard.readings[0].actions
    at = next((at for at, clause in enumerate(clauses) if unread in clause), None)
    if at is None or len(clauses) == 1 or only_asks(actions):
        return heard
    if heard.doubt and heard.doubt.about not in ("reading", "unread"):
        return heard
    alone = replace(grounder, text=clauses[at].strip())
    its = verdict(alone.text, outcomes_and_mentions(alone, model)[0], grounder.scene)
    lost = its.readings[0].actions if its.readings else ()
    if only_asks(lost) or {one.do for one in lost} & {one.do for one in actions}:
        return heard
    place = len(actions) - (actions[-1].do == "end_turn") if at else 0
    whole = Reading((*actions[:place], *lost, *actions[place:]))
    readings = menu([[whole], heard.readings])
    return replace(heard, verdict="ask", readings=readings, doubt=Doubt("reading"))


def _judged(text: str, outcomes: Sequence[Outcome], scene: Scene) -> Interpretation:
    heard = verdict(text, outcomes, scene)
    if not heard.readings:
        is_amiss = scene.question and outcomes[0].kind == "answer"
        return Interpretation("unclear") if is_amiss else heard
    actions = heard.readings[0].actions
    best = next(
        (one for one in outcomes for m in one.meanings if m.actions == actions), outcomes[0]
    )
    dice = dice_of([step for step in best.steps if step.verb == "dice"])
    spare = dice.told if dice and not any(map(told_of, actions)) else None
    return replace(heard, cues=cues_of(best), spare_dice=spare)


def _highlights(heard: Interpretation, parts: Sequence[Mentions]) -> tuple[Highlight, ...]:
    said = said_of(heard.readings[0].actions if heard.readings else ())
    meant: set[str | int] = {*said.actors, *said.creatures, *said.powers, *said.bands}
    spans = (span for part in parts for span in spans_in(part, meant))
    return tuple(Highlight(span.start, span.end, _KINDS[span.entity.sort]) for span in spans)


def _as_asked(told: Told, request: RollRequest, parts: Sequence[Mentions]) -> Told:
    """ "9 on gnoll 2, 17 on gnoll 1", in the order in which the rolls were asked for."""
    targets = request.targets
    order = [one.name for part in parts for one in spans_in(part, targets) if one.name in targets]
    if sorted(order) != sorted(set(targets)) or len(told.d20s) != len(order):
        return told
    places = [order.index(name) for name in targets]
    amounts = (
        [told.amounts[at] for at in places] if len(told.amounts) == len(order) else told.amounts
    )
    return Told(d20s=tuple(told.d20s[at] for at in places), amounts=tuple(amounts))
