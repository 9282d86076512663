"""Gives any word a vector, from the word pieces of the base model."""

import unicodedata
import zlib
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

BUCKETS = 8192
HASHES = 8  # of a word: itself, and its first runs of three letters
_LONGEST_PIECE = 18


class Lexicon:
    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self._table, self._scales = stored["table"], stored["scales"]
            self._centre = stored["centre"]
            pieces = stored["pieces"].tobytes().decode().split("\n")
        self._pieces = {piece: index for index, piece in enumerate(pieces)}
        self.vector = lru_cache(50_000)(self._vector)
        self.sense = lru_cache(50_000)(self._sense)

    def knows(self, word: str) -> bool:
        """Whether it, or what is left without an ending, is a word of the base model's."""
        stems = (word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing", "ly"))
        return any(stem in self._pieces for stem in stems)

    def _vector(self, word: str) -> Floats:
        """What the encoder is given."""
        rows = [self._pieces[word]] if word in self._pieces else self._cut(word)
        vectors = self._table[rows] * self._scales[rows, None]
        return np.asarray(vectors.mean(0), np.float32)

    def _sense(self, word: str) -> Floats:
        """Of length one, to compare meanings by."""
        vector = self.vector(word) - self._centre
        return np.asarray(vector / np.linalg.norm(vector), np.float32)

    def _cut(self, word: str) -> list[int]:
        rest = unicodedata.normalize("NFKD", word[:40]).encode("ascii", "ignore").decode()
        rows: list[int] = []
        while rest:
            mark = "##" if rows else ""
            ends = range(min(len(rest), _LONGEST_PIECE), 0, -1)
            end = next((end for end in ends if mark + rest[:end] in self._pieces), 0)
            rows += [self._pieces[mark + rest[:end]]] if end else []
            rest = rest[end or 1 :]
        return rows or [self._pieces["[UNK]"]]


@lru_cache(50_000)
def hashes(word: str) -> tuple[int, ...]:
    """Rows of a table of spellings, by which shorthand and typos are learned. 0 is padding."""
    marked = f"<{word}>"
    runs = [marked, *(marked[at : at + 3] for at in range(len(word)))][:HASHES]
    rows = [1 + zlib.crc32(run.encode("utf-8", "replace")) % (BUCKETS - 1) for run in runs]
    return (*rows, *[0] * (HASHES - len(rows)))
