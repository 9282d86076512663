"""The spaCy pipeline. Each component adds to the `Line` that rides on the `Doc`."""

from functools import cache

import spacy
from spacy.language import Language

from intents.gathering import roles
from intents.parsing import (
    actors,
    asides,
    clauses,
    idioms,
    measures,
    mentions,
    moods,
    purposes,
    rewording,
    shorthand,
    spelling,
)
from intents.parsing.parts import Line
from intents.parsing.roster import roster_of
from intents.parsing.tokens import Tokenizer
from intents.referring import references
from intents.scene import Scene

_COMPONENTS = (
    spelling.spelling,
    mentions.mentions,
    asides.asides,
    measures.measures,
    references.references,
    measures.durations,
    rewording.rewording,
    idioms.idioms,
    shorthand.shorthand,
    clauses.clauses,
    actors.actors,
    moods.moods,
    purposes.purposes,
    roles.roles,
)


@cache
def pipeline() -> Language:
    nlp = spacy.blank("en")
    nlp.tokenizer = Tokenizer(nlp.vocab)
    for component in _COMPONENTS:
        nlp.add_pipe(component.__name__)
    return nlp


def parse(
    text: str, scene: Scene, actor: str | None = None, focus: str | None = None, *, until: str = ""
) -> Line:
    """Runs the pipeline, or its components up to and including the one named by `until`."""
    roster = roster_of(scene)
    speaker = actor or scene.fight.actor
    line = Line(
        text,
        scene,
        roster,
        speaker if speaker in roster.sheets else None,
        focus if focus in roster.sheets else None,
    )
    nlp = pipeline()
    doc = nlp.make_doc(text)
    doc._.line = line
    names = nlp.pipe_names
    nlp(doc, disable=names[names.index(until) + 1 :] if until else ())
    return line
