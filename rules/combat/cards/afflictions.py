"""Powers that answer an effect that a save can end (C11)."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.combat.cards import triggers
from rules.combat.cards.happenings import Happening
from rules.combat.rounds import saves
from rules.combat.strikes.real_dice import Cup
from rules.model.status import Lasting
from rules.play import Play


@contextmanager
def answered(play: Play) -> Iterator[None]:
    """Each such effect that is imposed meanwhile is a trigger."""
    last_id = play.fight.last_id
    yield
    for effect in play.fight.all_lastings():
        if effect.id > last_id and effect.until == "save ends":
            happening = Happening("afflicts", effect.source, effect.target, effect=effect)
            triggers.before(play, happening)
            if effect in play.fight.lastings_on(effect.target):
                triggers.after(play, happening)


def save_against(play: Play, effect: Lasting, cup: Cup, bonus: int) -> None:
    if effect in play.fight.lastings_on(effect.target):
        saves.save_against(play, effect, cup, 1, bonus)
