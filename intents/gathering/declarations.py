"""Gathers the clauses into one for each action, in the order of play."""

from intents.gathering import corrections, restatements
from intents.gathering.fragments import is_detail
from intents.gathering.frames import with_readied, without_narration
from intents.parsing.parts import MEANT, Clause, Line, Piece, piece_at, tagged
from intents.parsing.purposes import STUNTS, USES


def gather(line: Line) -> None:
    Gatherer(line).gather()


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
        clauses = without_narration(with_readied(self._line.clauses))
        for index, clause in enumerate(clauses):
            spoken = [one for one in clauses[index:] if one.core]
            if "retracts" in clause.flags and spoken and spoken[0].role == "detail":
                clause.flags |= {"corrects", "overrules"}  # "...scratch that, on the ogre"
            elif "retracts" in clause.flags and self._latest in self._declared:
                self._declared.remove(self._latest)
                self._latest = self._declared[-1] if self._declared else None
            if "corrects" in clause.flags:
                self._correction |= clause.flags
            if index and len(before := clauses[index - 1].core) == 1 and before[0].has("FIRST"):
                clause.flags.add("sooner")
            if _is_said_to_come_first(clause, clauses[index + 1 :]):
                clause.flags.add("sooner")
            if clause.core:
                self._take(clause, clauses[index - 1] if index else None, clauses[index + 1 :])
                if clause.intent == "remind":
                    break
                is_excuse = (
                    clause.role == "talk"
                    and len(clause.core) < 4
                    and "overrules" in self._correction
                )
                if clause.mood != "negated" and (
                    clause.intent
                    or clause.has("CREATURE", "NUMBER", "PLACE")
                    or not (clause.ending == "," or is_excuse)
                ):
                    self._correction = set()
        self._declared += self._postponed
        if not self._declared and self._stranded:
            self._line.unread.append(self._stranded)
        if any(clause.intent == "stunt_on_thing" for clause in self._declared):
            stunts = {c.sentence for c in self._declared if c.intent == "stunt_on_thing"}
            self._line.unread[:] = [c for c in self._line.unread if c.sentence not in stunts]
        if len(self._declared) > 1:
            self._declared[:] = [
                c for c in self._declared if not _is_only_a_try(c)
            ] or self._declared[:1]

    def _take(self, clause: Clause, before: Clause | None, later: list[Clause]) -> None:
        latest = self._latest
        ends_on_if = len(later) == 1 and later[0].opener == "RUN_ON"
        is_fallback = ends_on_if and later[0].matching().shows("fallback")
        if latest and latest.intent in USES and is_fallback and not clause.has("POWER"):
            latest.fallback += tagged(clause.core, "CREATURE")  # "then the troll if it dies"
            return
        if latest and before and before.mood == "supposed" and before.matching().shows("fallback"):
            is_same = not clause.has("POWER", "DEED") or (
                clause.has("POWER") and _same_power(clause, latest)
            )
            if latest.intent in USES and is_same:
                latest.fallback += tagged(clause.core, "CREATURE")
                return
            clause.shaky = True
        if latest and self._correction and corrections.renumber(latest, clause, self._line):
            return
        if latest and self._correction and self._corrects_aim(latest, clause):
            return
        if latest and clause.role == "dice" and clause.mood != "supposed":
            if self._correction and "states" in latest.flags:
                corrections.amend(latest, clause.core)
            elif "states" in latest.flags:
                latest.details += clause.core
            else:
                latest.dice += clause.core
        elif clause.mood == "supposed":
            self._suppose(clause, before)
        elif clause.mood in MEANT and clause.intent not in (None, "idle"):
            self._declare(clause)
        elif (clause.mood in MEANT and clause.intent is None) or clause.has(
            "SHOVE_REACH", "SPARE", "SUBDUE"
        ):
            self._add_detail(clause)

    def _corrects_aim(self, latest: Clause, clause: Clause) -> bool:
        """ "...no wait, Marta needs it more". Whatever else follows a correction raises a doubt."""
        if clause.role not in ("talk", "detail") or clause.sentence > latest.sentence + 1:
            return False
        named, aimed = tagged(clause.core, "NAMED"), tagged(latest.said, "NAMED")
        sheets = self._line.roster.sheets
        sides = {sheets[piece.references[0].names[0]].side for piece in (*named, *aimed[-1:])}
        is_alike = len(named) == 1 and aimed and len(sides) == 1
        is_amount = "states" in latest.flags and clause.core[0].has("NUMBER")
        if (is_alike and not clause.has("NOT", "POWER") and clause.mood != "negated") or is_amount:
            corrections.amend(latest, named or clause.core[:1])
            return True
        is_last = not any(one.role != "talk" for one in self._line.from_clause(clause)[1:])
        latest.shaky |= clause.role == "talk" and is_last and "overrules" in self._correction
        return False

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
            (
                latest in declared
                and latest
                and latest.intent in STUNTS
                and clause.sentence == latest.sentence
            )
            and piece_at(clause.core, clause.head + 1).has("it", "them")
            and not clause.has("POWER", "ARMS")
        ):
            latest.intent = "stunt_on_thing"
            return
        if (
            latest
            and clause.opener == "OR"
            and any(c.ending.startswith("--") for c in self._line.clauses)
        ):
            self._correction |= {"overrules"}  # "Healing Word-- or Cure Wounds"
        elif latest in declared and clause.opener == "OR" and not self._correction:
            self._line.unread.append(clause)
            return
        if (
            latest
            and latest in declared
            and (not _goes_first(clause))
            and self._replaces(latest, clause)
        ):
            self._latest = declared[declared.index(latest)] = corrections.correct(latest, clause)
            return
        if self._restate(clause):
            return
        if latest and latest in declared and _goes_first(clause):
            declared.insert(declared.index(latest), clause)
        else:
            declared.append(clause)
        self._latest = clause

    def _replaces(self, latest: Clause, clause: Clause) -> bool:
        if corrections.is_cut_short(latest) and clause.opener in ("CUT", "COMMA"):
            return latest.intent not in ("move", "attack") or (
                clause.intent in USES and latest.intent == "attack" and clause.intent != "attack"
            )
        if not self._correction:
            return False
        alike = latest.intent == clause.intent or (latest.intent in USES and clause.intent in USES)
        mid_sentence = (
            "corrects" in clause.flags
            and "overrules" not in self._correction
            and not clause.pieces[0].has("CORRECTION")
            and not clause.pieces[-1].has("actually")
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
        if alike and corrections.take_one_action(latest, clause, self._line):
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
        latest, adds = (
            self._latest,
            clause.role == "detail" or (clause.mood not in MEANT and is_detail(clause)),
        )
        if latest and self._correction and latest.intent in USES and clause.has("ARMS", "BASIC"):
            clause.intent = "attack"
            self._declare(clause)
        elif (latest and clause.core[-1].has("MEANT") and adds) or (
            latest and self._correction and (adds or len(clause.core) == 1)
        ):
            corrections.amend(latest, clause.core)
        elif adds and latest:
            is_address = (
                len(clause.core) == 1
                and clause.core[0].has("CREATURE")
                and latest.has("NAMED")
                and not _is_list(latest, clause)
            )
            if not is_address:
                latest.details += clause.core
        elif clause.matching().shows("unfinished ruling"):
            self._line.unread.append(clause)
        elif adds:
            self._early += clause.core
            self._stranded = (
                clause if clause.core[0].has("AT") and clause.has("CREATURE") else self._stranded
            )
        elif "third_person" not in clause.flags or (
            clause.subject and clause.subject.has("NAMED") and clause.actor == clause.speaker
        ):
            is_idle = "idle" in clause.flags and clause.flags.isdisjoint({"alone", "chained"})
            is_weighty = clause.matching(clause.verb).shows("weighty") and not is_idle
            if is_weighty and clause.opener != "PURPOSE":
                self._line.unread.append(clause)


def _is_list(latest: Clause, clause: Clause) -> bool:
    return clause.sentence == latest.sentence or clause.core[0].has("ENEMY")


def _same_power(clause: Clause, latest: Clause) -> bool:
    named = [
        {name for p in tagged(one.said, "POWER") if not p.has("ARMS") for name in p.powers}
        for one in (clause, latest)
    ]
    return named[0] <= named[1]


def _is_only_a_try(clause: Clause) -> bool:
    """An unfinished "I cast..." that the line goes on from."""
    return clause.intent == "unknown_power" and not clause.has("PLAIN", "ATTACK")


def _is_said_to_come_first(clause: Clause, rest: list[Clause]) -> bool:
    """ "...but I shift before that"."""
    after = [piece for one in rest if one.sentence == clause.sentence for piece in one.core]
    return len(after) == 1 and after[0].has("FIRST")


def _goes_first(clause: Clause) -> bool:
    if "sooner" in clause.flags or clause.core[0].has("FIRST"):
        return True
    if clause.core[0].has("AFTER") or (
        clause.core[0].has("WITH") and clause.intent == "action_point"
    ):
        return clause.opener in ("RUN_ON", "COMMA")
    said_first = any(
        piece.has("first", "first_of_all") and piece not in clause.core for piece in clause.pieces
    )
    return said_first and clause.opener != "THEN"
