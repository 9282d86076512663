"""Runs the network, and searches for the few likeliest ways to write what a line says."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession, SessionOptions

from intents.drafts import MOST_TOKENS, SYMBOLS, Choices, StepsDraft, Token
from intents.lexicon import Lexicon
from intents.mentions import CUE_NAMES, Mentions
from intents.steps import Step

FOLDER = Path(str(files("mapless_data"))) / "reader"
SEEN = ("words", "entities", "links", "names", "due")  # what the encoder gives the decoder
_BEAM = 6
_FAINTEST = 0.004  # a draft less likely than this is given up, unless none is better
_MEMORY = (4, 1, 256)


@dataclass(frozen=True)
class Guess:
    chance: float
    steps: tuple[Step, ...]  # none: talk
    pointed: frozenset[Token]


def grammar() -> str:
    """Whatever the weights depend on the order of."""
    return "\n".join((*SYMBOLS, *CUE_NAMES, ""))


class Model:
    def __init__(self, folder: Path) -> None:
        options = SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self.lexicon = Lexicon(folder / "lexicon.npz")
        self._encoder = InferenceSession(folder / "encoder.onnx", options)
        self._decoder = InferenceSession(folder / "decoder.onnx", options)

    def guesses(self, mentions: Mentions) -> list[Guess]:
        """The likeliest first."""
        inputs = {name: one[None] for name, one in mentions.inputs(self.lexicon).items()}
        table, *outputs = self._encoder.run(None, inputs)
        seen = dict(zip(SEEN, outputs, strict=True))
        tokens = _tokens(len(mentions.entities), len(mentions.shapes))
        choices, whole = Choices(mentions), list[Guess]()
        beam: list[tuple[StepsDraft, frozenset[Token]]] = [(StepsDraft(), frozenset())]
        chances, last, memory = np.ones(1), [0], np.zeros(_MEMORY, np.float32)
        for _ in range(MOST_TOKENS):
            ties = np.array([[draft.ties(choices)] for draft, _ in beam])
            used = np.array([[draft.used(choices)] for draft, _ in beam])
            given = {"fed": table[last][:, None], "ties": ties, "used": used, "memory": memory}
            scores, memory = self._decoder.run(None, seen | given)
            allowed = np.array([np.concatenate(draft.allowed(choices)) for draft, _ in beam])
            scores = np.where(allowed, scores[:, 0], -1e4)
            odds = np.exp(scores - scores.max(1, keepdims=True))
            odds = (allowed * odds * (chances / odds.sum(1))[:, None]).ravel()
            floor = min(_FAINTEST, 0.1 * max([odds.max(), *(one.chance for one in whole)]))
            grown, kept = [], []
            for at in sorted(np.flatnonzero(odds > floor), key=lambda at: -odds[at])[:_BEAM]:
                (draft, pointed), token = beam[at // len(tokens)], tokens[at % len(tokens)]
                draft = draft.then(token, mentions)
                if draft.is_whole:
                    whole.append(Guess(float(odds[at]), draft.steps, pointed))
                else:
                    grown.append((draft, pointed | {token}))
                    kept.append(at)
            if not grown:
                break
            rows, last = (part.tolist() for part in np.divmod(kept, len(tokens)))
            beam, chances, memory = grown, odds[kept], memory[:, rows]
        return sorted(whole, key=lambda guess: -guess.chance)


def _tokens(entities: int, words: int) -> list[Token]:
    pointers = [Token("entity", at) for at in range(entities)]
    return _SYMBOLS + pointers + [Token("word", at) for at in range(words)]


_SYMBOLS = [Token("symbol", at) for at in range(len(SYMBOLS))]


@cache
def shipped() -> Model:
    return Model(FOLDER)
