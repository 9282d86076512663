"""What can I do, and what does this power do?"""

from collections.abc import Iterator

from assistant.display.status import turn_line
from assistant.display.suggestions import example
from assistant.lines import Line
from assistant.queries.asking import Asking
from assistant.wording import capitalized, defense_name, listed, phrase
from rules.model.actions import Simple
from rules.model.sheet import Power
from rules.notation import read_card

ON_A_TURN = ("standard", "move", "minor", "free")
CARD_LINES = (
    "requirement", "trigger", "target", "attack", "hit", "crit", "miss", "effect", "sustain",
    "special",
)  # fmt: skip


def options(asking: Asking) -> Iterator[Line | str]:
    actor, fight = asking.subjects[0], asking.fight
    yield turn_line(asking.secrecy)
    if fight.clock.over:
        yield phrase("options_afterwards")
        return
    is_acting = actor == fight.actor
    for power in asking.secrecy.known_powers(actor):
        is_ready = not asking.referee.is_spent(actor, power)
        if power.action in ON_A_TURN and (
            asking.referee.is_usable(actor, power) if is_acting else is_ready
        ):
            yield _summary(asking, actor, power)
    if is_acting:
        has_point = fight.statuses[actor].action_points > 0 and not asking.secrecy.guards(actor)
        left = asking.referee.actions_left()
        yield phrase(
            "options",
            can_move="standard" in left or "move" in left,
            example=example(actor, asking.secrecy) if "standard" in left else None,
            has_point=has_point,
            has_wind=asking.referee.allows((Simple(do="second_wind", actor=actor),)),
        )


def all_powers(asking: Asking) -> Iterator[Line | str]:
    for name in asking.subjects:
        sheet, known = asking.fight.sheets[name], asking.secrecy.known_powers(name)
        if asking.secrecy.guards(name):
            yield phrase("powers_seen" if known else "no_powers_seen", name=asking.said(name))
        else:
            yield f"{name}:"
        yield from (_summary(asking, name, power) for power in known)
        if not asking.secrecy.guards(name):
            yield from (phrase("aura", **dict(aura)) for aura in sheet.auras)
            yield from (f"{trait.name}: {trait.effect}" for trait in sheet.traits)


def card(asking: Asking) -> Iterator[Line | str]:
    wanted = (asking.query.power or "").casefold()
    owners = asking.secrecy.seen([*asking.subjects, asking.actor, *asking.fight.sheets])
    for name in owners:
        for power in asking.secrecy.known_powers(name):
            if power.name.casefold() == wanted:
                yield from _card(asking, name, power)
                return
    if wanted:
        yield phrase("no_such_power")
    else:
        yield from all_powers(asking)


def _card(asking: Asking, owner: str, power: Power) -> Iterator[str]:
    facts = [_usage(asking, owner, power), power.action, power.range, *power.keywords]
    yield f"{power.name} ({owner}): {', '.join(filter(None, facts))}"
    for field in CARD_LINES:
        if text := getattr(power, field):
            yield f"  {capitalized(field)}: {text}"
    if manual := read_card(power, asking.fight.sheets[owner]).manual:
        yield "  " + phrase("left_to_the_dm", clauses=listed([f'"{one}"' for one in manual]))


def _summary(asking: Asking, owner: str, power: Power) -> Line:
    """One row, under the heading of whose powers these are."""
    width = max(len(one.name) for one in asking.secrecy.known_powers(owner))
    read = read_card(power, asking.fight.sheets[owner])
    action = "" if power.action == "standard" else power.action.removeprefix("immediate ")
    attack = f"{read.attack.bonus:+} vs {defense_name(read.attack.defense)}" if read.attack else ""
    facts = [_usage(asking, owner, power), action, str(read.reach), attack]
    return Line(style="roll", text=f"{power.name:<{width}}  {', '.join(filter(None, facts))}")


def _usage(asking: Asking, owner: str, power: Power) -> str:
    usage = f"recharge {power.recharge}" if power.recharge else power.usage
    left = None if asking.secrecy.guards(owner) else asking.referee.uses_left(owner, power)
    return phrase("usage", usage=usage, spent=left == 0, left=left if left and left > 1 else None)
