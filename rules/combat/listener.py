"""The core's `Listener`: what it announces is handed to the cards."""

from rules.combat.cards import (
    further_attacks,
    granted_moves,
    imposing,
    interrupts,
    offers,
    opportunity,
    summons,
    triggers,
    vitality,
    zones,
)
from rules.combat.happenings import Happening
from rules.combat.verbs import card_rolls, deeds, readying
from rules.play import Play

# Importing these is what registers their clauses.
RUNNERS = (
    card_rolls,
    further_attacks,
    granted_moves,
    imposing,
    interrupts,
    summons,
    vitality,
    zones,
)


class Cards:
    provoke = staticmethod(opportunity.provoke)
    follow_up = staticmethod(triggers.follow_up)
    use_late = staticmethod(offers.use_late)
    perform = staticmethod(deeds.perform)

    def before(self, play: Play, happening: Happening) -> None:
        triggers.answer(play, happening, early=True)

    def after(self, play: Play, happening: Happening) -> None:
        triggers.answer(play, happening, early=False)
        readying.offer(play, happening)


LISTENER = Cards()
