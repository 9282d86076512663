"""How creatures are doing, and whose turn it is."""

from assistant.lines import Line
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.lastings import describe_lasting
from assistant.wording import counted, listed, name_list, phrase, roster
from rules.combat.economy import has_one_action_left
from rules.model.fight import Fight
from rules.referee import Referee


def health(name: str, secrecy: Secrecy) -> str:
    """As in "12/31 hp + 5 temporary, bloodied". Of a foe, the players know only the last word."""
    fight = secrecy.fight
    status = fight.statuses[name]
    if not fight.is_present(name):
        return status.fate
    if fight.is_dying(name):
        failures = status.failed_death_saves
        saves = counted(failures, phrase("failed_death_save")) if failures else None
        state = phrase("dying", stable=status.stable, saves=saves)
    else:
        state = "bloodied" if fight.is_bloodied(name) else ""
    if secrecy.guards(name):
        return state or phrase("not_bloodied")
    most, temporary = fight.sheets[name].max_hp, status.temp_hp or None
    return phrase(
        "health", hp=str(status.hp).replace("-", "−"), most=most, temporary=temporary, state=state
    )


def effects(name: str, secrecy: Secrecy) -> list[str]:
    """Each with its duration and its source."""
    fight, status = secrecy.fight, secrecy.fight.statuses[name]
    lastings = secrecy.veiled(fight.lastings_on(name))
    texts = [describe_lasting(lasting, fight, source=True) for lasting in lastings]
    texts += [phrase("delaying")] if status.delayed else []
    if status.readied and not secrecy.guards(name):
        texts.append(phrase("readied", trigger=status.readied.trigger))
    return texts + ([phrase("secret_creature")] if status.secret else [])


def reserves(name: str, secrecy: Secrecy) -> str:
    if secrecy.guards(name):
        return ""
    sheet, status = secrecy.fight.sheets[name], secrecy.fight.statuses[name]
    surges = counted(status.surges, "surge") if sheet.side == "party" else ""
    points = counted(status.action_points, "action point") if status.action_points else ""
    spent = [_spent(name, power, secrecy.fight) for power, uses in status.spent.items() if uses]
    parts = [surges, points, phrase("spent", powers=listed(spent)) if spent else ""]
    return ", ".join(filter(None, parts))


def _spent(name: str, power_name: str, fight: Fight) -> str:
    power = fight.sheets[name].power(power_name)
    left = Referee(fight).uses_left(name, power) if power else None
    return phrase("spent_power", power=power_name, left=left or None)


def status_lines(names: list[str], secrecy: Secrecy) -> list[Line]:
    """Creatures of one kind that are in the same state share a line."""
    alike: dict[tuple[str, str], list[str]] = {}
    for name in secrecy.seen(names):
        parts = [health(name, secrecy)]
        if secrecy.fight.is_present(name):
            parts += [*effects(name, secrecy), reserves(name, secrecy)]
        state = " · ".join(filter(None, parts))
        alike.setdefault((secrecy.fight.sheets[name].kind, state), []).append(name)
    return [
        Line(style="note", text=f"{roster(group)}: {state}") for (_, state), group in alike.items()
    ]


def turn_line(secrecy: Secrecy) -> Line:
    fight = secrecy.fight
    if fight.clock.over or fight.actor is None:
        return Line(style="turn", text=phrase("fight_is_over"))
    actor = name_list([secrecy.veiled(fight.actor)], fight)
    left = listed(Referee(fight).actions_left()) or phrase("no_actions")
    left = phrase("one_action") if has_one_action_left(fight) else left
    return Line(style="turn", text=phrase("turn", round=fight.clock.round, actor=actor, left=left))
