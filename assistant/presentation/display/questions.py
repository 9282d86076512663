"""Words a waiting question, and labels each option with what tells it apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.lines import Line
from assistant.presentation.blanks import UNSEEN, is_blank
from assistant.presentation.display.cards import damage_types
from assistant.presentation.display.echo import echo
from assistant.presentation.display.offers import offer_text
from assistant.presentation.display.status import whereabouts
from assistant.replies import Option, Question
from assistant.saves.entries import (
    FAR_BACK,
    HELD,
    AskedByRules,
    AskedOfDm,
    AskedReading,
    AskedToPlayOn,
    Pending,
)
from assistant.wording import capitalized, option_label, phrase, word
from rules.model.actions import Action, Actions, Revise, Use
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.questions import Choice, RollRequest
from rules.play import YES_OR_NO
from rules.referee import Referee

HANDFUL = 5
ONE_LINE = 78


@dataclass(frozen=True)
class Menu:
    """`names` has every option, as an answer would name it; the question shows only the best."""

    question: Question
    names: Names = ()
    notes: Names = ()  # for each name, the other words that an answer may know it by

    def lines(self) -> list[Line]:
        question = self.question
        items = [f"{number} {option.label}" for number, option in enumerate(question.options, 1)]
        if len(self.names) > len(items):
            items.append(phrase("more_options", count=len(self.names) - len(items)))
        together = "   ".join([question.text, *items])
        if len(together) <= ONE_LINE:
            texts = [together]
        elif len("   ".join(items)) <= ONE_LINE:
            texts = [question.text, "  " + "   ".join(items)]
        else:
            texts = [question.text, *(f"  {item}" for item in items)]
        return [Line(style="question", text=text) for text in texts if text.strip()]


def menu_for(pending: Pending, fight: Fight) -> Menu:
    menu = _menu(pending, fight)
    question = menu.question.but(id=pending.id, speaker=pending.seat)
    if isinstance(pending, AskedReading) and pending.seat and question.kind == "reading":
        text = phrase("ask_of_seat", hero=pending.seat, line=pending.line, question=question.text)
        question = question.but(text=text)
    if isinstance(pending, AskedByRules) and pending.stakes:
        question = question.but(text=offer_text(pending, fight) or question.text)
    return replace(menu, question=question)


def _yes_or_no(question: Question, actions: Actions = ()) -> Menu:
    yes, no = (Option(label=option_label(option)) for option in YES_OR_NO)
    return Menu(question.but(options=(yes.but(actions=actions), no)), YES_OR_NO)


def _menu(pending: Pending, fight: Fight) -> Menu:
    if isinstance(pending, AskedOfDm):
        actions = pending.actions
        what = echo(actions, fight, named=True)
        text = phrase("ask_of_dm", hero=pending.seat, what=what)
        return _yes_or_no(Question(kind="ruling", text=text), actions)
    if isinstance(pending, AskedReading) and pending.about == HELD:
        actions = pending.candidates[0].actions
        text = phrase("ask_held", hero=actions[0].actor, what=echo(actions, fight))
        return _yes_or_no(Question(kind="choice", text=text, actor=actions[0].actor), actions)
    if isinstance(pending, AskedReading) and pending.about == "card":
        return _card_menu(pending)
    if isinstance(pending, AskedReading):
        return _reading_menu(pending, fight)
    if isinstance(pending, AskedToPlayOn):
        return _yes_or_no(Question(kind="ruling", text=phrase("ask_play_on")))
    if isinstance(pending.question, RollRequest):
        request = pending.question
        text = word("questions", request, fight)
        text = phrase("ask_roll", request=text) if request.actor else text
        return Menu(Question(kind="roll", text=text, actor=request.actor))
    return _choice_menu(pending.question, fight)


def _choice_menu(choice: Choice, fight: Fight) -> Menu:
    names = choice.options
    options = tuple(
        Option(label=_label(name, choice.actor, fight))
        for name in names[: max(HANDFUL, choice.most, choice.default)]
    )
    default = min(choice.default, len(names))
    text = word("questions", choice, fight)
    if default != 1:
        numbers = ", ".join(map(str, range(1, default + 1)))
        text = phrase("ask_several", question=text, numbers=numbers or "none")
    actor = choice.actor if choice.kind == "choice" and choice.actor != UNSEEN else None
    most = min(choice.most, len(names))
    question = Question(
        kind=choice.kind, text=text, options=options, actor=actor, most=most, default=default
    )
    notes = tuple(_known_by(name, choice.actor, fight) for name in names)
    return Menu(question, tuple(map(option_label, names)), notes)


def _card_menu(asked: AskedReading) -> Menu:
    revisions = [one.actions[0] for one in asked.candidates]
    ranges = tuple(one.card.range or "" for one in revisions if isinstance(one, Revise))
    options = tuple(Option(label=reach) for reach in ranges)
    text = phrase("ask_card", power=asked.words)
    return Menu(
        Question(kind="choice", text=text, options=options, actor=revisions[0].actor), ranges
    )


def _reading_menu(asked: AskedReading, fight: Fight) -> Menu:
    readings = [candidate.actions for candidate in asked.candidates]
    actor = next((action.actor for action in readings[0] if action.actor), fight.actor)
    names = _differences(readings) if asked.about in ("target", "power", "actor") else None
    if names:
        labels = [_label(name, actor, fight) for name in names[:HANDFUL]]
    else:
        labels = [echo(reading, fight) for reading in readings]
    is_choice = asked.about in ("target", "power") and len(readings) > 1
    is_worded = len(readings) > 1 or asked.about in ("unread", "polite", FAR_BACK)
    doubt = asked.about if is_worded else None
    text = phrase(f"ask_{doubt or 'confirm'}", words=asked.words)
    if names:
        text = _within(text, readings, fight)
    question = Question(
        kind="choice" if is_choice else "reading",
        text=capitalized(text),
        options=tuple(
            Option(label=label, actions=reading)
            for label, reading in zip(labels[:HANDFUL], readings, strict=False)
        ),
        actor=actor if is_choice and actor != UNSEEN else None,
        most=_most_targets(readings, fight)
        if names and asked.about == "target" and is_choice
        else 1,
    )
    notes = [
        " ".join(_known_by(name, actor, fight) for name in _powers_in(reading))
        for reading in readings
    ]
    if names:
        # "Hit gnoll 2" picks its target; it is no basic attack in place of the waiting power.
        is_attack = asked.about == "target" and readings[0][-1].do in ("use", "charge")
        verbs = phrase("attack_words") * is_attack
        notes = [f"{_known_by(name, actor, fight)} {verbs}" for name in names]
    return Menu(question, names or tuple(labels), tuple(notes))


def _most_targets(readings: Sequence[Actions], fight: Fight) -> int:
    """Several readings may be picked together, if they differ in the target of such a power."""
    differing = [one for one, other in zip(*readings[:2], strict=True) if one != other]
    use = differing[0] if len(differing) == 1 else None
    if not (isinstance(use, Use) and len(use.targets) == 1 and use.actor in fight.sheets):
        return 1
    power = fight.sheets[use.actor or ""].power(use.power or "")
    card = Referee(fight).card(power) if power else None
    return min(card.targeting.most or 1, len(readings)) if card and not card.is_area else 1


def _powers_in(reading: Actions) -> list[str]:
    return [name for field, name in _mentions(reading) if field == "power"]


def _mentions(actions: Sequence[Action]) -> list[tuple[str, str]]:
    """Each name in a reading, with the field that holds it."""
    found: list[tuple[str, str]] = []
    for action in actions:
        for field in ("actor", "power", "targets", "to", "away_from", "others"):
            value = getattr(action, field, None) or ()
            found += ((field, name) for name in ([value] if isinstance(value, str) else value))
    return found


def _differences(readings: Sequence[Actions]) -> Names | None:
    """The one name that sets each reading apart, if that is all there is between them."""
    mentions = [_mentions(reading) for reading in readings]
    shared = set(mentions[0]).intersection(*mentions)
    own = [{name for _, name in set(found) - shared} for found in mentions]
    verbs = {tuple(action.do for action in reading) for reading in readings}
    if len(verbs) > 1 or any(len(names) != 1 for names in own):
        return None
    names = tuple(name for (name,) in own)
    return names if len(set(names)) == len(names) else None


def _within(question: str, readings: Sequence[Actions], fight: Fight) -> str:
    """With the part of the line that is settled, so that the answer confirms no unseen guess."""
    settled: list[Action] = []
    is_asked_in_place = False
    for alike in zip(*readings, strict=True):
        first = alike[0]
        open_fields = {
            field: () if isinstance(value, tuple) else None
            for field, value in first
            if any(getattr(other, field) != value for other in alike)
        }
        if "power" in open_fields:
            is_asked_in_place = first.do == "use" and first is readings[0][-1]
            power = question.removesuffix("?") if is_asked_in_place else phrase("some_power")
            open_fields["power"] = power  # type: ignore[assignment]
        settled.append(first.but(**open_fields))
    reading = echo(settled, fight)
    if is_asked_in_place:
        return f"{reading}?"
    return phrase("ask_within", reading=reading, question=question)


def _label(option: str, chooser: str | None, fight: Fight) -> str:
    notes = ", ".join(_notes(option, chooser, fight))
    return phrase("option", label=option_label(option), notes=notes)


def _known_by(option: str, chooser: str | None, fight: Fight) -> str:
    """What its label shows, and for a power what it is made of: "the fire one"."""
    words = _notes(option, chooser, fight)
    power = fight.sheets[chooser].power(option) if chooser in fight.sheets else None
    if power and words:
        words += [*power.keywords, *power.aliases, power.weapon or "", "basic" * power.basic]
        words += damage_types(power, fight.sheets[chooser or ""])
    return " ".join(words)


def _notes(option: str, chooser: str | None, fight: Fight) -> list[str]:
    notes: list[str] = []
    if option in fight.sheets and option != UNSEEN:
        notes = whereabouts(option, chooser or fight.actor, fight)
    elif chooser in fight.sheets and (power := fight.sheets[chooser].power(option)):
        notes = [] if is_blank(chooser, fight) else [power.usage, power.range or ""]
    return list(filter(None, notes))
