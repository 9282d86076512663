"""Marks turns of phrase that span several pieces, without taking away the pieces' own senses."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.language import vocabulary
from intents.parsing.parts import line_of


@Language.component("idioms")
def idioms(doc: Doc) -> Doc:
    line = line_of(doc)
    owners = [piece for piece in line.pieces for _ in piece.words]
    forms = [(word.text, word.lemma) for piece in line.pieces for word in piece.words]
    known = vocabulary.idioms()
    for start, owner in enumerate(owners):
        length, tags = known.longest(forms, start)
        end = start + length
        # "Take the second wind" is not "take a second".
        is_whole = (not start or owners[start - 1] is not owner) and (
            end == len(owners) or owners[end] is not owners[end - 1]
        )
        for tag, value in tags.items():
            for piece in owners[start:end] if is_whole or tag == "TOPIC" else ():
                piece.keys.add(tag)
                piece.keys.add(f"{tag}:{value}")
                piece.tags.setdefault(tag, value)
    return doc
