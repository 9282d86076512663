"""The few words that tell one creature from another of its kind."""

from assistant.presentation.display.secrecy import Secrecy
from assistant.wording import phrase, roster
from rules.house_rules import battlefield
from rules.model.fight import Fight

MOST_CONDITIONS = 2


def whereabouts(name: str, viewer: str | None, secrecy: Secrecy) -> list[str]:
    """As in ["adjacent", "bloodied"], or ["band 4", "on Mira"]."""
    fight = secrecy.fight
    if not fight.is_present(name):
        return [fight.statuses[name].fate]
    notes = [nearness(name, viewer, fight)]
    if viewer not in fight.adjacent(name) and (foes := secrecy.seen(fight.adjacent_enemies(name))):
        notes.append(phrase("next_to", names=roster(foes)))
    if fight.is_dying(name):
        notes.append("dying")
    else:
        notes += ["bloodied"] if fight.is_bloodied(name) else []
        notes += sorted(fight.conditions(name))[:MOST_CONDITIONS]
    return [note for note in notes if note]


def nearness(name: str, viewer: str | None, fight: Fight) -> str:
    band = fight.footings[name].band
    if viewer is not None and viewer in fight.sheets and fight.is_present(viewer):
        if viewer == name:
            return ""
        if fight.are_adjacent(viewer, name):
            return "adjacent"
        if distance := battlefield(fight).distance_class(fight, viewer, name):
            return distance
        if band == fight.footings[viewer].band:
            return phrase("same_band")
    return "" if band is None else f"band {band}"
