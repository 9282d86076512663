"""What a line says to the waiting question, with or without chatter around it."""

import re
from dataclasses import dataclass, replace

from assistant.conversation import listening
from assistant.conversation.exchange import Exchange
from assistant.conversation.retelling import told_numbers
from assistant.display.questions import Menu
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedReading
from assistant.wording import listed, phrase
from intents.readings import Interpretation
from rules.model.actions import Told
from rules.model.questions import Choice, Question, RollRequest
from rules.play import YES_OR_NO

ANY_ROLL = RollRequest(key="roll_attack", d20s=1)
DOUBTED_ROLLS = ("impossible_roll", "impossible_amount")
MOST_STRETCHES = 8  # a longer line is a speech, not an answer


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
    if not menu:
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
        if listening.rolled(line, ANY_ROLL):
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
    parts = listening.stretches(line)
    if "?" in line or len(parts) > MOST_STRETCHES:
        return None
    if "always" in menu.names and listening.mentions(line, "RESERVE"):
        return None if listening.mentions(line, "DENIAL") else Response((menu.names.index("no"),))
    if isinstance(asked := _asked(exchange), RollRequest):
        return _roll_amid_talk(exchange, line, asked)
    found = [
        (part, response)
        for part in parts
        if not listening.says(words := line[part.start : part.end], "OPENER")
        if (response := _plain(exchange, words, menu))
    ]
    if not found:
        return None
    shrugs = [
        part for part, _ in found if "any" in listening.says(line[part.start : part.end], "ANSWER")
    ]
    if len(shrugs) < len(found):  # "don't care, gnoll 2"
        parts = [part for part in parts if part not in shrugs]
        found = [(part, response) for part, response in found if part not in shrugs]
    part, response = found[-1] if found[-1][0].link == "correction" else found[0]
    if part.link != "correction" and any(other != response for _, other in found):
        return None
    answering = [one for one, _ in found]
    rest = [one for one in parts if one not in answering]
    if not rest:
        return response
    words = ", ".join(line[one.start : one.end] for one in rest)
    if rest[0].start > answering[-1].start:
        words = line[rest[0].start :]
    heard, link = listening.listen(exchange, words), rest[0].link
    is_no = response.cancels or [menu.names[at] for at in response.picks or ()] == ["no"]
    is_stock = bool({"yes", "no"} & set(listening.says(line[part.start : part.end], "ANSWER")))
    if listening.mentions(line if is_stock else line[part.start :], "UNDECIDED"):
        return None
    if part in shrugs and heard.highlights:
        return None  # "Osk, your call"
    if is_stock and listening.is_mundane(words):
        return None  # "yeah, get me a beer"
    if (link == "remark" and not response.cancels) or _is_a_remark(heard, link):
        return response
    if heard.verdict == "act" and rest[0].start > part.start:
        verbs = {action.do for action in heard.readings[0].actions}
        if link == "sequel" or verbs == {"end_turn"} or (is_no and "query" not in verbs):
            return replace(response, sequel=words)
    return None


def _is_a_remark(heard: Interpretation, link: str) -> bool:
    """It names nothing that could change the answer: "3, but it's a blast"."""
    if link == "reason":
        return True
    if link == "proviso":
        return not heard.highlights
    if heard.verdict == "chat":
        return link != "sequel" or not heard.highlights
    return heard.verdict != "act" and link != "sequel" and not heard.highlights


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
