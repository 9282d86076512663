"""What steps say to the question that waits."""

from rapidfuzz import fuzz, process, utils

from intents.readings import Response
from intents.scene import OpenQuestion
from intents.trained.cast import Cast
from intents.trained.fields import told_of
from intents.trained.grounding import Grounder
from intents.trained.steps import Step
from rules.model.actions import Told
from rules.model.questions import RollRequest

ANSWERS = ("pick", "dice", "yes", "no", "always", "never", "roll_for_me", "cancel")
_PLACES = {"first": 0, "any": 0, "second": 1, "third": 2, "fourth": 3}
_SAME_WORDS = 85  # percent


def asked_in(question: OpenQuestion, cast: Cast) -> str:
    """Which of the notation's questions it is."""
    asked, names = question.of_rules, set(question.names)
    if isinstance(asked, RollRequest):
        return "d20" if asked.d20s else "damage"
    if asked and asked.key == "die_or_total":
        return asked.key
    if "yes" in names:
        return "offer" if asked and asked.power else "yesno"
    if names <= cast.kind_of.keys() or question.target_words:
        return "target"
    return "power" if names <= cast.powers.keys() else "option" if asked else "reading"


def response_of(
    steps: tuple[Step, ...], question: OpenQuestion, grounder: Grounder
) -> Response | None:
    """None unless the steps are an answer to it, with at most its dice."""
    step, *rest = steps
    if [one.verb for one in rest] not in ([], ["dice"]):
        return None
    if step.verb == "cancel" or (step.verb == "no" and question.kind == "reading"):
        return None if rest else Response()
    if isinstance(question.of_rules, RollRequest):
        return None if rest else _rolled(step, question.of_rules)
    picks = _picked(step, question, grounder)
    if picks is None:
        return None
    if len(picks) > question.most:
        return Response(too_many=picks)
    return Response(picks, dice_to_follow=_spelled(rest[0]) if rest else "")


def _rolled(step: Step, request: RollRequest) -> Response | None:
    if step.verb == "roll_for_me":
        return Response(rolls=Told())
    if step.verb != "dice" or step.all("dmgdie") or not (fields := told_of(step)):
        return None
    told = Told.model_validate(fields)
    if request.d20s:
        return Response(rolls=told)
    numbers = told.amounts or tuple(one.number for one in told.d20s if one.number is not None)
    return Response(rolls=Told(amounts=numbers)) if numbers else None


def _spelled(step: Step) -> str:
    forms = {"die": "nat {}", "total": "{} total", "roll": "{}", "dmg": "{} damage"}
    return ", ".join(forms[key].format(value) for key, value in step.parts if key in forms)


def _picked(step: Step, question: OpenQuestion, grounder: Grounder) -> tuple[int, ...] | None:
    names, everything = question.names, tuple(range(len(question.names)))
    said = {"as_die": "the die", "as_total": "the total"}.get(next(iter(step.flags), ""), step.verb)
    if said in names:
        return (names.index(said),)
    if step.verb == "yes" and question.kind == "reading":
        return (0,)
    if step.verb != "pick":
        return None
    for flag in step.flags:
        found = {"all": everything, "final": everything[-1:]}.get(flag, (_PLACES.get(flag, -1),))
        return found if set(found) <= set(everything) else None
    if numbers := step.numbers("amount"):
        return tuple(n - 1 for n in numbers) if all(0 < n <= len(names) for n in numbers) else None
    ties, is_guess = grounder.picker(grounder.speaker, ()).everyone(step.picks("who"))
    wanted = [*sum(ties, ()), *map(str, step.all("power"))] if not is_guess else []
    for words in step.all("text"):
        best = process.extractOne(
            str(words), names, scorer=fuzz.partial_ratio, processor=utils.default_process
        )
        wanted += [best[0]] if best and best[1] >= _SAME_WORDS else []
    found = tuple(at for at in everything if any(_holds(names[at], one) for one in wanted))
    return found or None


def _holds(option: str, name: str) -> bool:
    """An option may be a whole reading: "Cleave on Orc 1", but not "Cleave on Orc 12"."""
    return f" {name} " in f" {option} "
