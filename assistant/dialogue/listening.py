"""The way to the reader. It is imported late, because it brings spaCy with it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from threading import Lock, Thread
from typing import TYPE_CHECKING

from assistant.dialogue.exchange import Exchange
from assistant.dialogue.latest import latest_line
from assistant.dialogue.stray_dice import with_dice
from assistant.dialogue.wielding import heard_with_weapon
from assistant.saves.entries import AskedByRules, AskedReading
from intents.readings import Interpretation
from intents.scene import Scene
from rules.model.actions import Actions, Rolled, Told
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.referee import Referee

if TYPE_CHECKING:
    from intents.answering.stock_answers import Stretch
    from intents.answering.stray_dice import LineDice

# A prompt may preview in one thread while another warms up or plays.
_reader = Lock()


def listen(exchange: Exchange, line: str) -> Interpretation:
    focus = _target_in_question(exchange) or exchange.talk.focus
    is_there = focus in exchange.fight.statuses and exchange.fight.is_present(focus)
    return interpreted(exchange, line, speaker(exchange), focus if is_there else None)


def _target_in_question(exchange: Exchange) -> str | None:
    """ "No, with Cleave" keeps the target that every offered reading has."""
    pending = exchange.talk.pending
    readings = pending.candidates if isinstance(pending, AskedReading) else ()
    actions = (action for reading in readings for action in reading.actions)
    targets = {name for one in actions if isinstance(one, Rolled) for name in one.targets}
    return targets.pop() if len(targets) == 1 else None


def speaker(exchange: Exchange) -> str | None:
    """Who "I" is: a hero whom a question waits for, or else whose turn it is."""
    pending = exchange.talk.pending
    asked = pending.question.actor if isinstance(pending, AskedByRules) else None
    sheet = exchange.fight.sheets.get(asked or "")
    return asked if sheet and sheet.side == "party" else exchange.fight.actor


def interpreted(
    exchange: Exchange, text: str, actor: str | None, focus: str | None
) -> Interpretation:
    """Under `players`, a hidden creature is found only to play its turn or to reveal it."""
    unseen = exchange.secrecy().unseen

    def in_fight(fight: Fight, rest: str, speaker: str) -> Interpretation:
        return _interpreted(exchange, rest, speaker, focus, unseen - {fight.actor}, fight)

    if armed := heard_with_weapon(exchange.fight, text, actor, in_fight):
        return armed
    heard = _interpreted(exchange, text, actor, focus, unseen - {exchange.fight.actor})
    if unseen and heard.verdict != "act":
        frank = _interpreted(exchange, text, actor, focus, frozenset())
        if frank.verdict == "act" and all(one.do == "reveal" for one in frank.readings[0].actions):
            return frank
    if not (heard.readings and any(map(str.isdigit, text))):
        return heard
    dice = dice_in(exchange, text, actor)
    readings = (
        replace(one, actions=with_dice(exchange.fight, one.actions, actor, dice.told, dice.faces))
        for one in heard.readings
    )
    return replace(heard, readings=tuple(readings))


def fitting(
    exchange: Exchange, text: str, names: Sequence[str], notes: Sequence[str] = ()
) -> tuple[tuple[int, ...], bool] | None:
    """The positions of the options that the line fits, and whether it meant only one of them."""
    with _reader:
        from intents.answering.options import OneOf, fitting_options

        picks = fitting_options(text, names, notes or [""] * len(names), _as_told(exchange))
    return None if picks is None else (tuple(picks), isinstance(picks, OneOf))


def picked(
    exchange: Exchange, text: str, names: Sequence[str], most: int, notes: Sequence[str] = ()
) -> tuple[int, ...] | None:
    """The positions of the options that the line picks, or None if it is no answer."""
    picks, is_open = fitting(exchange, text, names, notes) or ((), True)
    return None if is_open or len(picks) > most else picks


def rolled(text: str, request: RollRequest, *, amid_talk: bool = False) -> Told | None:
    with _reader:
        from intents.answering.roll_answers import read_told

        return read_told(text, request, amid_talk=amid_talk)


def rolled_by_target(exchange: Exchange, text: str, request: RollRequest) -> Told | None:
    with _reader:
        from intents.answering.roll_answers import read_told_by_target

        return read_told_by_target(text, request, _as_told(exchange))


def corrected_roll(text: str) -> tuple[int, int] | None:
    with _reader:
        from intents.answering.roll_answers import corrected_roll

        return corrected_roll(text)


def dice_in(exchange: Exchange, text: str, actor: str | None) -> "LineDice":
    with _reader:
        from intents.answering.stray_dice import dice_in

        return dice_in(text, _scene(exchange, frozenset()), actor)


def says(text: str, tag: str) -> list[str]:
    """The phrases of `answers.yaml` under that tag, if they make up the whole line."""
    with _reader:
        from intents.answering.stock_answers import stock_answers

        return stock_answers(text, tag)


def mentions(text: str, tag: str) -> bool:
    with _reader:
        from intents.answering import stock_answers

        return stock_answers.mentions(text, tag)


def is_mundane(text: str) -> bool:
    with _reader:
        from intents.answering import stock_answers

        return stock_answers.is_mundane(text)


def stretches(text: str) -> list["Stretch"]:
    with _reader:
        from intents.answering import stock_answers

        return stock_answers.stretches(text)


def _as_told(exchange: Exchange) -> Scene:
    told = exchange.secrecy(exchange.told)
    return Scene(told.fight, Referee(told.fight), told.unseen, _taught(exchange))


def with_actors(actions: Actions, actor: str | None) -> Actions:
    return tuple(action if action.actor else action.but(actor=actor) for action in actions)


def start_warming_up(exchange: Exchange) -> Thread:
    def warm_up() -> None:
        with suppress(Exception):  # the first real line meets the same fault, and reports it
            with _reader:  # two threads that import spaCy at once can leave it half loaded
                import_module("intents.answering.options")
            interpreted(exchange, "I attack", exchange.fight.actor, None)

    thread = Thread(target=warm_up, name="mapless-reader", daemon=True)
    thread.start()
    return thread


def _interpreted(
    exchange: Exchange,
    text: str,
    actor: str | None,
    focus: str | None,
    unseen: frozenset[str],
    fight: Fight | None = None,
) -> Interpretation:
    with _reader:
        from intents.reader import interpret

        return interpret(text, _scene(exchange, unseen, fight), actor=actor, focus=focus)


def _scene(exchange: Exchange, unseen: frozenset[str], fight: Fight | None = None) -> Scene:
    fight = fight or exchange.fight
    scene = Scene(fight, Referee(fight), unseen, _taught(exchange))
    return replace(scene, latest=lambda: latest_line(exchange, scene))


def _taught(exchange: Exchange) -> dict[str, str]:
    """People edit the file of phrases, so each meaning is respelled as the scene has it."""
    sheets = exchange.fight.sheets.values() if exchange.phrases else ()
    names = (name for one in sheets for name in (one.kind, one.name, *(p.name for p in one.powers)))
    spelled = {name.casefold(): name for name in names}
    return {words: spelled.get(name.casefold(), name) for words, name in exchange.phrases.items()}
