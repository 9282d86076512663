"""Turns the truth into what an audience may know.

The DM may know everything. The players know nothing of a hidden creature, and of a foe only what
can be seen: how it looks, whether it is bloodied, and the powers that its kind has used.
Only this module, `known_fight` and `secret_names` decide what is secret.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from assistant.presentation.blanks import UNSEEN
from assistant.presentation.known_fight import known_clock, known_fight, known_lasting
from assistant.presentation.secret_names import SecretNames
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedOfDm, AskedReading, Pending
from rules.model import actions as verbs
from rules.model.actions import Action, Actions
from rules.model.base import Names
from rules.model.changes import StatusChanged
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
from rules.model.questions import Choice, Facts, Refusal
from rules.model.status import Clock
from rules.offers import Stakes

AnyFacts = TypeVar("AnyFacts", bound=Facts)

# Keys of notes that tell of a foe's numbers.
PRIVATE_NOTES = frozenset({
    "hit_points_capped",
    "expended", "hit_points_set", "number_set", "out_of_surges", "recharge_failed", "recharged",
    "regained", "standing_order", "surges_left", "surges_lost", "too_late_to_react",
    "survives", "will_rise", "no_regeneration", "made_up", "no_longer_vulnerable",
    "ruling_read", "ruling_in_part", "ruling_unread", "ruling_limit_unread", "not_offered_again",
})  # fmt: skip
QUOTING_QUESTIONS = ("does_it_hold", "how_much")  # `word` is from a card of `others`
RESISTANCE_TERMS = ("resist", "vulnerab", "immun")


@dataclass(frozen=True)
class Redactor(SecretNames):
    """For the DM every method gives back what it was given, so callers need not ask."""

    def after(self, events: Iterable[Event]) -> "Redactor":
        events = tuple(events)
        used = {(event.actor, event.power) for event in events if event.kind == "use"}
        return Redactor(self.truth.after(events), self.players, self.powers_seen | used)

    # State

    @cached_property
    def fight(self) -> Fight:
        return self.state(self.truth)

    def state(self, truth: Fight) -> Fight:
        """The fight at another moment, less what is secret now."""
        return known_fight(self, truth)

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
                return report.but(order=known_clock(self, Clock(order=report.order)).order)
            case Affected() | Saved() if report.lasting:
                lasting = known_lasting(self, report.lasting)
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
        lists = {
            field: self.without_hidden(value) for field, value in report if isinstance(value, tuple)
        }
        return self.masked(report.but(**lists))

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
        return tuple(one.but(why=UNSEEN) if one.why in self.unseen_names else one for one in terms)

    def _note(self, note: Noted) -> Report | None:
        targets, others = self.without_hidden(note.targets), self.without_hidden(note.others)
        is_emptied = (note.targets and not targets) or (note.others and not others)
        is_private = note.key in PRIVATE_NOTES and self.guards(note.actor)
        is_private |= note.key.startswith("ruling_") and self.names_the_hidden(note.word or "")
        if is_emptied or is_private or note.key == "rolled_in_secret":
            return None
        return self.masked(note.but(targets=targets, others=others))

    def withheld_rulings(self, events: Iterable[Event]) -> list[str]:
        """The known foes whose text was left to the DM, and could not be shown."""
        rulings = (one for one in events if one.kind == "manual" and not self.report(one))
        return [one.actor for one in rulings if one.actor and one.actor not in self.hidden]

    def _keeps_text(self, owner: str | None, power: str | None) -> bool:
        """Whether the words of that power or trait are secret."""
        return self.guards(owner) and (self.truth.sheets[owner or ""].kind, power) not in self.shown

    # Actions, refusals and questions

    def actions(self, actions: Actions) -> Actions:
        """Those that would give a secret away, names apart, are left out."""
        if not self.players:
            return actions
        return tuple(self.masked(action) for action in actions if not self._is_secret(action))

    def echoed(self, actions: Actions) -> Actions:
        """As `actions`, but of a secret number the DM still sees what was set, and on whom."""
        shown: list[Action] = []
        for action in actions:
            known = self.actions((action,))
            is_blanked = not known and isinstance(action, verbs.SetNumber | verbs.Ruling)
            blanks = {"text": "", "limit": None} if action.do == "ruling" else {"amount": None}
            shown += [self.masked(action.but(**blanks))] if is_blanked else known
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
            return action.sheet is not None or action.like in self.unseen_names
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
        known = {field: self.without_hidden(names) or names for field, names in lists.items()}
        if isinstance(facts, Choice):
            known["options"] = tuple(map(self.name, self.offered(facts)))
            return self.masked(facts.but(**known)).but(options=known["options"])
        return self.masked(facts.but(**known))

    def offered(self, choice: Choice) -> Names:
        """The true options that are put. A hidden creature is one only if it has to be."""
        known = self.without_hidden(choice.options)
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
