"""What steps say to the question that waits."""

from dataclasses import replace

from rapidfuzz import fuzz, process, utils

from intents.cast import Cast
from intents.dice import AMOUNTS, D20, D20S, dice_of, numbers_in, rolls_for, with_outcomes
from intents.grounding import Grounder
from intents.readings import Dice, Response
from intents.scene import OpenQuestion
from intents.steps import Step
from intents.words import words_of
from rules.model.actions import Told, ToldRoll, Use
from rules.model.base import Names
from rules.model.questions import Choice, RollRequest

ANSWERS = ("pick", "dice", "yes", "no", "always", "never", "roll_for_me", "cancel")
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3}
_MEANS = {"as_die": "the die", "as_total": "the total", "die": "the die", "total": "the total"}
_MILDER = {"always": "yes", "never": "no", "roll_for_me": "roll it"}
_SAME_WORDS = 85  # percent


def asked_in(question: OpenQuestion, cast: Cast) -> str:
    """Which of the notation's questions it is."""
    asked, names = question.of_rules, set(question.names)
    if isinstance(asked, RollRequest):
        return "d20" if asked.d20s else "damage"
    if asked and asked.key == "die_or_total":
        return asked.key
    if "yes" in names:
        return "offer" if asked and asked.power and not question.wants_dice else "yesno"
    if names <= cast.kind_of.keys() or question.about == "target":
        return "target"
    return "power" if names <= cast.powers.keys() else "option" if asked else "reading"


def by_default(question: OpenQuestion) -> Response:
    is_roll = question.kind == "roll"
    return Response(rolls=Told()) if is_roll else Response(tuple(range(question.default)))


def picking(
    picks: tuple[int, ...], question: OpenQuestion, is_vague: bool = False
) -> Response | None:
    """`is_vague`: the words meant fewer options than they fit."""
    if is_vague or len(picks) > question.most:
        return Response(too_many=picks)
    least = question.of_rules.least if isinstance(question.of_rules, Choice) else 1
    return Response(picks) if len(picks) >= least else None


def response_of(
    steps: tuple[Step, ...], question: OpenQuestion, grounder: Grounder
) -> Response | None:
    """None unless the first step is an answer to it. Dice and deeds may follow."""
    step, rest = steps[0], steps[1:]
    dice = [one for one in rest if one.verb == "dice"]
    sequel = tuple(one for one in rest if one.verb != "dice")
    if any(one.verb in ANSWERS or one.verb == "fix" for one in sequel):
        return None
    if step.verb in ("dice", "no") and question.wants_dice and dice:
        step, dice = Step("dice", tuple(p for one in (step, *dice) for p in one.parts)), []
    response = _corrected(step, question, grounder.text) or _answered(step, question, grounder)
    if response is None or (response.cancels and sequel):  # the deed takes the line's place
        return None
    dice += [step] if step.verb == "use" else []
    return replace(response, dice=dice_of(dice) or response.dice, sequel=sequel)


def _answered(step: Step, question: OpenQuestion, grounder: Grounder) -> Response | None:
    asked = question.of_rules
    is_a_no = step.verb == "no" and question.about and "no" not in question.names
    if step.verb == "cancel" or is_a_no:
        return Response()
    if step.verb == "pick" and "any" in step.flags:
        return by_default(question)
    if isinstance(asked, RollRequest):
        return _rolled(step, _with_further_attacks(asked, step, grounder), grounder.text)
    if asked and question.wants_dice and step.verb in ("dice", "amend", "fix"):
        return _rolled_anew(step, asked, question)
    is_a_part = step.verb == "fix" and {key for key, _ in step.parts} in ({"who"}, {"power"})
    names_it = step.verb in ("use", "fix", "pick") and asked and step.all("power") == [asked.power]
    if step.verb == "order" and asked and step.all("power") == [asked.power]:
        step = Step(next((flag for flag in step.flags if flag in question.names), step.verb))
    elif names_it and "yes" in question.names:
        step = Step("yes")  # "I cast Shield", when Shield is offered
    elif is_a_part and question.kind != "reading":
        step = replace(step, verb="pick")
    picks = _picked(step, question, grounder)
    if picks == () and not picking(picks, question):  # "none of those"
        return Response() if step.verb == "pick" else None
    return None if picks is None else picking(picks, question, _is_vague(step, picks))


def _is_vague(step: Step, picks: tuple[int, ...]) -> bool:
    who = step.picks("who")
    are_single = all(
        one.quantity not in ("*", "those") and "n" not in dict(one.filters) for one in who
    )
    return are_single and 0 < len(who) < len(picks)


def _numbers(step: Step) -> list[int]:
    return [number for key in (*D20S, *AMOUNTS, "amount") for number in step.numbers(key)]


def _corrected(step: Step, question: OpenQuestion, text: str) -> Response | None:
    """ "That 9 was a 19", while nothing has been told of what the 9 did."""
    said = {one.value for one in numbers_in(words_of(text))}
    right = set(_numbers(step)) - question.correctable
    wrong = said & question.correctable
    is_only_numbers = len(_numbers(step)) == len(step.parts)
    is_about_it = step.verb in ("amend", "fix") or (step.verb == "dice" and question.kind != "roll")
    is_one_for_one = len(right) == len(wrong) == 1 and len(said) == 2
    if is_about_it and is_only_numbers and is_one_for_one:
        return Response(correction=(wrong.pop(), right.pop()))
    return None


def _with_further_attacks(request: RollRequest, step: Step, grounder: Grounder) -> RollRequest:
    """A bare number for each target is a d20 for each, though they are asked for one by one."""
    line = next(iter(grounder.scene.earlier), ())
    uses = [one for one in line if isinstance(one, Use) and one.actor == request.actor]
    targets = uses[-1].targets if uses else ()
    is_first = request.d20s == 1 and request.targets == targets[:1]
    is_one_each = len(step.numbers("roll")) == len(step.parts) == len(targets)
    return request.but(d20s=len(targets)) if is_first and is_one_each else request


def _rolled(step: Step, request: RollRequest, text: str) -> Response | None:
    if step.verb == "roll_for_me":
        return Response(rolls=Told())
    if step.verb != "dice" or not (dice := dice_of([step])):
        return None
    is_for_all = any(word.text in ("all", "both") for word in words_of(text))
    rolls = rolls_for(request, with_outcomes(dice, step, request.d20s, is_for_all))
    if rolls and all((one.number or 0) <= D20 for one in rolls.d20s):  # as the rules take them
        d20s = (
            one.but(means="die") if one.means == "unsure" and one.number else one
            for one in rolls.d20s
        )
        rolls = rolls.but(d20s=tuple(d20s))
    faces = Dice(faces=dice.faces) if dice.faces and request.d20s else None
    return Response(rolls=rolls, dice=faces) if rolls else None


def _rolled_anew(step: Step, asked: Choice, question: OpenQuestion) -> Response | None:
    """The rules doubt a number, and are given another, or told what it was."""
    names, numbers = question.names, _numbers(step)
    if asked.key == "die_or_total":
        if asked.number is not None and len(numbers) == 1 and numbers != [asked.number]:
            return Response(correction=(asked.number, numbers[0]))
        meant = next((_MEANS[key] for key, _ in step.parts if key in _MEANS), None)
        return Response((names.index(meant),)) if meant in names else None
    dice = dice_of(
        [Step("dice", tuple(("roll" if k == "amount" else k, v) for k, v in step.parts))]
    )
    if "as_die" in step.flags and not numbers:
        dice = Dice(Told(d20s=(ToldRoll(number=asked.number, means="die"),)))
    return Response((names.index("no"),), dice=dice) if dice and "no" in names else None


def _picked(step: Step, question: OpenQuestion, grounder: Grounder) -> tuple[int, ...] | None:
    names, everything = question.names, tuple(range(len(question.names)))
    for word in (step.verb, _MILDER.get(step.verb)):
        if word in names:
            return (names.index(word),)
    if step.verb == "yes" and (question.kind == "reading" or len(names) == 1):
        return (0,)
    if step.verb == "no" or (step.verb == "pick" and "none" in step.flags):
        return ()
    if step.verb != "pick":
        return None
    for flag in step.flags:
        found = {"all": everything, "final": everything[-1:]}.get(flag, (_PLACES.get(flag, -1),))
        return found if set(found) <= set(everything) else None
    if numbers := step.numbers("amount"):
        # A number that is no option's may be a creature's.
        own = {name.rpartition(" ")[2]: at for at, name in enumerate(names)}
        places = [n - 1 if 0 < n <= len(names) else own.get(str(n), -1) for n in numbers]
        return tuple(dict.fromkeys(places)) if min(places) >= 0 else None
    ties, is_guess = grounder.picker(grounder.speaker, ()).everyone(step.picks("who"))
    wanted = [*sum(ties, ()), *map(str, step.all("power"))] if not is_guess else []
    bands = grounder.scene.fight.setting.bands
    for band in step.numbers("place"):
        wanted += [f"band {band}", *(one.name for one in bands[band - 1 : band] if one.name)]
    for words in step.all("text"):
        nearest = (_nearest(str(words), texts) for texts in (names, question.notes))
        wanted += [names[at] for at in nearest if at is not None][:1]
    found = tuple(at for at in everything if any(_holds(names[at], one) for one in wanted))
    # Of a list of names, none is dropped for not being on offer.
    named = [one.base for one in step.picks("who") if not one.quantity and one.base != "me"]
    is_partial = question.of_rules and named[1:] and not {*named} <= {*names}
    return None if is_partial else found or None


def _nearest(words: str, texts: Names) -> int | None:
    best = process.extractOne(
        words, texts, scorer=fuzz.partial_ratio, processor=utils.default_process
    )
    return best[2] if best and best[1] >= _SAME_WORDS else None


def _holds(option: str, name: str) -> bool:
    """An option may be a whole reading: "Cleave on Orc 1", but not "Cleave on Orc 12"."""
    return f" {utils.default_process(name)} " in f" {utils.default_process(option)} "
