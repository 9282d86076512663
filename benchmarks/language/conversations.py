"""Scores the reader on conversations in the training notation. README.md gives the outcomes.

Run: uv run python -m benchmarks.language.conversations [FILE ...]   (default: the fresh batches)
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from assistant.content.loading import parse_encounter
from assistant.dialogue import opening
from assistant.dialogue.transaction import Settings
from intents.grounding import Grounder, said_of
from intents.lines import read_answer, read_line
from intents.model import shipped
from intents.outcomes import Outcome, without_approach
from intents.reader import cast_of, context_of, outcome_of
from intents.readings import Interpretation, Response
from intents.scene import Latest, OpenQuestion, Scene
from rules.model.actions import Action, Actions, Use
from rules.model.fight import Fight
from rules.model.questions import Choice, RollRequest
from rules.referee import Referee
from training.notation import Asked, Line, read_lines
from training.scenes import encounter_of

FRESH = Path(__file__).with_name("fresh")
MENU = 4
COMPARED = {
    "do", "actor", "power", "targets", "to", "from", "band", "how", "amount", "condition", "types",
    "skill", "spot", "topic", "until", "stat", "outcome", "augment", "count", "dice", "told",
}  # fmt: skip


@dataclass(frozen=True)
class Trial:
    """A line, met as it would be if every line before it had been read rightly."""

    line: Line
    scene: Scene
    focus: str | None
    labels: list[Outcome]

    @property
    def kind(self) -> str:
        """`unplayable` is a label that the scene makes no sense of, or that no action carries."""
        first = self.labels[0]
        if first.kind == "talk" or (first.steps and first.steps[0].verb == "unclear"):
            return first.kind
        is_playable = first.response or (first.meanings and not first.meanings[0].is_unsure)
        return "declaration" if is_playable else "unplayable"


@cache
def fight_of(scene: str) -> Fight:
    encounter = encounter_of(scene)
    creatures = [{k: v for k, v in one.items() if k != "owner"} for one in encounter["creatures"]]
    text = json.dumps(encounter | {"creatures": creatures})
    return opening.begin(parse_encounter(text, Path(scene)), Settings(seed=1)).fight


def question_of(asked: Asked) -> OpenQuestion:
    if asked.kind in ("d20", "damage"):
        d20s = int(asked.kind == "d20")
        request = RollRequest(key="roll_attack", d20s=d20s, amounts=1 - d20s)
        return OpenQuestion("roll", of_rules=request)
    if asked.kind == "reading":
        return OpenQuestion("reading", tuple(f"reading {n}" for n in "abcd"), about="reading")
    names = {
        "offer": ("yes", "no", "always", "never"),
        "yesno": ("yes", "no"),
        "die_or_total": ("the die", "the total"),
    }.get(asked.kind, asked.options)
    power = asked.options[0] if asked.kind == "offer" and asked.options else None
    return OpenQuestion(
        "choice", names, of_rules=Choice(key=asked.kind, options=names, power=power)
    )


def trials(file: Path) -> Iterator[Trial]:
    earlier: tuple[Actions, ...] = ()
    for line in read_lines(file.read_text("utf-8").splitlines()):
        if not isinstance(line, Line) or line.scene == "prep":
            continue
        if line.before is None:
            fight, earlier = fight_of(line.scene).copy(), ()
        scene = Scene(fight.copy(), Referee(fight), earlier=earlier[:3])
        if line.asked:
            question = question_of(line.asked)
            scene = replace(scene, question=question, waiting=earlier[0] if earlier else ())
        elif earlier:
            latest = Latest(earlier[0], scene)
            scene = replace(scene, latest=lambda latest=latest: latest)
        named = (name for actions in earlier for name in said_of(actions).creatures[::-1])
        focus = next((name for name in named if name != line.actor), line.focus)
        cast = cast_of(scene, shipped())
        context = context_of(scene, cast, line.actor, focus)
        grounder = Grounder(line.text, scene, cast, context, line.actor)
        labels = [outcome_of(steps, grounder) for steps in line.readings]
        yield Trial(line, scene, focus, labels)
        if labels[0].meanings:
            actions = tuple(one for one in labels[0].meanings[0].actions if one.do != "undo")
            earlier = (actions, *earlier)
            _remember_blows(fight, actions)


def _remember_blows(fight: Fight, actions: Actions) -> None:
    statuses = fight.statuses
    for blow in (one for one in actions if isinstance(one, Use) and one.targets):
        last = {"last_power": blow.power, "last_targets": blow.targets}
        statuses[blow.actor] = statuses[blow.actor].but(**last)
        statuses |= {name: statuses[name].but(last_attacker=blow.actor) for name in blow.targets}


def heard_of(trial: Trial) -> Interpretation | Response:
    line, scene = trial.line, trial.scene
    answer = scene.question and read_answer(
        line.text, scene.question, scene, line.actor, trial.focus
    )
    return answer or read_line(line.text, scene, line.actor, trial.focus)


def outcome(trial: Trial, heard: Interpretation | Response) -> str:
    if isinstance(heard, Response):
        is_right = any(_essence(one.response) == _essence(heard) for one in trial.labels)
        return "right" if is_right else "asked" if heard.too_many else "wrong"
    wanted = [meaning.actions for label in trial.labels for meaning in label.meanings]
    fits = [
        any(_is_read_as(label, reading.actions, trial.line.actor) for label in wanted)
        for reading in heard.readings
    ]
    if heard.verdict == "act":
        only_asks = all(one.do == "query" for one in heard.readings[0].actions)
        is_harmless = only_asks and trial.kind == "talk"
        return "right" if fits[0] or is_harmless else "missed" if only_asks else "wrong"
    if trial.kind == "talk":
        return "asked" if heard.verdict == "ask" else "right"
    if trial.kind == "unclear":
        return "missed" if heard.verdict == "chat" else "right"
    if heard.verdict == "ask" and any(fits[:MENU]):
        return "right" if wanted[1:] and fits[0] else "asked"
    return "missed"


def _essence(response: Response | None) -> object:
    if response is None or response.rolls is None:
        return response and (response.picks, response.too_many, response.cancels)
    return _numbers(response.rolls.model_dump())


def _numbers(told: dict) -> list[int]:
    return sorted([*filter(None, (one["number"] for one in told["d20s"])), *told["amounts"]])


def _is_read_as(label: Actions, read: Actions, actor: str | None) -> bool:
    """Only what the label sets counts."""
    read = tuple(one.but(actor=one.actor or actor) for one in read)
    label, read = without_approach(label), without_approach(read)
    return len(label) == len(read) and all(map(_holds, label, read))


def _holds(label: Action, read: Action) -> bool:
    if label.do != read.do or label.do == "query":
        return label.do == read.do and label.topic == read.topic
    wanted, got = label.model_dump(), read.model_dump()
    for key in COMPARED & label.model_dump(exclude_defaults=True).keys():
        if key == "told":
            is_same = _numbers(wanted[key]) == (_numbers(got[key]) if got[key] else [])
        elif isinstance(wanted[key], tuple):
            is_same = set(wanted[key]) == set(got[key])
        else:
            is_same = wanted[key] == got[key] or (key == "actor" and not hasattr(label, "told"))
        if not is_same:
            return False
    return True


def figures(results: list[tuple[str, str]]) -> list[float]:
    """Right, right or asked, talk left alone and wrong, in percent, from each kind and outcome."""
    counts = Counter(results)

    def share(kind: str, *outcomes: str) -> float:
        whole = sum(count for (its, _), count in counts.items() if its == kind)
        return 100 * sum(counts[kind, one] for one in outcomes) / max(whole, 1)

    wrong = 100 * sum(one == "wrong" for _, one in results) / len(results)
    right, asked = share("declaration", "right"), share("declaration", "asked")
    return [right, right + asked, share("talk", "right"), wrong]


def measure(file: Path) -> tuple[int, list[float]]:
    playable = [trial for trial in trials(file) if trial.kind != "unplayable"]
    return len(playable), figures([(one.kind, outcome(one, heard_of(one))) for one in playable])


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:] or sorted(FRESH.glob("*.txt"))):
        count, shares = measure(file)
        print(f"| `{file.stem}` | {count} |", *(f"{share:.1f}% |" for share in shares))
