"""Turns the truth into what an audience may know. No other module decides what is secret.

The DM may know everything. The players know nothing of a hidden creature, and of a foe only what
can be seen: how it looks, whether it is bloodied, and the powers that its kind has used.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

from pydantic import BaseModel

from assistant.presentation.blanks import UNKNOWN_POWER, UNSEEN, BlankSheet
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedOfDm, AskedReading, Pending
from rules import by_level
from rules.kit import by_identity
from rules.model import actions as verbs
from rules.model.actions import Action, Actions
from rules.model.base import Names
from rules.model.changes import LastingChanged, StatusChanged
from rules.model.events import (
    Affected,
    Attacked,
    Checked,
    Damaged,
    Event,
    Healed,
    InitiativeSet,
    LeftToDm,
    Noted,
    Report,
    Saved,
    Spoiled,
    Term,
)
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.questions import Choice, Facts, Refusal
from rules.model.sheet import Defenses, Sheet
from rules.model.status import Clock, Lasting, Status, Zone
from rules.offers import Stakes

Model = TypeVar("Model", bound=BaseModel)
AnyFacts = TypeVar("AnyFacts", bound=Facts)

# Of a foe, only these are kept, so that a new field is secret until it is listed here.
VISIBLE_ON_SHEET = (
    "name", "kind", "side", "aliases", "pronouns", "level", "size", "height", "speed", "fly",
    "initiative", "owner", "form",
)  # fmt: skip
VISIBLE_IN_STATUS = (
    "fate", "stable", "failed_death_saves", "automatic", "own_dice", "turn_began", "last_used",
    "auras_off", "delayed", "paused", "engaged", "last_power", "last_targets", "last_attacker",
)  # fmt: skip
# Keys of notes that tell of a foe's numbers.
PRIVATE_NOTES = frozenset({
    "expended", "hit_points_set", "number_set", "out_of_surges", "recharge_failed", "recharged",
    "regained", "standing_order", "surges_left", "surges_lost", "too_late_to_react",
    "survives", "will_rise", "no_regeneration", "made_up", "no_longer_vulnerable",
    "ruling_read", "ruling_in_part", "ruling_unread", "ruling_limit_unread",
})  # fmt: skip
QUOTING_QUESTIONS = ("does_it_hold", "how_much")  # `word` is from a card of `others`
POWER_FIELDS = ("power", "shove_zone", "zone")
FREE_TEXT_FIELDS = ("text", "trigger", "limit", "source", "ruling")
RESISTANCE_TERMS = ("resist", "vulnerab", "immun")
ALIKE = 80  # out of 100: enough for a typo or a plural


@dataclass(frozen=True)
class Redactor:
    """For the DM every method gives back what it was given, so callers need not ask."""

    truth: Fight
    players: bool = False
    powers_seen: frozenset[tuple[str, str]] = frozenset()  # who has used what
    also_hidden: frozenset[str] = frozenset()  # in plain sight now, but not at the time told of

    @cached_property
    def hidden(self) -> frozenset[str]:
        statuses = self.truth.statuses.items() if self.players else ()
        return self.also_hidden.union(name for name, status in statuses if status.secret)

    def guards(self, name: str | None) -> bool:
        """Whether this creature's numbers are secret."""
        sheet = self.truth.sheets.get(name or "")
        return name in self.hidden or bool(self.players and sheet and sheet.side == "foes")

    def after(self, events: Iterable[Event]) -> "Redactor":
        events = tuple(events)
        used = {(event.actor, event.power) for event in events if event.kind == "use"}
        return Redactor(self.truth.after(events), self.players, self.powers_seen | used)

    # State

    @cached_property
    def fight(self) -> Fight:
        """A fight that the rules can be asked about, with no secret in it."""
        return self.state(self.truth)

    def state(self, truth: Fight) -> Fight:
        """The fight at another moment, less what is secret now."""
        if not self.players:
            return truth
        hidden, clock = self.hidden, self.clock(truth.clock)
        known = [name for name in truth.statuses if name not in hidden]
        lastings = list(filter(None, map(self._lasting, truth.all_lastings())))
        zones = {key: self._zone(zone) for key, zone in truth.zones.items()}
        is_felt = any(UNSEEN in (one.source, one.whose, one.against) for one in lastings) or any(
            zone.owner == UNSEEN for zone in zones.values()
        )
        fight = Fight(
            setting=truth.setting,
            sheets=self._sheets(truth, has_stand_in=is_felt),
            footings={name: self._forgetting(truth.footings[name]) for name in known},
            gaps={name: self._forgetting(truth.gaps[name]) for name in known if name in truth.gaps},
            zones=zones,
            clock=clock,
            turn=None if truth.actor in hidden else truth.turn,
            last_id=truth.last_id,
            loot=truth.loot,
        )
        fight.statuses = {name: self._status(name, truth, fight) for name in known}
        if is_felt:
            fight.statuses[UNSEEN], fight.footings[UNSEEN] = Status(hp=0, fate="removed"), Footing()
        for lasting in lastings:
            fight.apply(LastingChanged(lasting=lasting))
        return fight

    def clock(self, clock: Clock) -> Clock:
        order = tuple(slot for slot in clock.order if slot.name not in self.hidden)
        index = sum(slot.name not in self.hidden for slot in clock.order[: clock.index])
        return clock.but(order=order, index=max(min(index, len(order) - 1), 0))

    def _sheets(self, truth: Fight, *, has_stand_in: bool) -> dict[str, Sheet]:
        """The same table for the same knowledge, because the rules cache by its identity."""
        auras = {(one.source, one.power) for one in truth.all_lastings() if one.while_in}
        key = (self.hidden, self._shown, frozenset(auras), has_stand_in)
        tables = _remembered(truth.sheets)
        if key not in tables:
            sheets = {
                name: self._blank(sheet, {aura for owner, aura in auras if owner == name})
                if self.guards(name)
                else sheet
                for name, sheet in truth.sheets.items()
                if name not in self.hidden
            }
            tables[key] = sheets | ({UNSEEN: _STAND_IN} if has_stand_in else {})
        table: dict[str, Sheet] = tables[key]
        return table

    def _blank(self, sheet: Sheet, auras_felt: set[str | None]) -> Sheet:
        powers = tuple(one for one in sheet.powers if (sheet.kind, one.name) in self._shown)
        auras = tuple(aura for aura in sheet.auras if aura.name in auras_felt)
        key = tuple(one.name for one in powers), auras
        blanks = _remembered(sheet)
        if key not in blanks:
            blanks[key] = BlankSheet(
                **{field: getattr(sheet, field) for field in VISIBLE_ON_SHEET},
                max_hp=max(by_level.hit_points(sheet.level, "skirmisher", "standard"), 2),
                defenses=by_level.defenses(sheet.level, "skirmisher"),
                powers=powers,
                auras=auras,
            )
        blank: Sheet = blanks[key]
        return blank.but(owner=None) if blank.owner in self.hidden else blank

    def _status(self, name: str, truth: Fight, known: Fight) -> Status:
        status = truth.statuses[name]
        if self.guards(name):
            sheet = known.sheets[name]
            hp = sheet.bloodied_value if truth.is_bloodied(name) else sheet.max_hp
            visible = {field: getattr(status, field) for field in VISIBLE_IN_STATUS}
            status = Status(hp=hp if status.hp > 0 else 0).but(**visible)
        if not self.hidden:
            return status
        # A round has fewer slots without the hidden, and an engagement lasts one round.
        earliest = truth.clock.tick - len(known.clock.order)
        engaged = {
            other: max(tick, earliest)
            for other, tick in status.engaged.items()
            if truth.has_engaged(name, other)
        }
        forgetful: Status = self._forgetting(status.but(engaged=engaged))
        return forgetful

    def _lasting(self, lasting: Lasting) -> Lasting | None:
        """An effect as its bearer knows it."""
        if lasting.target in self.hidden:
            return None
        if lasting.ruling and self.guards(lasting.target):  # it is as secret as a trait
            seen = tuple(one for one in lasting.riders if one.rider == "condition")
            seen = tuple(one for one in seen if not one.only_if)
            bare = Lasting(id=lasting.id, target=lasting.target, riders=seen, since=lasting.since)
            return (
                self._masked(bare.but(until=lasting.until, whose=lasting.whose)) if seen else None
            )
        if lasting.source not in self.hidden:
            return self._masked(lasting)
        if lasting.while_in and self.guards(lasting.target):
            return None
        bare = Lasting(id=lasting.id, target=lasting.target, riders=lasting.riders, source=UNSEEN)
        timing = {
            field: getattr(lasting, field)
            for field in ("until", "whose", "since", "against", "chosen")
        }
        return self._masked(bare.but(**timing), blank_text=True)

    def _zone(self, zone: Zone) -> Zone:
        is_unseen = zone.owner in self.hidden
        zone = self._masked(zone.but(inside=self._known(zone.inside)), blank_text=is_unseen)
        return zone.but(power=UNKNOWN_POWER) if is_unseen else zone

    # Events

    def reports(self, events: Iterable[Event], before: Fight | None = None) -> list[Report]:
        """What can be told of events that led up to `truth`.

        With `before`, a creature that they revealed stays unseen until they did.
        """
        if not self.players:
            return [event for event in events if isinstance(event, Report)]
        return list(self._reports(list(events), before))

    def _reports(self, events: list[Event], before: Fight | None) -> Iterator[Report]:
        was_hidden = Redactor(before, players=True).hidden if before else frozenset()
        then = replace(self, also_hidden=was_hidden) if was_hidden - self.hidden else self
        for event, following in pairwise([*events, None]):
            # An attack gives its target away, so the roll is no secret either.
            change = following if isinstance(event, Attacked) else event
            if before and isinstance(change, StatusChanged) and change.name not in self.hidden:
                name = change.name
                if change.status.secret and name not in then.also_hidden:
                    then = replace(self, also_hidden=then.also_hidden | {name})
                elif not change.status.secret and name in then.also_hidden:
                    then = replace(self, also_hidden=then.also_hidden - {name})
                    was = before.statuses.get(name)
                    if not (was and was.fate == "yet to arrive"):  # it has a note of its own
                        yield Noted(key="revealed", targets=(name,))
            is_said = isinstance(event, Noted) and event.key == "revealed" and before
            if isinstance(event, Report) and not is_said and (report := then.report(event)):
                yield report

    def report(self, report: Report) -> Report | None:
        """What happens to a hidden creature is dropped, and what it does comes from nowhere."""
        if not self.players:
            return report
        match report:
            case Attacked() | Damaged() | Healed():
                return None if report.target in self.hidden else self._blow(report)
            case InitiativeSet():
                return report.but(order=self.clock(Clock(order=report.order)).order)
            case Affected() | Saved() if report.lasting:
                lasting = self._lasting(report.lasting)
                return report.but(lasting=lasting) if lasting else None
            case Spoiled():
                is_known = report.action.actor not in self.hidden
                actions = self.actions((report.action,)) if is_known else ()
                refusal = self.refusal(report.refusal)
                return report.but(action=actions[0], refusal=refusal) if actions else None
            case _ if getattr(report, "actor", None) in self.hidden:
                return None
            case Noted():
                return self._note(report)
            case LeftToDm() if self._keeps_text(report.actor, report.power):
                return None
            case Checked():
                report = report.but(dc=None)  # it may be a foe's defense
        lists = {field: self._known(value) for field, value in report if isinstance(value, tuple)}
        return self._masked(report.but(**lists))

    def _blow(self, blow: Attacked | Damaged | Healed) -> Report:
        changes: dict[str, object] = {"terms": self._terms(blow.terms)}
        if blow.actor in self.hidden:
            changes |= {"actor": UNSEEN, "power": "" if blow.kind == "attack" else None}
        if isinstance(blow, Attacked):
            changes["defense_terms"] = self._terms(blow.defense_terms)
        if self.guards(blow.target):
            match blow:
                case Attacked():
                    changes |= {"defense_value": 0, "defense_terms": ()}
                case Healed():
                    changes |= {"amount": 1, "hp": 1, "terms": ()}
                case Damaged():
                    changes |= {"hp": int(blow.hp > 0), "absorbed": 0}
                    if any(term.why.startswith(RESISTANCE_TERMS) for term in blow.terms):
                        changes |= {"dice": "", "rolled": blow.amount, "terms": (), "shares": ()}
        return blow.but(**changes)

    def _terms(self, terms: tuple[Term, ...]) -> tuple[Term, ...]:
        return tuple(one.but(why=UNSEEN) if one.why in self._unseen_names else one for one in terms)

    def _note(self, note: Noted) -> Report | None:
        targets, others = self._known(note.targets), self._known(note.others)
        is_emptied = (note.targets and not targets) or (note.others and not others)
        is_private = note.key in PRIVATE_NOTES and self.guards(note.actor)
        is_private |= note.key.startswith("ruling_") and self._names_the_hidden(note.word or "")
        if is_emptied or is_private or note.key == "rolled_in_secret":
            return None
        return self._masked(note.but(targets=targets, others=others))

    def withheld_rulings(self, events: Iterable[Event]) -> list[str]:
        """The known foes whose text was left to the DM, and could not be shown."""
        rulings = (one for one in events if one.kind == "manual" and not self.report(one))
        return [one.actor for one in rulings if one.actor and one.actor not in self.hidden]

    def _keeps_text(self, owner: str | None, power: str | None) -> bool:
        """Whether the words of that power or trait are secret."""
        return (
            self.guards(owner) and (self.truth.sheets[owner or ""].kind, power) not in self._shown
        )

    # Actions, refusals and questions

    def actions(self, actions: Actions) -> Actions:
        """Those that would give a secret away, names apart, are left out."""
        if not self.players:
            return actions
        return tuple(self._masked(action) for action in actions if not self._is_secret(action))

    def echoed(self, actions: Actions) -> Actions:
        """As `actions`, but of a secret number the DM still sees what was set, and on whom."""
        shown: list[Action] = []
        for action in actions:
            known = self.actions((action,))
            is_blanked = not known and isinstance(action, verbs.SetNumber | verbs.Ruling)
            blanks = {"text": "", "limit": None} if action.do == "ruling" else {"amount": None}
            shown += [self._masked(action.but(**blanks))] if is_blanked else known
        return tuple(shown)

    def _is_secret(self, action: Action) -> bool:
        if isinstance(action, verbs.SetNumber | verbs.Bookkeep | verbs.Ruling):
            return any(map(self.guards, action.targets or [action.actor]))
        if isinstance(action, verbs.Order | verbs.Revise):
            return self.guards(action.actor)
        if isinstance(action, verbs.Roll):
            return action.secret
        if isinstance(action, verbs.Join | verbs.Arrive):
            return getattr(action, "side", "foes") == "foes"
        if isinstance(action, verbs.Rise | verbs.Rename):
            tells_all = isinstance(action, verbs.Rise) and action.amount is not None
            return any(self.guards(n) if tells_all else n in self.hidden for n in action.targets)
        if isinstance(action, verbs.Spawn) and action.round:
            return True
        if isinstance(action, verbs.Spawn):
            return action.sheet is not None or action.like in self._unseen_names
        return False

    def refusal(self, refusal: Refusal) -> Refusal:
        """Without the remedies that would give a secret away."""
        harmless = tuple(one for one in refusal.remedies if self.actions(one) == one)
        return self.facts(refusal.but(remedies=harmless))

    def facts(self, facts: AnyFacts) -> AnyFacts:
        """A question or a refusal. It names the hidden only where it would else name nobody."""
        if not self.players:
            return facts
        if facts.key in QUOTING_QUESTIONS and self._keeps_text(facts.others[0], facts.power):
            facts = facts.but(power=None, word=None)
        lists = {field: getattr(facts, field) for field in ("targets", "others")}
        known = {field: self._known(names) or names for field, names in lists.items()}
        if isinstance(facts, Choice):
            known["options"] = tuple(map(self.name, self.offered(facts)))
            return self._masked(facts.but(**known)).but(options=known["options"])
        return self._masked(facts.but(**known))

    def offered(self, choice: Choice) -> Names:
        """The true options that are put. A hidden creature is one only if it has to be."""
        known = self._known(choice.options)
        return known if len(known) >= max(choice.least, 1) else choice.options

    def question(self, asked: Pending) -> Pending:
        if not self.players:
            return asked
        match asked:
            case AskedOfDm():
                return asked.but(actions=self.actions(asked.actions))
            case AskedReading(about="card"):
                return asked.but(words=self.name(asked.words))
            case AskedReading():
                readings = (one.but(actions=self.actions(one.actions)) for one in asked.candidates)
                return asked.but(candidates=tuple(readings))
            case AskedByRules(stakes=Stakes() as stakes):
                blows = {field: blow and self.report(blow) for field, blow in stakes}
                return asked.but(question=self.facts(asked.question), stakes=stakes.but(**blows))
            case AskedByRules() | AskedInAmendment():
                return asked.but(question=self.facts(asked.question))
        return asked

    def name(self, name: str) -> str:
        """Of a creature or a power."""
        if name in self._unseen_names:
            return UNSEEN
        return UNKNOWN_POWER if name in self._unused_powers else name

    def is_hinted_at(self, typed: str) -> bool:
        """Whether the DM's words, however they were spelled, have a word of some secret name."""
        if not self._secret_words:
            return False
        from rapidfuzz import fuzz, process  # not needed before the prompt is up

        return any(
            process.extractOne(word, self._secret_words, scorer=fuzz.ratio, score_cutoff=ALIKE)
            for word in _words([typed])
        )

    # Names

    def _known(self, names: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(name for name in names if name not in self.hidden)

    def _masked(self, model: Model, *, blank_text: bool = False) -> Model:
        """A copy with a stand-in for each secret name, however deep it lies."""

        def masked(field: str, value: Any) -> Any:
            match value:
                case str() if value in self.hidden:
                    return UNSEEN
                case str() if field in POWER_FIELDS and value in self._unused_powers:
                    return UNKNOWN_POWER
                case str() if field in (*POWER_FIELDS, "word") and value in self._unseen_names:
                    return UNKNOWN_POWER
                case str() if field == "word" and value in self._unused_powers:
                    return UNKNOWN_POWER
                case str() if field in FREE_TEXT_FIELDS and value:
                    return UNSEEN if blank_text or self._names_the_hidden(value) else value
                case tuple():
                    items = [masked(field, item) for item in value]
                    first = items.index(UNSEEN) if UNSEEN in items else -1
                    return tuple(it for n, it in enumerate(items) if it != UNSEEN or n == first)
                case dict():
                    return self._forgetting(value)
                case BaseModel():
                    return value.model_copy(update={key: masked(key, it) for key, it in value})
            return value

        result: Model = masked("", model)
        return result

    def _forgetting(self, value: Any) -> Any:
        """A copy with no mention of a hidden creature."""
        if not self.hidden:
            return value
        match value:
            case str() if value in self.hidden:
                return None
            case tuple():
                return tuple(map(self._forgetting, self._known(value)))
            case dict():
                return {key: item for key, item in value.items() if key not in self.hidden}
            case BaseModel():
                return value.model_copy(update={key: self._forgetting(it) for key, it in value})
        return value

    def _names_the_hidden(self, text: str) -> bool:
        kinds = {self.truth.sheets[name].kind for name in self.hidden} & self._unseen_names
        return any(name.casefold() in text.casefold() for name in (*self.hidden, *kinds))

    @cached_property
    def _shown(self) -> frozenset[tuple[str, str]]:
        """What one of a kind has been seen to use, all of that kind are known to have."""
        sheets = self.truth.sheets
        return frozenset(
            (sheets[name].kind, power)
            for name, power in self.powers_seen
            if name in sheets and name not in self.hidden
        )

    @cached_property
    def _open_names(self) -> set[str]:
        names = {power for _, power in self._shown}
        names.update(band.name for band in self.truth.setting.bands if band.name)
        for name, sheet in self.truth.sheets.items():
            if name not in self.hidden:
                names |= {name, sheet.kind} if self.guards(name) else _names_on(sheet)
        return names

    @cached_property
    def _unused_powers(self) -> set[str]:
        foes = (sheet for name, sheet in self.truth.sheets.items() if self.guards(name))
        return {power.name for sheet in foes for power in sheet.powers} - self._open_names

    @cached_property
    def _unseen_names(self) -> set[str]:
        """The hidden creatures' names and kinds, and those of all that only they have."""
        names: dict[bool, set[str]] = {True: set(), False: set()}
        for name, sheet in self.truth.sheets.items() if self.hidden else ():
            names[name in self.hidden] |= _names_on(sheet)
        return names[True] - names[False]

    @cached_property
    def _secret_words(self) -> set[str]:
        aliases = (alias for name in self.hidden for alias in self.truth.sheets[name].aliases)
        secrets = [*self._unseen_names, *self._unused_powers, *aliases]
        return _words(secrets) - _words(self._open_names)


_STAND_IN = BlankSheet(
    name=UNSEEN,
    kind=UNSEEN,
    side="foes",
    pronouns="it",
    max_hp=1,
    defenses=Defenses(ac=0, fortitude=0, reflex=0, will=0),
)


@by_identity
def _remembered(_: object) -> dict[object, Any]:
    """What has been made of a sheet, or of a table of sheets."""
    return {}


def _names_on(sheet: Sheet) -> set[str]:
    owned = [one.name for one in sheet.powers] + [one.name for one in sheet.auras]
    owned += (one.name for one in sheet.traits)
    return {sheet.name, sheet.kind, *owned}


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", " ".join(texts).casefold())) - {"the", "and", "attack"}
