"""Takes what the players should not know out of a report."""

from collections.abc import Container
from typing import TypeVar

from assistant.presentation.display.refusals import remedies
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.phrasebook import entry, fixed
from rules.model.base import Names
from rules.model.events import (
    Affected,
    Attacked,
    Checked,
    Damaged,
    Healed,
    InitiativeSet,
    LeftToDm,
    Moved,
    Noted,
    Report,
    Saved,
    Spoiled,
    TurnBegan,
    Used,
)
from rules.model.fight import Fight
from rules.model.questions import Facts
from rules.model.status import Lasting

F = TypeVar("F", bound=Facts)


def is_secret(name: str | None, fight: Fight) -> bool:
    return name is not None and name in fight.statuses and fight.statuses[name].secret


def without_secrets(lasting: Lasting, fight: Fight) -> Lasting:
    """An effect as its bearer knows it."""
    hides_source = is_secret(lasting.source, fight)
    return lasting.but(
        source=_masked(lasting.source, fight),
        whose=_masked(lasting.whose, fight),
        against=_masked(lasting.against, fight),
        power=None if hides_source else lasting.power,
        while_in=None if hides_source else lasting.while_in,
    )


def as_players_see(report: Report, fight: Fight, shown: Container[str] = ()) -> Report | None:
    """What happens to a secret creature is dropped, and what it does comes from nowhere.

    `shown` are the powers that have just been used, whose text is no secret any more.
    """
    match report:
        case Attacked() | Damaged() | Healed():
            if is_secret(report.target, fight):
                return None
            if is_secret(report.actor, fight):
                return report.but(actor=fixed("unseen"), power="")
        case Used() | Checked():
            targets = _known(report.targets, fight)
            return None if is_secret(report.actor, fight) else report.but(targets=targets)
        case Moved():
            return None if is_secret(report.actor, fight) else _move(report, fight)
        case Affected() | Saved():
            return _about_effect(report, fight)
        case InitiativeSet():
            known = (slot for slot in report.order if not is_secret(slot.name, fight))
            return report.but(order=tuple(known))
        case TurnBegan():
            return None if is_secret(report.actor, fight) else report
        case LeftToDm():
            return _ruling(report, fight, shown)
        case Noted():
            is_private = report.key in entry("private_notes") and _is_foe(report.actor, fight)
            if report.key in entry("head_count_notes"):
                is_private = any(status.secret for status in fight.statuses.values())
            return None if is_private else _facts(report, fight)
        case Spoiled():
            refusal = _facts(report.refusal, fight)
            if refusal and _is_foe(report.action.actor, fight):
                refusal = refusal.but(remedies=())  # they would name its other powers
            elif refusal:
                harmless = remedies(refusal, Secrecy(fight, players=True))
                refusal = refusal.but(remedies=tuple(harmless.values()))
            return report.but(refusal=refusal) if refusal else None
    return report


def _is_foe(name: str | None, fight: Fight) -> bool:
    return name is not None and name in fight.sheets and fight.sheets[name].side == "foes"


def _ruling(ruling: LeftToDm, fight: Fight, shown: Container[str]) -> LeftToDm | None:
    """The DM is still told that there is something to rule on."""
    if is_secret(ruling.actor, fight):
        return None
    ruling = ruling.but(targets=_known(ruling.targets, fight))
    if _is_foe(ruling.actor, fight) and (ruling.power or "") not in shown:
        return ruling.but(power=None, text=fixed("milestones", "ruling_withheld"))
    return ruling


def _move(move: Moved, fight: Fight) -> Moved:
    return move.but(
        by=_masked(move.by, fight),
        to=_known(move.to, fight),
        away_from=_known(move.away_from, fight),
        adjacent=_known(move.adjacent, fight),
    )


def _about_effect(report: Affected | Saved, fight: Fight) -> Report | None:
    bearer = report.actor if isinstance(report, Saved) else report.lasting.target
    if is_secret(bearer, fight):
        return None
    return report.but(lasting=report.lasting and without_secrets(report.lasting, fight))


def _facts(facts: F, fight: Fight) -> F | None:
    targets, others = _known(facts.targets, fight), _known(facts.others, fight)
    emptied = (facts.targets and not targets) or (facts.others and not others)
    if emptied or is_secret(facts.actor, fight):
        return None
    return facts.but(targets=targets, others=others)


def _known(names: Names, fight: Fight) -> Names:
    return tuple(name for name in names if not is_secret(name, fight))


def _masked(name: str | None, fight: Fight) -> str | None:
    return fixed("unseen") if is_secret(name, fight) else name
