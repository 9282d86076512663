"""The line that was played last, for the reader to correct."""

from dataclasses import replace
from itertools import takewhile

from assistant.dialogue.exchange import Exchange
from intents.scene import Latest, Scene
from rules.referee import Referee


def latest_line(exchange: Exchange, scene: Scene) -> Latest | None:
    """None after a refusal, a question, an undo or an amendment: a "no" is then about that."""
    timeline, talk = exchange.timeline, exchange.talk
    if talk.pending or talk.refused or timeline.undone or not timeline.done:
        return None
    beat = timeline.done[-1]
    if beat.begin.keep is not None:
        return None
    moments = takewhile(lambda one: one.depth > beat.moment.depth, timeline.now.backwards())
    steps = [moment.step for moment in moments][::-1]
    actions = tuple(
        action
        for step in steps
        if step.line and step.declaration
        for action in step.declaration.actions
    )
    fight = beat.moment.fight
    before = replace(scene, fight=fight, referee=Referee(fight))
    return Latest(actions, before) if actions else None
