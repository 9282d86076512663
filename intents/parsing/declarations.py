"""Gathers the clauses into one for each action, in the order of play."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing import restatements
from intents.parsing.last_resort import likely_declaration
from intents.parsing.misgivings import weigh
from intents.parsing.parts import Clause, Line, Piece, line_of, piece_at, tagged
from intents.parsing.purposes import STUNTS, USES

_DICE_TALK = (
    "NUMBER", "ROLL", "ROLLED", "NATURAL", "TOTAL", "DEFENSE", "DAMAGE", "TYPE", "OUTCOME", "AT",
    "TO", "I", "THAT", "BE", "it", "OF", "LEAD", "WITH", "COVER", "HP", "STAT", "ORDINAL", "THING", "AND",
)  # fmt: skip
_MEANT = ("declared", "polite")
_READIABLE = USES | {"charge", "move", "grab", "bull_rush", "second_wind", "total_defense", "check"}


@Language.component("declarations")
def declarations(doc: Doc) -> Doc:
    line = line_of(doc)
    if roll_call := _roll_call(line):
        line.declared.append(roll_call)
    else:
        Gatherer(line).gather()
    if not line.declared and (likely := likely_declaration(line)):
        line.declared.append(likely)
        line.unread.clear()
    return doc


def _roll_call(line: Line) -> Clause | None:
    """A whole line of names and their initiative counts."""
    pieces = [piece for clause in line.clauses for piece in clause.core]
    named, counts = tagged(pieces, "CREATURE"), tagged(pieces, "NUMBER")
    rest = [
        p
        for p in pieces
        if not p.has(
            "CREATURE",
            "NUMBER",
            "INITIATIVE",
            "ROLLED",
            "BE",
            "AT",
            "TO",
            "MY",
            "have",
            "SET",
            "go",
            "is_at",
        )
    ]
    is_called = (
        tagged(pieces, "INITIATIVE")
        or (len(tagged(named, "NAMED")) > 2
        and not tagged(pieces, "SIGNED", "AT"))
    )
    if rest or not is_called or not named or len(named) != len(counts):
        return None
    first = next(clause for clause in line.clauses if clause.core)
    first.intent, first.mood, first.details = "initiative", "declared", pieces
    return first


class Gatherer:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._declared = line.declared
        self._early: list[Piece] = []  # details said before their action
        self._correction: set[str] = set()
        self._postponed: list[Clause] = []  # "before I attack, ..."
        self._latest: Clause | None = None
        self._stranded: Clause | None = None  # a target with no action

    def gather(self) -> None:
        clauses = _without_narration(_with_readied(self._line.clauses))
        for index, clause in enumerate(clauses):
            if "retracts" in clause.flags and self._latest in self._declared:
                self._declared.remove(self._latest)
                self._latest = self._declared[-1] if self._declared else None
            if "corrects" in clause.flags:
                self._correction |= clause.flags
            if index and len(before := clauses[index - 1].core) == 1 and before[0].has("FIRST"):
                clause.flags.add("sooner")
            if clause.core:
                self._take(clause, clauses[index - 1] if index else None)
                if clause.intent == "remind":
                    break
                if clause.mood != "negated" and (
                    clause.intent
                    or clause.has("CREATURE", "NUMBER", "PLACE")
                    or clause.ending != ","
                ):
                    self._correction = set()
        self._declared += self._postponed
        if not self._declared and self._stranded:
            self._line.unread.append(self._stranded)
        if any(clause.has("MUNDANE") for clause in clauses):
            self._declared[:] = [clause for clause in self._declared if not _is_bare_word(clause)]
        if any(clause.intent == "stunt_on_thing" for clause in self._declared):
            stunts = {c.sentence for c in self._declared if c.intent == "stunt_on_thing"}
            self._line.unread[:] = [c for c in self._line.unread if c.sentence not in stunts]
        if any(clause.intent != "guess" for clause in self._declared):
            self._line.unread += [clause for clause in self._declared if clause.intent == "guess"]
            self._declared[:] = [clause for clause in self._declared if clause.intent != "guess"]
        weigh(self._line)
        if len(self._declared) > 1:
            self._declared[:] = [
                c for c in self._declared if not _is_only_a_try(c)
            ] or self._declared[:1]

    def _take(self, clause: Clause, before: Clause | None) -> None:
        latest = self._latest
        if latest and before and before.mood == "supposed" and before.matching().shows("fallback"):
            if latest.intent in USES and (not clause.has("POWER") or _same_power(clause, latest)):
                latest.fallback += tagged(clause.core, "CREATURE")
                return
            clause.shaky = True
        if latest and self._correction and restatements.renumber(latest, clause, self._line):
            return
        if latest and _is_dice_talk(clause) and clause.mood != "supposed":
            if self._correction and "states" in latest.flags:
                restatements.amend(latest, clause.core)
            elif "states" in latest.flags:
                latest.details += clause.core
            else:
                latest.dice += clause.core
        elif clause.mood == "supposed":
            self._suppose(clause, before)
        elif clause.mood in _MEANT and clause.intent not in (None, "idle"):
            self._declare(clause)
        elif (
            (clause.mood in _MEANT
            and clause.intent is None)
            or clause.has("SHOVE_REACH", "SPARE", "SUBDUE")
        ):
            self._add_detail(clause)

    def _suppose(self, clause: Clause, before: Clause | None) -> None:
        """An action that hangs on an "if" is put to the DM, when it comes with others."""
        latest = self._latest
        if latest is None or clause.matching().shows("fallback"):
            return
        if clause.core[0].has("IF"):
            is_tied = (
                clause.opener == "RUN_ON"
                and before is latest
                and not latest.core[-1].has("see", "check")
            )
            latest.shaky |= is_tied and "states" not in latest.flags
        elif clause.intent and clause.intent != "idle" and clause.sentence - latest.sentence < 2:
            clause.shaky = True
            self._declare(clause)

    def _declare(self, clause: Clause) -> None:
        latest, declared = self._latest, self._declared
        if (
            latest
            and "states" in latest.flags
            and "bare" in clause.flags
            and clause.core[clause.verb].form == "past"
        ):
            return  # "the wolf is gone, ran off"
        if self._early and "states" not in clause.flags:
            clause.details += self._early if not clause.has("CREATURE") else []
            self._early = []
        if clause.core[0].has("BEFORE") and clause.opener != "RUN_ON" and not declared:
            self._postponed.append(clause)
            self._latest = clause
            return
        if (
            latest in declared
            and latest
            and latest.intent in STUNTS
            and clause.sentence == latest.sentence
        ):
            if piece_at(clause.core, clause.head + 1).has("it", "them") and not clause.has(
                "POWER", "ARMS"
            ):
                latest.intent = "stunt_on_thing"
                return
        if (
            latest
            and clause.opener == "OR"
            and any(c.ending.startswith("--") for c in self._line.clauses)
        ):
            self._correction |= {"overrules"}  # "Healing Word-- or Cure Wounds"
        elif latest in declared and clause.opener == "OR":
            self._line.unread.append(clause)
            return
        if latest and latest in declared and not _goes_first(clause):
            if self._replaces(latest, clause):
                self._latest = declared[declared.index(latest)] = restatements.correct(
                    latest, clause
                )
                return
        if self._restate(clause):
            return
        if latest and latest in declared and _goes_first(clause):
            declared.insert(declared.index(latest), clause)
        else:
            declared.append(clause)
        self._latest = clause

    def _replaces(self, latest: Clause, clause: Clause) -> bool:
        if restatements.is_cut_short(latest) and clause.opener in ("CUT", "COMMA"):
            return (
                latest.intent not in ("move", "attack")
                or (clause.intent in USES
                and latest.intent == "attack"
                and clause.intent != "attack")
            )
        if not self._correction:
            return False
        alike = latest.intent == clause.intent or (latest.intent in USES and clause.intent in USES)
        mid_sentence = (
            "corrects" in clause.flags
            and "overrules" not in self._correction
            and not clause.pieces[0].has("CORRECTION")
            and not clause.has("instead")
        )
        if mid_sentence:
            return False
        if "overrules" in self._correction or clause.has("instead"):
            return True
        if clause.opener in ("AND", "THEN") or any(
            c.opener in ("AND", "THEN") and not c.core for c in self._line.clauses
        ):
            return False
        if alike and restatements.take_one_action(latest, clause, self._line):
            return True
        clause.shaky = True
        return False

    def _restate(self, clause: Clause) -> bool:
        for index in range(len(self._declared) - 1, -1, -1):
            earlier = self._declared[index]
            is_last = index == len(self._declared) - 1
            same_kind = earlier.intent == clause.intent != "move" or (
                earlier.intent in USES and clause.intent in USES
            )
            if (is_last or same_kind) and (
                merged := restatements.combine(earlier, clause, self._line)
            ):
                self._latest = self._declared[index] = merged
                return True
            if earlier.intent == "action_point":
                break
        return False

    def _add_detail(self, clause: Clause) -> None:
        latest, words = (
            self._latest,
            clause.matching(0 if "inherits" not in clause.flags else clause.verb),
        )
        is_detail = (
            words.shows("detail")
            or (clause.matching(clause.verb).shows("detail")
            and "third_person" not in clause.flags)
        )
        if (latest and clause.core[-1].has("MEANT") and is_detail) or (latest and self._correction and (is_detail or len(clause.core) == 1)):
            restatements.amend(latest, clause.core)
        elif is_detail and latest:
            is_address = (
                len(clause.core) == 1
                and clause.core[0].has("CREATURE")
                and latest.has("NAMED")
                and not _is_list(latest, clause)
            )
            if not is_address:
                latest.details += clause.core
        elif is_detail:
            self._early += clause.core
            self._stranded = (
                clause if clause.core[0].has("AT") and clause.has("CREATURE") else self._stranded
            )
        elif (
            "third_person" not in clause.flags
            or (clause.subject
            and clause.subject.has("NAMED")
            and clause.actor == clause.speaker)
        ):
            if clause.matching(clause.verb).shows("weighty") and clause.opener != "PURPOSE":
                self._line.unread.append(clause)


def _is_list(latest: Clause, clause: Clause) -> bool:
    return clause.sentence == latest.sentence or clause.core[0].has("ENEMY")


def _same_power(clause: Clause, latest: Clause) -> bool:
    named = [
        {name for p in tagged(one.said, "POWER") if not p.has("ARMS") for name in p.powers}
        for one in (clause, latest)
    ]
    return named[0] <= named[1]


def _is_bare_word(clause: Clause) -> bool:
    """With no doer and no target, in a line about the real world, a game word is just a word."""
    is_named = clause.core[clause.head].words[0].written.istitle() and clause.has("POWER")
    return "bare" in clause.flags and not (
        clause.flags & {"used", "labelled"} or clause.has("NAMED") or is_named or clause.has("DEED")
    )


def _is_only_a_try(clause: Clause) -> bool:
    """An unfinished "I cast..." that the line goes on from."""
    return clause.intent == "unknown_power" and not clause.has("PLAIN", "ATTACK")


def _goes_first(clause: Clause) -> bool:
    if "sooner" in clause.flags or clause.core[0].has("FIRST"):
        return True
    if clause.core[0].has("AFTER"):
        return clause.opener in ("RUN_ON", "COMMA")
    said_first = any(piece.has("first") and piece not in clause.core for piece in clause.pieces)
    return said_first and clause.opener != "THEN"


def _is_dice_talk(clause: Clause) -> bool:
    if "states" in clause.flags:
        return False
    others = [piece for piece in clause.core if not piece.has(*_DICE_TALK)]
    counted = tagged(clause.core, "NUMBER", "ROLL", "OUTCOME:critical") or tagged(
        clause.core, "OUTCOME"
    ) * (len(clause.core) == 1)
    return bool(counted) and not others and not all(piece.has("THING") for piece in counted)


def _with_readied(clauses: list[Clause]) -> list[Clause]:
    """A readied action takes the trigger and the action that stand around it."""
    ready = next((c for c in clauses if c.intent == "ready" and c.mood in _MEANT), None)
    if ready is None:
        return clauses
    at = clauses.index(ready)
    around = [
        c for c in clauses if c is not ready and c.core and 0 <= c.sentence - ready.sentence <= 1
    ]
    ready.trigger = next((c for c in around if c.core[0].has("IF", "WHEN")), None)
    later = [c for c in around if clauses.index(c) > at]
    if not tagged(
        ready.core[ready.head + 1 :], "POWER", "ATTACK", "HINT", "BASIC", "CHARGE", "USAGE", "MOVE"
    ):
        own = (
            c
            for c in later
            if c.intent in _READIABLE and c is not ready.trigger and c.actor == ready.actor
        )
        ready.inner = next(own, None)
    taken = [c for c in later if c.sentence == ready.sentence and c.intent != "end_turn"]
    return [
        c for c in clauses if c not in taken and c is not ready.inner and c is not ready.trigger
    ]


def _without_narration(clauses: list[Clause]) -> list[Clause]:
    """In a post that lists its actions under labels, the prose around them only tells the story."""
    labelled = [c for c in clauses if "labelled" in c.flags and c.intent and c.mood == "declared"]
    if not labelled:
        return clauses
    listed = {clause.sentence for clause in labelled}

    def is_story(clause: Clause) -> bool:
        vague = clause.intent is None or not piece_at(clause.core, clause.head).has("POWER")
        return (
            clause.sentence < min(listed)
            and vague
            and "third_person" in clause.flags
            and "introduced" not in clause.flags
        )

    return [clause for clause in clauses if not is_story(clause)]
