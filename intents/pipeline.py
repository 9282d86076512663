"""The spaCy pipeline: a line's words are tokens, and its mentions and guesses ride on the `Doc`."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from intents.cast import Cast
from intents.mentions import MOST_WORDS, Context, find_mentions
from intents.model import Model
from intents.words import Word, words_of

Phrases = tuple[tuple[str, str], ...]  # learned words, each with the name that they stand for

# A line that is longer than the model can take is read in parts, so the last two are lists.
for _extension in ("line", "words", "mentions", "guesses"):
    Doc.set_extension(_extension, default=None, force=True)


class Tokenizer:
    """spaCy's own rules leave "r1,r2" and "5hp" whole, and cut "2d6+3" apart."""

    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        words = words_of(text)
        doc = Doc(self.vocab, [word.text.encode(errors="replace").decode() for word in words])
        doc._.line, doc._.words = text, words
        return doc


@Language.component("mentions")
def mentions(doc: Doc, model: Model, cast: Cast, context: Context, phrases: Phrases) -> Doc:
    words = _with_names(doc._.words, phrases)
    doc._.mentions = [
        find_mentions(doc._.line, cast, context, model.lexicon, part) for part in _parts(words)
    ]
    return doc


@Language.component("guesses")
def guesses(doc: Doc, model: Model) -> Doc:
    doc._.guesses = [model.guesses(part) for part in doc._.mentions]
    return doc


@cache
def pipeline() -> Language:
    nlp = spacy.blank("en")
    nlp.tokenizer = Tokenizer(nlp.vocab)
    nlp.add_pipe("mentions")
    nlp.add_pipe("guesses")
    return nlp


@lru_cache(8)  # a line is previewed, tried as an answer, and then read
def parse(text: str, model: Model, cast: Cast, context: Context, phrases: Phrases) -> Doc:
    known = {"model": model, "cast": cast, "context": context, "phrases": phrases}
    return pipeline()(text, component_cfg={"mentions": known, "guesses": {"model": model}})


def _with_names(words: list[Word], phrases: Phrases) -> list[Word]:
    """The model is shown the name that a learned phrase stands for, in the phrase's place."""
    for phrase, meaning in sorted(phrases, key=lambda pair: -len(pair[0])):
        said = [word.text for word in words_of(phrase)]
        at = 0
        while said and at < len(words):
            found = words[at : at + len(said)]
            if [word.text for word in found] == said:
                name = words_of(meaning)
                new = [Word(one.text, found[0].start, found[-1].end, one.number) for one in name]
                words = [*words[:at], *new, *words[at + len(said) :]]
                at += len(new) - 1
            at += 1
    return words


def _parts(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Cut after the last sentence that fits, or else the last clause, or else anywhere."""
    while len(words) > MOST_WORDS:
        places = range(MOST_WORDS, MOST_WORDS // 4, -1)
        ends = (at for marks in (".!?", ",;:") for at in places if words[at - 1].text in marks)
        end = next(ends, MOST_WORDS)
        yield list(words[:end])
        words = words[end:]
    yield list(words)
