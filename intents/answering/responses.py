"""What a line says to a waiting question, with or without chatter around it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from intents.answering.options import OneOf, fitting_options
from intents.answering.roll_answers import corrected_roll, read_told, read_told_by_target
from intents.answering.stock_answers import Stretch, is_mundane, mentions, stock_answers, stretches
from intents.answering.stray_dice import dice_in
from intents.readings import Interpretation, Response
from intents.scene import OpenQuestion, Scene
from rules.model.actions import Told
from rules.model.questions import Choice, RollRequest
from rules.play import YES_OR_NO

ANY_ROLL = RollRequest(key="roll_attack", d20s=1)
DOUBTED_ROLLS = ("impossible_roll", "impossible_amount")
LONGEST_ANSWER = 300  # characters; a longer line is a speech


@dataclass(frozen=True)
class _Context:
    scene: Scene
    read: Callable[[str], Interpretation]


def read_answer(
    line: str, menu: OpenQuestion, scene: Scene, read: Callable[[str], Interpretation]
) -> Response | None:
    """None if the line is no answer. `read` takes words as a declaration."""
    if len(line) > LONGEST_ANSWER:
        return None
    if not line:
        return _by_default(menu)
    correction = corrected_roll(line)
    if correction and correction[0] in menu.correctable:
        return Response(correction=correction)
    context = _Context(scene, read)
    ways = (_plain, _amid_talk, _too_many_fit, _retargeted)
    return next(filter(None, (way(context, line, menu) for way in ways)), None)


def _picked(
    context: _Context, line: str, names: Sequence[str], most: int, notes: Sequence[str] = ()
) -> tuple[int, ...] | None:
    picks = fitting_options(line, names, notes or [""] * len(names), context.scene)
    return None if picks is None or isinstance(picks, OneOf) or len(picks) > most else tuple(picks)


def _too_many_fit(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    notes = menu.notes or [""] * len(menu.names)
    picks = fitting_options(line, menu.names, notes, context.scene) or ()
    if len(picks) < 2 or (menu.kind == "reading" and context.read(line).verdict == "act"):
        return None  # "Hammer on gnoll 2" is said in full, though several readings hold it
    return Response(too_many=tuple(sorted(picks)))


def _retargeted(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    """Naming a creature that was not offered says the waiting line anew, with that target."""
    if not (menu.doubted_line and menu.target_words):
        return None
    parts = stretches(line)
    lead, words = (line[: parts[-1].start], line[parts[-1].start :]) if parts else ("", "")
    if lead and not (stock_answers(lead, "CANCEL") or stock_answers(lead) == ["no"]):
        return None
    marks = context.read(words).highlights
    if len(marks) != 1 or marks[0].kind != "creature" or words[marks[0].end :].strip(" .!"):
        return None
    if words[: marks[0].start].casefold().strip() not in ("", "a", "an", "the"):
        return None
    return Response(restated=menu.doubted_line.replace(menu.target_words, words, 1))


def _by_default(menu: OpenQuestion) -> Response:
    is_roll = menu.kind == "roll"
    return Response(rolls=Told()) if is_roll else Response(tuple(range(menu.default)))


def _plain(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    """The whole line is the answer."""
    asked = menu.of_rules
    if isinstance(asked, RollRequest):
        rolls = read_told(line, asked) or read_told_by_target(line, asked, context.scene)
        response = _with_faces(context, line, rolls) if rolls else None
    else:
        response = _choice(context, line, menu) or _agreement(context, line, menu)
    if response is None and "any" in stock_answers(line, "ANSWER"):
        return _by_default(menu)
    return response or (Response() if stock_answers(line, "CANCEL") else None)


def _choice(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    asked = menu.of_rules
    picks = _picked(context, line, menu.names, menu.most, menu.notes)
    if picks is not None and len(picks) >= (asked.least if isinstance(asked, Choice) else 1):
        return Response(picks)
    if asked and asked.key in DOUBTED_ROLLS:  # a new roll, or the old one explained, is a no
        no = (menu.names.index("no"),)
        if read_told(line, ANY_ROLL) not in (None, Told()):
            return Response(no, dice_to_follow=line)
        if mentions(line, "NO_BONUS_YET") and not any(map(str.isdigit, line)):
            return Response(no, dice_to_follow=f"nat {asked.number}")
    return _choice_with_dice(context, line, menu)


def _choice_with_dice(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    choice, _, dice = line.partition(",")
    if "yes" in menu.names and (number := re.search(r" \d", choice)):
        choice, dice = line[: number.start()], line[number.start() :]
    told = read_told(dice, ANY_ROLL) if dice.strip() else None
    # Bare numbers may be more picks, or a creature's: "kobolds 2, 3".
    if told in (None, Told()) or (dice.strip().isdigit() and choice.strip()[-1:].isdigit()):
        return None
    picks = _picked(context, choice, menu.names, menu.most, menu.notes)
    return Response(picks, dice_to_follow=dice.strip()) if picks else None


def _agreement(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    """A yes takes the first reading, and a no drops them all."""
    if menu.doubted_line is None or any(map(str.isdigit, line)):
        return None
    agreed = _picked(context, line, YES_OR_NO, 1)
    if agreed == (0,) and menu.kind == "reading":
        return Response(agreed)
    return Response() if agreed == (1,) else None


def _amid_talk(context: _Context, line: str, menu: OpenQuestion) -> Response | None:
    """One stretch of the line answers, and the rest is a remark, or else the next line."""
    if "?" in line:
        return None
    if isinstance(asked := menu.of_rules, RollRequest):
        return _roll_amid_talk(context, line, asked)
    if "always" in menu.names and mentions(line, "RESERVE"):
        return None if mentions(line, "DENIAL") else Response((menu.names.index("no"),))
    parts = [one for one in stretches(line) if not stock_answers(one.words, "OPENER")]
    found = {
        part: response
        for part in parts
        if (response := _plain(context, part.words, menu)) and not response.dice_to_follow
    }
    firm = [part for part in found if "any" not in stock_answers(part.words, "ANSWER")]
    if not (answering := firm or list(found)):
        return None
    part = answering[-1] if answering[-1].link == "correction" else answering[0]
    is_disputed = part.link != "correction" and any(found[one] != found[part] for one in answering)
    if is_disputed or (part.link == "sequel" and part is not parts[0]):
        return None
    rest = [one for one in parts if one not in found]
    return _with_rest(context, line, part, found[part], rest) if rest else found[part]


def _with_rest(
    context: _Context, line: str, part: Stretch, response: Response, rest: list[Stretch]
) -> Response | None:
    """None if the rest of the line may change what the answer means."""
    follows, link = rest[0].start > part.start, rest[0].link
    words = line[rest[0].start :] if follows else ", ".join(one.words for one in rest)
    said = set(stock_answers(part.words, "ANSWER"))
    is_yes_or_no = bool(said & set(YES_OR_NO))
    if mentions(line if is_yes_or_no else line[part.start :], "UNDECIDED"):
        return None
    if is_yes_or_no and is_mundane(words):
        return None  # "yeah, get me a beer"
    heard = context.read(words)
    if "any" in said and heard.highlights:
        return None  # "Osk, your call"
    if response.cancels:  # anything more than talk takes the waiting line's place by itself
        return response if heard.verdict == "chat" and not heard.highlights else None
    is_no = "no" in said
    if link == "remark" or _is_a_remark(heard, words, link, is_no):
        return response
    verbs = {action.do for action in heard.readings[0].actions} if heard.readings else set()
    is_next = link == "sequel" or verbs == {"end_turn"} or (is_no and "query" not in verbs)
    is_a_list = words[0].isdigit()  # "3 and 4 stab Osk"
    return (
        replace(response, sequel=words) if follows and verbs and is_next and not is_a_list else None
    )


def _is_a_remark(heard: Interpretation, words: str, link: str, is_no: bool) -> bool:
    """It names nothing that could change the answer: "3, but it's a blast"."""
    if link == "reason":
        return True
    if any(map(str.isdigit, words)):
        return False
    if link == "proviso":
        return not heard.highlights
    if heard.verdict == "chat":
        return link != "sequel" or not heard.highlights
    return not (heard.verdict == "act" or heard.highlights or link == "sequel" or is_no)


def _roll_amid_talk(context: _Context, line: str, request: RollRequest) -> Response | None:
    for part in reversed(stretches(line)[1:]):
        if "roll" in stock_answers(line[part.start :], "ANSWER"):
            return Response(rolls=Told())
        dice, sequel = line[: part.start], line[part.start :]
        rolls = read_told(dice, request)
        heard = context.read(sequel) if rolls else None
        first = heard.readings[0].actions[0] if heard and heard.verdict == "act" else None
        if first and (part.link == "sequel" or first.do == "end_turn"):
            return Response(rolls=rolls, sequel=sequel)
    rolls = read_told(line, request, amid_talk=True)
    if rolls is None:
        return None
    heard = context.read(line)
    is_talk = heard.verdict != "act" and not heard.highlights
    return _with_faces(context, line, rolls) if is_talk else None


def _with_faces(context: _Context, line: str, rolls: Told) -> Response:
    """Damage dice that come with an attack roll wait until it is known what to add to them."""
    faces = dice_in(line, context.scene, None).faces if rolls.d20s else ()
    dice = f"{' and '.join(map(str, faces))} on the dice" if faces else ""
    return Response(rolls=rolls, dice_to_follow=dice)
