"""Changes to a creature's own powers: another weapon in hand, or a card that was missing."""

from rules.combat import economy
from rules.model.actions import Revise, Wield
from rules.model.changes import SheetChanged
from rules.model.events import Noted
from rules.model.questions import Refusal
from rules.play import Play, RefusedError


def wield(play: Play, name: str, action: Wield) -> None:
    sheet = play.fight.sheets[name]
    if (armed := sheet.wielding(action.weapon)) == sheet:
        raise RefusedError(
            Refusal(key="no_such_weapon", actor=name, word=action.weapon, final=True)
        )
    if name == play.fight.actor:
        economy.spend(play, name, sheet.drawing(action.weapon))
    play.record(SheetChanged(sheet=armed))
    play.record(Noted(key="wields", actor=name, word=action.weapon))


def revise(play: Play, action: Revise) -> None:
    """Every creature of the actor's kind has the same card."""
    kind = play.fight.sheets[action.actor or ""].kind
    for sheet in list(play.fight.sheets.values()):
        if sheet.kind == kind:
            powers = (action.card if one.name == action.power else one for one in sheet.powers)
            play.record(SheetChanged(sheet=sheet.but(powers=tuple(powers))))
