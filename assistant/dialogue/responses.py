"""What a line says to the waiting question, with or without chatter around it."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.dialogue import listening
from assistant.dialogue.exchange import Exchange
from assistant.dialogue.retelling import told_numbers
from assistant.presentation.display.questions import Menu
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedReading
from assistant.wording import listed, phrase
from intents.readings import Interpretation
from rules.model.actions import Told
from rules.model.questions import Choice, Question, RollRequest
from rules.play import YES_OR_NO

if TYPE_CHECKING:
    from intents.answering.stock_answers import Stretch

ANY_ROLL = RollRequest(key="roll_attack", d20s=1)
DOUBTED_ROLLS = ("impossible_roll", "impossible_amount")
LONGEST_ANSWER = 300  # characters; a longer line is a speech


@dataclass(frozen=True)
class Response:
    """Options by position, real dice, a roll put right, or none of these to cancel."""

    picks: tuple[int, ...] | None = None
    rolls: Told | None = None
    correction: tuple[int, int] | None = None  # the wrong number, and the right one
    dice_to_follow: str = ""  # "yes, 24 vs AC": for the roll that the choice leads to
    sequel: str = ""  # "2, then I shift back": a line of its own

    @property
    def cancels(self) -> bool:
        return self.picks is None and self.rolls is None and self.correction is None


def response_to(exchange: Exchange, line: str) -> Response | None:
    """None if nothing is waiting, or the line is no answer to it."""
    menu = exchange.menu()
    if not menu or len(line) > LONGEST_ANSWER:
        return None
    if not line:
        return _by_default(menu)
    correction = listening.corrected_roll(line)
    if correction and correction[0] in told_numbers(exchange.talk.pending):
        return Response(correction=correction)
    return _plain(exchange, line, menu) or _amid_talk(exchange, line, menu)


def _asked(exchange: Exchange) -> Question | None:
    pending = exchange.talk.pending
    return pending.question if isinstance(pending, AskedByRules | AskedInAmendment) else None


def _by_default(menu: Menu) -> Response:
    is_roll = menu.question.kind == "roll"
    return Response(rolls=Told()) if is_roll else Response(tuple(range(menu.question.default)))


def _plain(exchange: Exchange, line: str, menu: Menu) -> Response | None:
    """The whole line is the answer."""
    asked = _asked(exchange)
    if isinstance(asked, RollRequest):
        rolls = listening.rolled(line, asked) or listening.rolled_by_target(exchange, line, asked)
        response = _with_faces(exchange, line, rolls) if rolls else None
    else:
        response = _choice(exchange, line, menu) or _agreement(exchange, line, menu)
    if response is None and "any" in listening.says(line, "ANSWER"):
        return _by_default(menu)
    return response or (Response() if listening.says(line, "CANCEL") else None)


def _choice(exchange: Exchange, line: str, menu: Menu) -> Response | None:
    asked = _asked(exchange)
    picks = listening.picked(exchange, line, menu.names, menu.question.most, menu.notes)
    if picks is not None and len(picks) >= (asked.least if isinstance(asked, Choice) else 1):
        return Response(picks)
    if asked and asked.key in DOUBTED_ROLLS:  # a new roll, or the old one explained, is a no
        no = (menu.names.index("no"),)
        if listening.rolled(line, ANY_ROLL) not in (None, Told()):
            return Response(no, dice_to_follow=line)
        if listening.mentions(line, "NO_BONUS_YET") and not any(map(str.isdigit, line)):
            return Response(no, dice_to_follow=f"nat {asked.number}")
    return _choice_with_dice(exchange, line, menu)


def _choice_with_dice(exchange: Exchange, line: str, menu: Menu) -> Response | None:
    choice, _, dice = line.partition(",")
    if "yes" in menu.names and (number := re.search(r" \d", choice)):
        choice, dice = line[: number.start()], line[number.start() :]
    told = listening.rolled(dice, ANY_ROLL) if dice.strip() else None
    # Bare numbers may be more picks, or a creature's: "kobolds 2, 3".
    if told in (None, Told()) or (dice.strip().isdigit() and choice.strip()[-1:].isdigit()):
        return None
    picks = listening.picked(exchange, choice, menu.names, menu.question.most, menu.notes)
    return Response(picks, dice_to_follow=dice.strip()) if picks else None


def _agreement(exchange: Exchange, line: str, menu: Menu) -> Response | None:
    """A yes takes the first reading, and a no drops them all."""
    if not isinstance(exchange.talk.pending, AskedReading) or any(map(str.isdigit, line)):
        return None
    agreed = listening.picked(exchange, line, YES_OR_NO, 1)
    if agreed == (0,) and menu.question.kind == "reading":
        return Response(agreed)
    return Response() if agreed == (1,) else None


def _amid_talk(exchange: Exchange, line: str, menu: Menu) -> Response | None:
    """One stretch of the line answers, and the rest is a remark, or else the next line."""
    if "?" in line:
        return None
    if isinstance(asked := _asked(exchange), RollRequest):
        return _roll_amid_talk(exchange, line, asked)
    if "always" in menu.names and listening.mentions(line, "RESERVE"):
        return None if listening.mentions(line, "DENIAL") else Response((menu.names.index("no"),))
    parts = [one for one in listening.stretches(line) if not listening.says(one.words, "OPENER")]
    found = {
        part: response
        for part in parts
        if (response := _plain(exchange, part.words, menu)) and not response.dice_to_follow
    }
    firm = [part for part in found if "any" not in listening.says(part.words, "ANSWER")]
    if not (answering := firm or list(found)):
        return None
    part = answering[-1] if answering[-1].link == "correction" else answering[0]
    is_disputed = part.link != "correction" and any(found[one] != found[part] for one in answering)
    if is_disputed or (part.link == "sequel" and part is not parts[0]):
        return None
    rest = [one for one in parts if one not in found]
    return _with_rest(exchange, line, part, found[part], rest) if rest else found[part]


def _with_rest(
    exchange: Exchange, line: str, part: "Stretch", response: Response, rest: list["Stretch"]
) -> Response | None:
    """None if the rest of the line may change what the answer means."""
    follows, link = rest[0].start > part.start, rest[0].link
    words = line[rest[0].start :] if follows else ", ".join(one.words for one in rest)
    said = set(listening.says(part.words, "ANSWER"))
    is_yes_or_no = bool(said & set(YES_OR_NO))
    if listening.mentions(line if is_yes_or_no else line[part.start :], "UNDECIDED"):
        return None
    if is_yes_or_no and listening.is_mundane(words):
        return None  # "yeah, get me a beer"
    heard = listening.listen(exchange, words)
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


def _roll_amid_talk(exchange: Exchange, line: str, request: RollRequest) -> Response | None:
    for part in reversed(listening.stretches(line)[1:]):
        if "roll" in listening.says(line[part.start :], "ANSWER"):
            return Response(rolls=Told())
        dice, sequel = line[: part.start], line[part.start :]
        rolls = listening.rolled(dice, request)
        heard = listening.listen(exchange, sequel) if rolls else None
        first = heard.readings[0].actions[0] if heard and heard.verdict == "act" else None
        if first and (part.link == "sequel" or first.do == "end_turn"):
            return Response(rolls=rolls, sequel=sequel)
    rolls = listening.rolled(line, request, amid_talk=True)
    if rolls is None:
        return None
    heard = listening.listen(exchange, line)
    is_talk = heard.verdict != "act" and not heard.highlights
    return _with_faces(exchange, line, rolls) if is_talk else None


def _with_faces(exchange: Exchange, line: str, rolls: Told) -> Response:
    """Damage dice that come with an attack roll wait until it is known what to add to them."""
    faces = listening.dice_in(exchange, line, None).faces if rolls.d20s else ()
    dice = phrase("told_faces", number=listed(list(map(str, faces)))) if faces else ""
    return Response(rolls=rolls, dice_to_follow=dice)
