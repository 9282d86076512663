"""From sound to actions: declarations in two synthetic voices, clean and noisy, beside typing.

Run: uv run --all-extras python benchmarks/speech.py [CASES] [--only latency] [--show]
"""

import argparse
import json
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from statistics import median, quantiles
from typing import Any, TypeVar

import numpy as np
import onnxruntime

from assistant.content.loading import load_encounter
from assistant.frontends.voice.guesses import Guess
from assistant.frontends.voice.lexicon import glossary_of
from assistant.frontends.voice.models import models_folder, piper_voice, whisper_model
from assistant.frontends.voice.recogniser import Recogniser
from assistant.frontends.voice.sound import RATE, Sound, resampled, silence
from assistant.frontends.voice.synthesiser import Piper
from assistant.frontends.voice.understanding import understand
from assistant.frontends.voice.utterances import PAUSE, take_line
from assistant.replies import Reply
from assistant.table import Table

HERE = Path(__file__).parent
VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
OUTCOMES = ("right", "asked", "missed", "wrong")
NOISE_DB = 15  # below the speech
LEAD_SECONDS = 0.3
TIMED_LINES = 18
MOST_POINTS_LOST, MOST_WRONG, MOST_SECONDS = 8, 2, 1.5

Case = dict[str, Any]
Kept = TypeVar("Kept")


class Studio:
    """Makes and hears the clips. A cache keeps both between runs, for work on what follows."""

    def __init__(self, cache_folder: Path | None) -> None:
        self.recogniser = Recogniser(whisper_model(models_folder()))
        self._folder = cache_folder
        onnxruntime.set_seed(1)  # or Piper would say each line differently every time
        self._voices = {name: Piper(piper_voice(models_folder(), name)) for name in VOICES}
        self._clips: dict[tuple[str, str], Sound] = {}

    def speech(self, text: str, voice: str) -> Sound:
        def synthesised() -> Sound:
            piper = self._voices[voice]
            sound = resampled(np.concatenate(list(piper.sentences(text))), piper.rate)
            loud = np.flatnonzero(np.abs(sound) > 0.02)
            return sound[: loud[-1]]

        if (text, voice) not in self._clips:
            self._clips[text, voice] = self._kept((text, voice), synthesised)
        return self._clips[text, voice]

    def clip(self, text: str, voice: str, noisy: bool = False) -> Sound:
        speech = self.speech(text, voice)
        sound = np.concatenate([silence(LEAD_SECONDS), speech, silence(2 * PAUSE)])
        if not noisy:
            return sound
        spectrum = np.fft.rfft(np.random.default_rng(len(sound)).standard_normal(len(sound)))
        hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
        pink = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, 50)), len(sound))
        return (sound + pink * speech.std() / pink.std() / 10 ** (NOISE_DB / 20)).astype(np.float32)

    def guesses(self, table: Table, text: str, voice: str, noisy: bool) -> list[Guess]:
        glossary = glossary_of(table.names())
        return self._kept(
            ("heard", text, voice, noisy, glossary),
            lambda: take_line(self.recogniser, [self.clip(text, voice, noisy)], RATE, glossary),
        )

    def _kept(self, key: object, make: Callable[[], Kept]) -> Kept:
        if self._folder is None:
            return make()
        file = self._folder / sha256(repr(key).encode()).hexdigest()
        if not file.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(make()))
        return pickle.loads(file.read_bytes())


@cache
def encounter_of(scene: str):
    own = HERE.parent / "training" / "encounters" / f"{scene}.yaml"
    return load_encounter(own if own.exists() else scene)


def table_for(case: Case) -> Table:
    """A fresh fight, at the turn of whoever speaks."""
    encounter = encounter_of(case["scene"])
    order = (case["actor"], *(name for name in encounter.start.order if name != case["actor"]))
    return Table.open(encounter.but(start=encounter.start.but(order=order)), 1, monsters="dm")


def fits(case: Case, actions: list[Case]) -> bool:
    """Only the fields of the label are compared. A player's deeds must be their own."""

    def same(label: Case, action: Case) -> bool:
        return all(
            set(value) == set(action.get(key) or ())
            if isinstance(value, list)
            else value == action.get(key)
            for key, value in ({"actor": case["actor"]} | label).items()
        )

    return len(case["expect"]) == len(actions) and all(map(same, case["expect"], actions))


def judge(case: Case, reply: Reply | None) -> str:
    """A deed that the rules refuse counts as it was read."""
    if reply is None:
        return "missed"
    told = reply.model_dump(mode="json")
    if any(action["do"] != "query" for action in told["actions"]):
        return "right" if fits(case, told["actions"]) else "wrong"
    options = told["question"]["options"] if told["question"] else []
    return "asked" if any(fits(case, option["actions"]) for option in options[:4]) else "missed"


def tally(cases: list[Case], say: Callable[[Table, str], Reply | None], show: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for case in cases:
        reply = say(table_for(case), case["text"])
        counts[outcome := judge(case, reply)] += 1
        if show and outcome != "right":
            heard, text = (reply.heard, reply.text[:150]) if reply else ("", "")
            print(f"  {outcome}: {case['text']} | {heard} | {' '.join(text.split())}")
    return counts


def row(name: str, counts: Counter[str]) -> dict[str, float]:
    shares = {outcome: 100 * counts[outcome] / counts.total() for outcome in OUTCOMES}
    print(f"{name:<30}{counts.total():>6}" + "".join(f"{s:>8.1f}%" for s in shares.values()))
    return shares


def accuracy(studio: Studio, cases: list[Case], kinds: list[str], show: bool) -> bool:
    print(f"{'':<30}{'lines':>6}" + "".join(f"{outcome:>9}" for outcome in OUTCOMES))
    rows = {"typed": row("typed", tally(cases, Table.say, show))}
    for kind in kinds:
        both: Counter[str] = Counter()
        for voice in VOICES:

            def say(table: Table, text: str, voice: str = voice, kind: str = kind) -> Reply | None:
                heard = understand(studio.guesses(table, text, voice, kind == "noisy"), table)
                return heard.say_to(table) if heard else None

            counts = tally(cases, say, show)
            row(f"{kind}, {voice}", counts)
            both += counts
        rows[kind] = row(f"{kind}, both voices", both)
    lost, wrong = rows["typed"]["right"] - rows["clean"]["right"], rows["clean"]["wrong"]
    print(f"clean speech loses {lost:.1f} points (target: at most {MOST_POINTS_LOST})")
    print(f"clean speech is wrong {wrong:.1f}% of the time (target: at most {MOST_WRONG}%)")
    return lost <= MOST_POINTS_LOST and wrong <= MOST_WRONG


def as_spoken(sound: Sound, began: float) -> Iterator[Sound]:
    """No sooner than a microphone would give it."""
    given = 0
    while given < len(sound):
        time.sleep(max(0, began + given / RATE + 0.06 - time.perf_counter()))
        due = round((time.perf_counter() - began) * RATE)
        yield sound[given:due]
        given = due


def latency(studio: Studio, cases: list[Case]) -> bool:
    """From the last sound of speech to the reply, with the wait that tells a pause from the end."""
    chosen = cases[:: max(1, len(cases) // TIMED_LINES)]
    load, seconds = os.getloadavg()[0], []
    for number, case in enumerate(chosen):
        voice, table = VOICES[number % 2], table_for(case)
        table.warm_up(wait=True)
        sound, began = studio.clip(case["text"], voice), time.perf_counter()
        ended = began + LEAD_SECONDS + len(studio.speech(case["text"], voice)) / RATE
        glossary = glossary_of(table.names())
        guesses = take_line(studio.recogniser, as_spoken(sound, began), RATE, glossary)
        if heard := understand(guesses, table):
            heard.say_to(table)
        seconds.append(time.perf_counter() - ended)
    print(
        f"end of speech to reply, {len(seconds)} lines: median {median(seconds):.2f} s "
        f"(target: under {MOST_SECONDS} s), 90th percentile {quantiles(seconds, n=10)[-1]:.2f} s; "
        f"{os.cpu_count()} cores, load average {load:.1f} before and {os.getloadavg()[0]:.1f} after"
    )
    return median(seconds) < MOST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=HERE / "speech.jsonl")
    parser.add_argument("--only", choices=("clean", "accuracy", "latency"))
    parser.add_argument("--cache", type=Path, help="keep clips and transcripts in this folder")
    parser.add_argument("--show", action="store_true", help="print each line that is not right")
    flags = parser.parse_args()
    cases = [json.loads(line) for line in flags.cases.read_text("utf-8").splitlines()]
    studio, met = Studio(flags.cache), True
    if flags.only != "latency":
        kinds = ["clean"] if flags.only == "clean" else ["clean", "noisy"]
        met &= accuracy(studio, cases, kinds, flags.show)
    if flags.only in (None, "latency"):
        met &= latency(studio, cases)
    sys.exit(not met)


if __name__ == "__main__":
    main()
