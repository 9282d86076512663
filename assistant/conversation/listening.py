"""The way to the reader. It is imported late, because it brings spaCy with it."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from threading import Lock, Thread

from assistant.conversation.exchange import Exchange
from assistant.conversation.wielding import heard_with_weapon
from intents.readings import Interpretation
from intents.scene import Scene
from rules.model.actions import Actions, Told
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.referee import Referee

# A prompt may preview in one thread while another warms up or plays.
_reader = Lock()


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
    return heard


def picked(
    exchange: Exchange, text: str, names: Sequence[str], most: int
) -> tuple[int, ...] | None:
    """The positions of the options that the line picks, or None if it is no answer."""
    told = exchange.secrecy(exchange.told)
    scene = Scene(told.fight, Referee(told.fight), told.unseen, _taught(exchange))
    with _reader:
        from intents.answers import pick_options

        return pick_options(text, names, scene, most)


def rolled(text: str, request: RollRequest) -> Told | None:
    with _reader:
        from intents.answers import read_told

        return read_told(text, request)


def cancels(text: str) -> bool:
    with _reader:
        from intents.answers import is_cancel

        return is_cancel(text)


def with_actors(actions: Actions, actor: str | None) -> Actions:
    return tuple(action if action.actor else action.but(actor=actor) for action in actions)


def start_warming_up(exchange: Exchange) -> Thread:
    def warm_up() -> None:
        with suppress(Exception):  # the first real line meets the same fault, and reports it
            with _reader:  # two threads that import spaCy at once can leave it half loaded
                import_module("intents.answers")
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
    return Scene(fight, Referee(fight), unseen, _taught(exchange))


def _taught(exchange: Exchange) -> dict[str, str]:
    """People edit the file of phrases, so each meaning is respelled as the scene has it."""
    sheets = exchange.fight.sheets.values() if exchange.phrases else ()
    names = (name for one in sheets for name in (one.kind, one.name, *(p.name for p in one.powers)))
    spelled = {name.casefold(): name for name in names}
    return {words: spelled.get(name.casefold(), name) for words, name in exchange.phrases.items()}
