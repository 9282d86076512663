"""How creatures are doing, and whose turn it is."""

from assistant.lines import Line
from assistant.presentation.blanks import is_blank
from assistant.presentation.display.effects import describe_lasting, is_background
from assistant.wording import counted, listed, name_list, phrase, roster
from rules.combat.economy import has_one_action_left
from rules.house_rules import battlefield
from rules.model.fight import Fight
from rules.referee import Referee

MOST_CONDITIONS = 2


def health(name: str, fight: Fight) -> str:
    """As in "12/31 hp + 5 temporary, bloodied". Of a foe, the players know only the last word."""
    status = fight.statuses[name]
    if not fight.is_present(name):
        return status.fate
    if fight.is_dying(name):
        failures = status.failed_death_saves
        saves = counted(failures, phrase("failed_death_save")) if failures else None
        state = phrase("dying", stable=status.stable, saves=saves)
    else:
        state = "bloodied" if fight.is_bloodied(name) else ""
    if is_blank(name, fight):
        return state or phrase("not_bloodied")
    most, temporary = fight.sheets[name].max_hp, status.temp_hp or None
    return phrase(
        "health", hp=str(status.hp).replace("-", "−"), most=most, temporary=temporary, state=state
    )


def effects(name: str, fight: Fight) -> list[str]:
    """Each with its duration and its source."""
    status = fight.statuses[name]
    lastings = [one for one in fight.lastings_on(name) if not is_background(one, fight)]
    texts = [describe_lasting(lasting, fight, source=True) for lasting in lastings]
    texts += [phrase("delaying")] if status.delayed else []
    if status.readied:
        texts.append(phrase("readied", trigger=status.readied.trigger))
    return texts + ([phrase("secret_creature")] if status.secret else [])


def reserves(name: str, fight: Fight) -> str:
    if is_blank(name, fight):
        return ""
    sheet, status = fight.sheets[name], fight.statuses[name]
    surges = counted(status.surges, "surge") if sheet.side == "party" and not sheet.owner else ""
    points = counted(status.action_points, "action point") if status.action_points else ""
    spent = [_spent(name, power, fight) for power, uses in status.spent.items() if uses]
    parts = [surges, points, phrase("spent", powers=listed(spent)) if spent else ""]
    return ", ".join(filter(None, parts))


def _spent(name: str, power_name: str, fight: Fight) -> str:
    power = fight.sheets[name].power(power_name)
    left = Referee(fight).uses_left(name, power) if power else None
    return phrase("spent_power", power=power_name, left=left or None)


def status_lines(names: list[str], fight: Fight) -> list[Line]:
    """Creatures of one kind that are in the same state share a line."""
    alike: dict[tuple[str, str], list[str]] = {}
    for name in names:
        parts = [
            health(name, fight) if fight.is_creature(name) or not fight.is_present(name) else ""
        ]
        if fight.is_present(name):
            parts += [*effects(name, fight), reserves(name, fight)]
        state = " · ".join(filter(None, parts)) or str(fight.sheets[name].form)
        alike.setdefault((fight.sheets[name].kind, state), []).append(name)
    return [
        Line(style="note", text=f"{roster(group)}: {state}") for (_, state), group in alike.items()
    ]


def turn_line(fight: Fight) -> Line:
    if fight.clock.over:
        return Line(style="turn", text=phrase("fight_is_over"))
    if fight.actor is None:
        return Line(style="turn", text=phrase("turn_of_the_dm", round=fight.clock.round))
    actor = name_list([fight.actor], fight)
    left = listed(Referee(fight).actions_left()) or phrase("no_actions")
    left = phrase("one_action") if has_one_action_left(fight) else left
    return Line(style="turn", text=phrase("turn", round=fight.clock.round, actor=actor, left=left))


def whereabouts(name: str, viewer: str | None, fight: Fight) -> list[str]:
    """What tells it from others of its kind: ["adjacent", "bloodied"], ["band 4", "on Mira"]."""
    if not fight.is_present(name):
        return [fight.statuses[name].fate]
    notes = [nearness(name, viewer, fight)]
    if viewer not in fight.adjacent(name) and (foes := fight.adjacent_enemies(name)):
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
