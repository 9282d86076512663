"""Who is speaking, and what that seat may say and answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.saves.entries import (
    AskedByRules,
    AskedInAmendment,
    AskedOfDm,
    AskedReading,
    Pending,
    SeatName,
)
from assistant.wording import phrase, section_of
from rules.model.actions import Action, Control, Simple
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.turn_passing import next_up


@dataclass(frozen=True)
class Speaker:
    """With no `heroes` it is the DM's seat, where a `hero` is only a name before the line."""

    heroes: Names = ()
    hero: str | None = None  # who "I" is

    @classmethod
    def at(cls, seat: SeatName) -> "Speaker":
        return cls((seat,), seat) if seat else cls()

    @property
    def is_dm(self) -> bool:
        return not self.heroes

    @property
    def seat(self) -> SeatName:
        return self.hero if self.heroes else None

    @property
    def name(self) -> str:
        return self.hero or phrase("dm")

    def sits_at(self, seat: SeatName) -> bool:
        return seat in self.heroes if self.heroes else seat is None

    def runs(self, name: str | None, fight: Fight) -> bool:
        sheet = fight.sheets.get(name or "")
        return name in self.heroes or (sheet is not None and sheet.owner in self.heroes)

    def may_answer(self, pending: Pending, fight: Fight) -> bool:
        return self.is_dm or self.runs(addressee(pending), fight)

    def may_declare(self, action: Action, fight: Fight) -> bool:
        """A player declares what their own creatures do. What is so is the DM's to say."""
        if self.is_dm or action.do == "query" or (action.do == "roll" and not action.secret):
            return True
        if isinstance(action, Control):
            return bool(action.targets) and all(self.runs(one, fight) for one in action.targets)
        is_deed = action.do in section_of("deeds") and not _is_granted(action, fight)
        return is_deed and self.runs(action.actor, fight)

    def questions(self, waiting: Iterable[Pending], fight: Fight) -> list[Pending]:
        """Those that this seat is shown: first its own, then the newest."""

        def is_own(pending: Pending) -> bool:
            if isinstance(pending, AskedReading | AskedOfDm):
                return self.sits_at(pending.seat)
            sheet = fight.sheets.get(addressee(pending) or "")
            is_a_heros = sheet is not None and sheet.side == "party"
            return not is_a_heros if self.is_dm else self.may_answer(pending, fight)

        shown = (
            one
            for one in waiting
            if self.is_dm or is_own(one) or not isinstance(one, AskedReading | AskedOfDm)
        )
        return sorted(shown, key=lambda one: (is_own(one), one.id), reverse=True)


def player(heroes: Names, waiting: Iterable[Pending], fight: Fight) -> Speaker:
    """Of a seat's heroes, "I" is the one who is asked, or else the next to have a turn."""
    asked = [addressee(one) for one in waiting]
    return Speaker(heroes, next(filter(heroes.__contains__, [*asked, *next_up(fight), *heroes])))


def addressee(pending: Pending) -> str | None:
    """The creature whose player answers. The DM answers the rest, and may answer any."""
    if isinstance(pending, AskedReading):
        return pending.seat
    if not isinstance(pending, AskedByRules | AskedInAmendment):
        return None
    is_ruling = isinstance(pending.question, Choice) and pending.question.kind == "ruling"
    return None if is_ruling else pending.question.actor or pending.seat


def heroes_of(fight: Fight) -> Names:
    """A summoned creature is its owner's, and an ally whom the players have not met is no one's."""
    party = (sheet for name in fight.cast() if (sheet := fight.sheets[name]).side == "party")
    return tuple(one.name for one in party if not (one.owner or fight.statuses[one.name].secret))


def named_hero(name: str, fight: Fight) -> str | None:
    """By its whole name, or by a first name or an alias that no other hero has."""
    wanted = name.strip().casefold()
    party = [fight.sheets[one] for one in heroes_of(fight)]
    found = [one.name for one in party if one.name.casefold() == wanted] or [
        one.name
        for one in party
        if wanted in map(str.casefold, (one.name.split()[0], *one.aliases))
    ]
    return found[0] if len(found) == 1 else None


def _is_granted(action: Action, fight: Fight) -> bool:
    """A surge in mid-fight, or a save beyond the turn's own, takes a power or the DM's word."""
    if isinstance(action, Simple) and action.do == "save":
        is_due = fight.turn and fight.turn.actor == action.actor and not fight.turn.saved
        return bool(action.bonus) or not is_due
    return action.do == "spend_surge" and not fight.clock.over
