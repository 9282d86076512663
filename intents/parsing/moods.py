"""Tells declarations from questions, plans, negations, memories and advice."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing.addresses import is_address, is_parting_address, speaks_for_foes
from intents.parsing.parts import Clause, Line, Mood, line_of, piece_at, tagged

_SUBJECTS = ("CREATURE", "THAT", "there", "MY", "YOUR", "POWER", "OTHERS_POWER", "DEED", "PLACE")
_LINGERING: tuple[Mood, ...] = ("polite", "question", "musing", "advice", "memory")


@Language.component("moods")
def moods(doc: Doc) -> Doc:
    line = line_of(doc)
    sentences: dict[int, list[Clause]] = {}
    for clause in line.clauses:
        sentences.setdefault(clause.sentence, []).append(clause)
    addressed = False
    for sentence in sentences.values():
        addressed = _read_sentence(sentence, line, addressed)
    return doc


def _read_sentence(sentence: list[Clause], line: Line, addressed: bool) -> bool:
    """Gives whether it spoke to somebody else, as the next sentence then may too."""
    standing: Mood = "advice" if addressed else "declared"
    veiled: Mood | None = None  # "next turn" and "if" colour all that follows them
    before: Clause | None = None
    speaking = proviso = False
    for index, clause in enumerate(sentence):
        if not clause.core:
            continue
        own = _own_mood(clause, line)
        fresh = (
            clause.subject is not None and "inherits" not in clause.flags
        ) or "led" in clause.flags
        if is_address(clause, sentence[index + 1 :], line) and before is None:
            standing = clause.mood = "advice"
            addressed = True
            continue
        if own is None and _sets_the_scene(clause, sentence[index + 1 :]):
            own = "aside"
        if (
            speaking
            and not (fresh and clause.opener in ("AND", "THEN"))
            and not _is_mechanical(clause)
        ):
            clause.mood = "aside"
            continue
        if (
            (
                tagged(clause.core, "LATER")
                and not tagged(clause.core, "REMIND", "DEED:delay")
                and not (len(clause.core) == 1 and clause is line.clauses[-1])
            )
            and own not in ("aside", "supposed", "question")
            and not (before and before.has("DEED:delay"))
        ):
            own = veiled = "musing"
        clause.mood = own or _inherited(clause, before, standing, fresh=fresh)
        if (
            veiled
            and clause.mood in ("declared", "polite")
            and not (
                clause.opener == "BUT"
                or clause.has("for_now", "right_now", "this_turn", "this_round", "now")
            )
        ):
            clause.mood = veiled
        clause.shaky = proviso
        if before is None and _awaits(clause, line):
            veiled = clause.mood = "musing"
        if (
            clause.mood == "supposed"
            and clause.core[0].has("IF")
            and not clause.matching().shows("fallback")
        ):
            proviso = clause.matching().shows("proviso") and sentence[-1].ending != "?"
            veiled = None if proviso else "supposed"
        elif clause.mood == "supposed" and before is None and clause is line.clauses[0]:
            veiled = "supposed"
        if clause.mood in _LINGERING or (fresh and clause.mood == "declared"):
            standing = clause.mood
        addressed = addressed and clause.mood == "advice"
        verb = piece_at(clause.core, clause.verb)
        speaking = (
            verb.has("SAY")
            and (verb.form != "ing" or not clause.flags & {"bare", "implied"})
            and not verb.has("POWER", "HINT")
            and clause.ending in (",", ":")
        )
        speaking = speaking or (verb.has("BE") and clause.pieces[-1].has("like"))
        before = clause
        if index and is_parting_address(clause, line):
            for earlier in sentence[:index]:
                is_order = "bare" in earlier.flags and not earlier.has("POWER", "HINT", "HEAL")
                earlier.mood = "advice" if is_order else earlier.mood
    if sentence[-1].ending == "?":
        _ask(sentence)
    return addressed


def _awaits(clause: Clause, line: Line) -> bool:
    """ "Once it's dead, I'll..." is a plan, unless an action is being readied."""
    waits = clause.core[0].has("WHEN", "AFTER") and "third_person" in clause.flags
    is_to_come = piece_at(clause.core, clause.verb).form == "s" and not clause.has("DEED")
    return (
        waits
        and is_to_come
        and not speaks_for_foes(clause, line)
        and not tagged(line.pieces, "DEED:ready", "TRIGGERED", "BASIC")
    )


def _sets_the_scene(clause: Clause, rest: list[Clause]) -> bool:
    """The first half of "Seeing that, I..." and of "For Cleave, do I...?"."""
    following = next((other for other in rest if other.core), None)
    if following is None or clause.ending != "," or clause.subject or "labelled" in clause.flags:
        return False
    verb = piece_at(clause.core, clause.verb)
    if verb.has("for") or (
        clause.core[0].has("AFTER")
        and not verb.has("MOVE")
        and not clause.has("POWER", "DEED", "CAST")
    ):
        return True
    is_own = following.subject is not None and "inherits" not in following.flags
    return (
        is_own
        and verb.form == "ing"
        and not clause.has("POWER", "DEED", "CAST", "MOVE:shift", "PLACE", "POTION")
    )


def _is_mechanical(clause: Clause) -> bool:
    head = piece_at(clause.core, clause.head)
    return head.has("POWER") or (
        clause.opener in ("AND", "THEN") and head.has("ATTACK", "CHARGE", "DEED", "MOVE")
    )


def _own_mood(clause: Clause, line: Line) -> Mood | None:
    core, flags = clause.core, clause.flags
    first, second, verb = core[0], piece_at(core, 1), piece_at(core, clause.verb)
    if "asks" in flags:
        is_for_another = "third_person" in flags and clause.actor != clause.speaker
        return (
            "question" if is_for_another or clause.matching().shows("rules question") else "polite"
        )
    if first.has("IF"):
        return "aside" if clause.matching().shows("courtesy") else "supposed"
    if first.has("having", "as_soon_as_i_have") and verb.form == "past":
        return "declared"
    if tagged(core[: clause.head], "already") or (
        verb.has("USE") and verb.form == "past" and not verb.has("DEED")
    ):
        return "memory"
    if (
        first.has("while", "whilst", "AS")
        and second.has("NAMED")
        and verb.form == "s"
        and clause.opener in ("RUN_ON", "COMMA")
        and clause.actor
        and (
            clause.actor == clause.speaker
            or (speaks_for_foes(clause, line) and line.roster.sheets[clause.actor].side == "foes")
        )
    ):
        return "declared"
    is_own_move = verb.has("MOVE", "RETREAT") and (verb is second or second.has("I"))
    if first.has("while") and is_own_move and clause.opener == "RUN_ON":
        return "declared"
    if first.has("once") and second.has("I") and piece_at(core, 2).has("have"):
        clause.verb = clause.head = 3
        clause.flags.add("sooner")
        return "declared"
    if first.has("because") and second.has("I") and "led" in flags and clause.has("now"):
        return "declared"
    if first.has("which") and clause is not line.clauses[0] and clause.ending != "?":
        return "aside"
    if first.has("BECAUSE", "WHEN") and not (first.has("WH") and second.has("AUX")):
        return "aside"
    if first.has("BEFORE") and "third_person" in flags and clause.actor != clause.speaker:
        return "aside"
    if (first.has("AS") and second.has("CREATURE")) or first.has("upon"):
        return "aside"
    if first.has("WH") and not first.has("CREATURE"):
        return "question" if clause.opener != "RUN_ON" or second.has("AUX") else "aside"
    first, second = (second, piece_at(core, 2)) if first.has("question") else (first, second)
    is_resumed = first.has("is") and piece_at(core, 2).has(
        "BE", "LEAD"
    )  # "what I'll do, is I'm going to"
    if first.has("AUX") and not is_resumed and (second.has("I") or _is_inverted(clause)):
        return "question"
    if "negated" in flags:
        return "negated"
    if clause.has("should") and verb.has("have") and piece_at(core, clause.verb + 1).has("taken"):
        return "polite" if clause.has("NAMED") and clause.has("NUMBER") else "musing"
    if "hedged" in flags or "can" in flags:
        return "advice" if clause.subject and clause.subject.has("YOU") else "musing"
    if "inherits" in flags:
        return None
    if (clause.subject and clause.subject.has("YOU")) or (verb.has("YOU") and clause.subject):
        return "advice"
    if verb.has("WAS") or (
        verb.form == "past"
        and clause.subject
        and not verb.has("DEED:end_turn")
        and (clause.subject.has("I") or not verb.has("CONDITION", "FATE"))
    ):
        return "memory"
    is_told = (
        "third_person" in flags
        and verb.form == "base"
        and "led" not in flags
        and clause.actor != clause.speaker
    )
    if (
        is_told
        and clause.subject
        and not clause.subject.has("PLURAL")
        and (clause.has("me", "YOUR", "PLEASE", "us") or _is_urged(clause, line))
    ):
        return "advice"
    if "bare" in flags and clause.matching().shows("calls for a roll"):
        return "advice"
    if "bare" in flags and tagged(core, "YOUR", "yourself") and not speaks_for_foes(clause, line):
        return "advice"
    return None


def _is_urged(clause: Clause, line: Line) -> bool:
    """One player to another: "Vex curse the hulk!", "Vex just shoot it already"."""
    is_a_hero = clause.actor is not None and line.roster.sheets[clause.actor].side == "party"
    return is_a_hero and (clause.ending == "!" or clause.has("already"))


def _is_inverted(clause: Clause) -> bool:
    first, second = clause.core[0], piece_at(clause.core, 1)
    if second.has("NOT"):
        second = piece_at(clause.core, 2)
    if first.has("have") and (not second.has("CREATURE") or "ordered" in clause.flags):
        return False
    if first.has("do") and first.form == "base":
        return second.has("I", "YOU", "WE", "they") or (
            second.has("PLURAL", "FORM:s") and clause.ending == "?"
        )
    if "inherits" in clause.flags and first.has("BE", "have", "will", "does", "can"):
        return second.has("I", "YOU", "it", "he", "she", "THAT", "there")
    return second.has(*_SUBJECTS) or (not first.has("will", "have") and "led" not in clause.flags)


def _inherited(clause: Clause, before: Clause | None, standing: Mood, *, fresh: bool) -> Mood:
    if (fresh and clause.opener != "PURPOSE") or "labelled" in clause.flags:
        return "declared"
    if (
        before
        and before.mood in ("aside", "negated", "supposed")
        and (
            clause.opener in ("OR", "PURPOSE", "RUN_ON")
            or (
                clause.opener == "AND"
                and before.mood != "negated"
                and (before.opener != "RUN_ON")
                and (before.ending != ",")
                and (not _parted(before, clause))
            )
        )
    ):
        return before.mood
    if (
        before
        and clause.opener == "PURPOSE"
        and piece_at(before.core, before.verb).has("BE", "STATIVE", "SAY")
    ):
        if piece_at(before.core, before.verb).has("SAY"):
            clause.flags.add("reported")
        return "aside"
    if standing == "memory" and piece_at(clause.core, clause.verb).form != "past":
        return "declared" if clause.opener != "PURPOSE" else standing
    if standing in ("musing", "question") and clause.opener in ("SO", "BUT"):
        return "declared"
    return standing


def _parted(before: Clause, clause: Clause) -> bool:
    return before.opener == "COMMA" and piece_at(clause.core, clause.verb).form == "base"


def _ask(sentence: list[Clause]) -> None:
    """A question mark reaches back to the start of its clause, but not past a tag: ", right?"."""
    for clause in reversed(sentence):
        if clause.mood == "declared" and clause.core:
            if "led" in clause.flags and "first_person" in clause.flags:
                return
            aimed = (
                clause.has("POWER", "first_person") and clause.has("ENEMY", "ALLY")
            ) or "first_person" in clause.flags
            clause.mood = "polite" if aimed and "third_person" not in clause.flags else "question"
        if clause.opener not in ("AND", "OR", "PURPOSE", "RUN_ON", "THEN") and clause.core:
            return
