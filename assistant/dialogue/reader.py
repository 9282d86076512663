"""The way to `intents`, which is imported late because it brings spaCy with it."""

import re
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from itertools import takewhile
from threading import RLock, Thread

from assistant.dialogue.feed import menu
from assistant.dialogue.speakers import addressee
from assistant.dialogue.transaction import Transaction
from assistant.presentation.blanks import UNSEEN
from assistant.saves.entries import (
    AskedByRules,
    AskedInAmendment,
    AskedReading,
    Candidate,
    Lesson,
    Pending,
)
from intents.readings import Dice, Interpretation, Response
from intents.scene import Latest, OpenQuestion, Scene
from rules.called_dice import correctable
from rules.model.actions import Actions, Charge, Maneuver, Move, Simple, Told, Use
from rules.model.expressions import AREA_SHAPES
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.referee import Referee

_pipeline = RLock()  # all the tables of a process share it


def listen(tx: Transaction, line: str) -> Interpretation:
    return interpreted(tx, line, who_i_is(tx), _focus(tx))


def sequel_of(tx: Transaction, line: str, response: Response) -> Interpretation:
    with _pipeline:
        from intents.lines import read_sequel

        scene = Scene(*_in_view(tx), tx.known().hidden | {UNSEEN}, earlier=tx.own.recent)
        return read_sequel(line, response.sequel, scene, who_i_is(tx), _focus(tx))


def _focus(tx: Transaction) -> str | None:
    focus = tx.own.focus
    return focus if focus in tx.fight.statuses and tx.fight.is_present(focus) else None


def who_i_is(tx: Transaction) -> str | None:
    """At the DM's seat: a hero whom a question waits for, or else whose turn it is."""
    asked = addressee(tx.waiting) if isinstance(tx.waiting, AskedByRules) else None
    sheet = tx.fight.sheets.get(asked or "")
    return tx.author.hero or (asked if sheet and sheet.side == "party" else tx.fight.actor)


def interpreted(tx: Transaction, text: str, actor: str | None, focus: str | None) -> Interpretation:
    """On a shared screen, the DM names a hidden creature only to play its turn or reveal it."""
    unseen = tx.known().hidden
    nameable = {tx.fight.actor} if tx.author.is_dm else set()
    with _pipeline:
        from intents.lines import read_line

        heard = read_line(text, scene := _scene(tx, unseen - nameable), actor, focus)
        if tx.memory.players and tx.author.is_dm and _is_a_heros_deed(heard, tx.fight):
            # The model weighs the foes' powers too, so what the table sees would hint at them.
            known = tx.known().fight
            scene = replace(scene, fight=known, referee=Referee(known), unseen=unseen | {UNSEEN})
            return read_line(text, scene, actor, focus)
        is_open = heard.verdict != "act" or _only_reveals(heard)
        if unseen and tx.author.is_dm and is_open:
            frank = read_line(text, _scene(tx, frozenset()), actor, focus)
            if frank.verdict == "act" and _only_reveals(frank):
                return frank
    return heard


def _is_a_heros_deed(heard: Interpretation, fight: Fight) -> bool:
    actions = heard.readings[0].actions if heard.readings else ()
    doers = [fight.sheets.get(action.actor or "") for action in actions]
    are_deeds = all(isinstance(one, Use | Move | Charge | Maneuver | Simple) for one in actions)
    return bool(actions) and are_deeds and all(one and one.side == "party" for one in doers)


def _only_reveals(heard: Interpretation) -> bool:
    return all(action.do == "reveal" for action in heard.readings[0].actions)


def response_to(tx: Transaction, pending: Pending, line: str) -> Response | None:
    """None if the line is no answer to this question."""
    known, question = tx.known(tx.told), _open_question(tx, pending)
    scene = Scene(known.fight, Referee(known.fight), frozenset({UNSEEN}), _taught(tx))
    scene = replace(scene, earlier=_earlier(tx, pending))
    with _pipeline:
        from intents.lines import read_answer

        return read_answer(line, question, scene, _who_answers(tx, pending), _focus(tx))


def _who_answers(tx: Transaction, pending: Pending) -> str | None:
    """Asked whom an attack is on, "me" is the attacker, even if its turn has yet to begin."""
    if isinstance(pending, AskedReading) and pending.about == "target" and not tx.author.hero:
        attacks = (one for one in pending.candidates[0].actions if isinstance(one, Use | Charge))
        return next((one.actor for one in attacks), None) or who_i_is(tx)
    return who_i_is(tx)


def taker_in(tx: Transaction, pending: Pending, line: str) -> Response | None:
    """What follows the first word of an answer, as an answer that names a creature."""
    rest = re.split(r"\W+", line.strip(), maxsplit=1)[1:]
    response = response_to(tx, pending, rest[0]) if rest else None
    if not (response and response.picks) or response.sequel or response.dice:
        return None
    names, said = _open_question(tx, pending).names, re.findall(r"\w{3,}", rest[0].casefold())
    picked = [names[at] for at in response.picks]
    is_named = all(any(word in name.casefold() for word in said) for name in picked)
    return response if is_named and set(picked) <= tx.fight.sheets.keys() else None


def _open_question(tx: Transaction, pending: Pending) -> OpenQuestion:
    shown = menu(tx, pending, tx.speaker)
    question = OpenQuestion(
        shown.question.kind, shown.names, shown.notes, shown.question.most, shown.question.default
    )
    if isinstance(pending, AskedReading):
        question = replace(question, about=pending.about)
    if isinstance(pending, AskedByRules | AskedInAmendment):
        question = replace(question, of_rules=pending.question)
    if isinstance(pending, AskedByRules):
        numbers = correctable(pending.draft.declaration, pending.told)
        question = replace(question, correctable=numbers)
    return question


def _held_up(pending: Pending | None) -> tuple[Actions, ...]:
    """The readings of the line that is being asked about, the likeliest first."""
    if isinstance(pending, AskedByRules) and pending.draft.line:
        return (pending.draft.meant.declaration.actions,)
    readings = pending.candidates if isinstance(pending, AskedReading) else ()
    # A missing card is asked for anew, whatever becomes of the line.
    lines = (tuple(action for action in one.actions if action.do != "revise") for one in readings)
    return tuple(dict.fromkeys(lines))


def _earlier(tx: Transaction, pending: Pending) -> tuple[Actions, ...]:
    """The line that is asked about comes first. While its target is open, it speaks of them all."""
    readings, recent = _held_up(pending), tx.own.recent
    if isinstance(pending, AskedReading):
        is_open = pending.about in ("target", "actor")
        return (sum(readings, ()) if is_open else readings[0], *recent)
    return recent if readings and recent and tx.author.sits_at(pending.seat) else readings + recent


def rolled(dice: Dice, request: RollRequest) -> Told | None:
    with _pipeline:
        from intents.lines import rolls_for

        return rolls_for(request, dice)


def is_yes(tx: Transaction, text: str) -> bool:
    question = OpenQuestion("ruling", ("yes", "no"))
    with _pipeline:
        from intents.lines import read_answer

        scene = _scene(tx, tx.known().hidden)
        return read_answer(text, question, scene, None) == Response((0,))


def candidates(heard: Interpretation, actor: str | None) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(
            actions=with_actors(reading.actions, actor),
            lesson=Lesson(**vars(reading.lesson)) if reading.lesson else None,
            later="later" in heard.cues,
        )
        for reading in heard.readings
    )


def doubt_of(tx: Transaction, line: str, heard: Interpretation, actor: str | None) -> AskedReading:
    return AskedReading(
        seat=tx.author.seat,
        line=line,
        candidates=candidates(heard, actor),
        about=heard.doubt.about if heard.doubt else "reading",
        words=heard.doubt.words if heard.doubt else "",
    )


def with_actors(actions: Actions, actor: str | None) -> Actions:
    return tuple(action if action.actor else action.but(actor=actor) for action in actions)


def start_warming_up(tx: Transaction) -> Thread:
    def warm_up() -> None:
        # The first real line meets the same fault, and reports it.
        with suppress(Exception), _pipeline:
            import_module("intents.lines").read_line("I attack", scene, actor, None)

    scene, actor = Scene(fight := tx.fight.copy(), Referee(fight)), tx.fight.actor
    thread = Thread(target=warm_up, name="mapless-reader", daemon=True)
    thread.start()
    return thread


def _in_view(tx: Transaction) -> tuple[Fight, Referee]:
    """A player's line is read against what the players know, so that it can confirm no guess."""
    fight = tx.fight if tx.author.is_dm else tx.known().fight
    return fight, Referee(fight)


def _scene(tx: Transaction, unseen: frozenset[str]) -> Scene:
    scene = Scene(*_in_view(tx), unseen | {UNSEEN}, _taught(tx), earlier=tx.own.recent)
    if pending := tx.unfinished:
        waiting, *rivals = _held_up(pending) or ((),)
        question = _open_question(tx, pending)
        scene = replace(scene, question=question, earlier=_earlier(tx, pending))
        scene = replace(scene, waiting=waiting, rivals=tuple(rivals))
    elif declined := tx.own.declined:
        spoken = tuple(one for one in declined if one.do != "undo")
        scene = replace(scene, waiting=declined, earlier=(spoken, *scene.earlier))
    return replace(scene, latest=lambda: _latest_line(tx, scene))


def _latest_line(tx: Transaction, scene: Scene) -> Latest | None:
    """None after a refusal, a question, an undo or an amendment: a "no" is then about that."""
    timeline, is_refused = tx.timeline, tx.own.refused and tx.own.declined
    if tx.waiting or tx.doubt or is_refused or timeline.undone or not timeline.done:
        return None
    beat = timeline.done[-1]
    if beat.begin.keep is not None or not (tx.author.is_dm or tx.author.sits_at(beat.begin.seat)):
        return None
    moments = takewhile(lambda one: one.depth > beat.moment.depth, timeline.now.backwards())
    steps = [moment.step for moment in moments][::-1]
    declared = (step.declaration.actions for step in steps if step.line and step.declaration)
    actions = tuple(action for some in declared for action in some)
    fight = beat.moment.fight if tx.author.is_dm else tx.known().state(beat.moment.fight)
    events = (event for step in steps if step.line and tx.author.is_dm for event in step.events)
    areas = [one.targets for one in events if one.kind == "use" and one.shape in AREA_SHAPES]
    before = replace(scene, fight=fight, referee=Referee(fight))
    return Latest(actions, before, areas[-1] if areas else ()) if actions else None


def _taught(tx: Transaction) -> dict[str, str]:
    """People edit the file of phrases, so each meaning is respelled as the scene has it."""
    sheets = tx.fight.sheets.values() if tx.phrases else ()
    names = (name for one in sheets for name in (one.kind, one.name, *(p.name for p in one.powers)))
    spelled = {name.casefold(): name for name in names}
    return {words: spelled.get(name.casefold(), name) for words, name in tx.phrases.items()}
