"""Words that are left to the DM and have no known moment. Each is shown once, as a turn starts."""

from rules.combat import economy, regions
from rules.combat.evaluation import applying
from rules.combat.situation import Situation
from rules.model.effects import Reminder
from rules.model.events import LeftToDm
from rules.model.expressions import Tests
from rules.play import Play


def remind(play: Play, name: str) -> None:
    fight = play.fight
    sheet = fight.sheets[name]
    is_built = any(trait.source != "trait" for trait in sheet.traits)
    texts: dict[tuple[str, Tests], list[str]] = {}
    for rider, at, effect, _ in list(applying(Situation(fight, name), name, Reminder)):
        note = LeftToDm(actor=name, power=effect.power if effect else at.label, text=rider.text)
        if effect and (effect.power is None or effect.ruling):  # the DM's own: wanted every turn
            play.record(note)
        elif effect:
            _show_once(play, name, note, f"shown {effect.id} {rider.text}")
        elif not is_built:  # a character has dozens, which its player knows and can list
            texts.setdefault((at.label, rider.only_if), []).append(rider.text)
    first = (
        next(one.name for one in fight.sheets.values() if one.kind == sheet.kind) if texts else name
    )
    for (label, tests), parts in texts.items():
        note = LeftToDm(actor=name, power=label, text=" ".join(parts))
        _show_once(play, first, note, f"shown {label} {parts[0]}" if tests else f"shown {label}")
    for one in regions.influences(fight):
        for rider in one.region.riders:
            if isinstance(rider, Reminder) and one.holds(fight, name):
                note = LeftToDm(actor=one.owner, power=one.name, text=rider.text, targets=(name,))
                _show_once(play, one.owner, note, f"shown {one.key} {rider.text}")


def _show_once(play: Play, name: str, note: LeftToDm, key: str) -> None:
    if not economy.was_used(play.fight, name, key, "encounter"):
        economy.mark_used(play, name, key)
        play.record(note)
