"""Scores `mapless new` on the `# prep` lines of a file in the training notation.

Run: uv run python -m benchmarks.language.preparing [--show] FILE ...

Each line meets the draft that the labels before it have made, with no library.
right: the builder does with the line what it does with the label, or leaves talk alone.
checked: as well read, but the label too gets a question, as for a creature that is not known.
asked: it asks, and the label's meaning is among the options. Or it asks about talk.
missed: it changes nothing otherwise. wrong: it changes the draft in any other way.
A label that the builder refuses (its file or creature is not there) must be read step for step.
"""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.builder.bestiary import open_bestiary
from assistant.builder.builder import Builder
from assistant.builder.summary import changes
from assistant.builder.verbs import can_apply
from assistant.content.nouns import stems
from intents.preparing import Steps
from training.notation import Line, read_lines

OUTCOMES = ("right", "checked", "asked", "missed", "wrong")


def gist(steps: Steps) -> list[object]:
    return [
        (step.verb, {(key, stems(it) if isinstance(it, str) else it) for key, it in step.parts})
        for step in steps
    ]


def standing(builder: Builder, before: Builder) -> tuple[object, ...]:
    """What a line has changed, and what each answer to its question would."""
    question = builder.question
    options = question.options.values() if question else ()
    offers = [before.preview(question.line, steps) for steps in options]
    return changes(before.draft, builder.draft), question and question.text, offers


def outcome(before: Builder, line: Line) -> tuple[str, list[str]]:
    heard = copy(before)
    said = [one.text for one in heard.say(line.text)]
    echo, question, offers = got = standing(heard, before)
    if not any(map(can_apply, line.readings)):
        is_undo = [step.verb for step in line.readings[0]] == ["undo"]
        is_undone = any(text.startswith(("Took back", "There is nothing to undo")) for text in said)
        if is_undo or is_undone:
            return "right" if is_undo == is_undone else "wrong" if echo else "missed", said
        return "wrong" if echo else "asked" if question else "right", said
    for label in line.readings:
        meant = copy(before)
        is_refused = any(one.style == "refusal" for one in meant.do(line.text, label))
        is_idle = not (meant.question or changes(before.draft, meant.draft))
        is_as_read = gist(heard.last.steps) == gist(label) or said == [before.worth()]
        if got == standing(meant, before) and (is_as_read or not (is_refused or is_idle)):
            return "checked" if question else "right", said
    if question and any(before.preview(line.text, label) in offers for label in line.readings):
        return "asked", said
    return "wrong" if echo else "missed", said


def trials(file: Path, folder: Path) -> Iterator[tuple[Line, str, list[str]]]:
    bestiary = open_bestiary()
    for line in read_lines(file.read_text("utf-8").splitlines()):
        if not isinstance(line, Line) or line.scene != "prep":
            continue
        if line.before is None:
            builder = Builder(folder / "fight.yaml", bestiary)
        yield line, *outcome(builder, line)
        if can_apply(steps := line.readings[0]):
            builder.do(line.text, steps, is_settled=True)
        elif steps and steps[0].verb == "undo":
            builder.say("undo")
        while builder.question:
            builder.say("yes")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["MAPLESS_HOME"] = home
        print("| batch | lines |", *(f"{name} |" for name in OUTCOMES))
        for file in (Path(name) for name in sys.argv[1:] if name != "--show"):
            counts: Counter[str] = Counter()
            for line, result, said in trials(file, Path(home)):
                counts[result] += 1
                if "--show" in sys.argv and result not in OUTCOMES[:2]:
                    print(f"{result}: {line.text}", *said, sep="\n    ")
            shares = (f"{100 * counts[name] / counts.total():.1f}% |" for name in OUTCOMES)
            print(f"| `{file.stem}` | {counts.total()} |", *shares)
