"""Gives each clause its intent, by the patterns of `data/language/patterns/`."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.language.patterns import Subject
from intents.parsing.anaphora import stands_for
from intents.parsing.hindsight import take_hindsight
from intents.parsing.parts import MEANT, Clause, Line, line_of, piece_at, tagged
from intents.parsing.roll_call import take_roll_call
from intents.parsing.salvage import buried_deed

# Intents that end in one `Use`, or ask which.
USES = frozenset({
    "power", "power_inside", "attack", "hinted", "described", "potion", "heal_someone", "again",
    "borrowed", "borrowed_means", "by_means", "unknown_power",
})  # fmt: skip
STUNTS = frozenset({"stunt", "stunt_on_thing"})
_GUESSES = frozenset({"unknown_power", "stunt", "power_inside", "borrowed"})
# What is true whatever the mood of the words: "that should have missed", "never use Shield".
_IN_ANY_MOOD = {
    "negated": {"skip", "standing_order", "end_condition", "relate", "terrain", "amend",
                "condition"},
    "memory": {"amend", "amend_area", "expend", "place", "end_condition", "rewind", "relate"},
    "musing": {"amend", "amend_interrupt", "place", "set_number", "standing_order", "remind",
               "rewind", "choose_player"},
    "advice": {"hand_on", "condition", "ongoing", "modifier", "heal", "temp_hp", "damage",
               "choose_dice", "choose_player", "rewind"},
    "polite": {"rewind", "choose_dice", "damage", "condition"},
    "question": {"rewind"},
}  # fmt: skip
FOR_A_PARTY = frozenset({"position", "flee", "take_cover", "spend_surge"})


@Language.component("purposes")
def purposes(doc: Doc) -> Doc:
    line = line_of(doc)
    if take_roll_call(line):
        return doc
    shared = _line_flags(line)
    earlier: list[Clause] = []
    for clause in line.clauses:
        if not clause.core:
            continue
        clause.flags |= shared | _clause_flags(clause, earlier, line)
        if statement := _statement(clause):
            clause.intent, clause.mood = statement, "declared"
            clause.flags.add("states")
        else:
            clause.intent = stands_for(clause, earlier) or _deed(clause)
            if clause.intent in (None, "stunt"):
                clause.intent = buried_deed(clause) or clause.intent
            if (
                "third_person" in clause.flags
                and clause.has("would_like_to")
                and clause.actor
                and line.roster.sheets[clause.actor].side == "foes"
            ):
                clause.mood = "musing"
            if (
                "must" in clause.flags
                and clause.mood == "declared"
                and not clause.has("had_better", "would_better")
            ):
                is_firm = clause.intent not in (*_GUESSES, "move", "attack", "flee", "delay") or (
                    clause.intent == "attack" and clause.has("NAMED")
                )
                clause.mood = "polite" if is_firm and "first_person" in clause.flags else "musing"
            if clause.intent and clause.mood in MEANT and not _is_meant(clause, line):
                clause.mood = "aside"
        earlier.append(clause)
    take_hindsight(line, USES | {"charge"})
    return doc


def _line_flags(line: Line) -> set[str]:
    fight = line.scene.fight
    spoken = [clause for clause in line.clauses if clause.core]
    holds = {
        "alone": len(spoken) == 1,
        "foe_named": any(piece.has("NAMED") and piece.has("ENEMY") for piece in line.pieces),
        "consequence": any(
            c.opener in ("SO", "PURPOSE") or c.core[0].has("BECAUSE") for c in spoken[1:]
        ),
        "has_focus": line.focus is not None,
        "next_named": bool(tagged(line.pieces, "NEXT_UP")),
        "over": fight.clock.over,
        "distances": fight.setting.ruleset == "distances",
        "history": any(status.last_power for status in fight.statuses.values()),
        "supposing": any(clause.mood == "supposed" for clause in spoken),
        "waits": any(clause.core[0].has("IF", "WHEN") for clause in spoken),
        "ruled": any("ruled" in clause.flags for clause in line.clauses),
        "corrects": any(
            "corrects" in clause.flags and not clause.core for clause in line.clauses[:1]
        ),
    }
    return {flag for flag, value in holds.items() if value} - {"corrects"} | (
        {"amends"} if holds["corrects"] else set()
    )


def _clause_flags(clause: Clause, earlier: list[Clause], line: Line) -> set[str]:
    deeds = [one for one in earlier if one.intent and one.mood == "declared"]
    fight = line.scene.fight
    last_powers = {status.last_power for status in fight.statuses.values()}
    named = {name for piece in clause.core for name in piece.powers}
    creatures = [name for one in tagged(clause.core, "NAMED") for name in one.references[0].names]
    subject = clause.subject
    holds = {
        "amends": "corrects" in clause.flags,
        "admires": clause.has("great", "awesome", "excellent", "sweet", "cool", "damn", "bloody"),
        "opens": not deeds,
        "forgot": any(one.has("forget") and one.has("DAMAGE") for one in earlier),
        "okayed": clause.pieces[0].has("ok", "okay", "all_right", "right", "k"),
        "has_acted": _has_acted(line),
        "missed_out": any(one.mood == "negated" or one.has("forget", "skip") for one in earlier),
        "unseen_named": any(
            "hidden" in fight.conditions(name) or fight.statuses[name].secret for name in creatures
        ),
        "ally_down": not all(map(fight.is_up, creatures[:1])),
        "own_turn": clause.actor == line.scene.fight.actor,
        "purpose": clause.opener == "PURPOSE",
        "heads": clause.ending in (":", "-", ","),
        "closes": clause is line.clauses[-1] and (bool(deeds) or not earlier),
        "before_then": any(one.opener == "THEN" for one in line.from_clause(clause)[1:2]),
        "before_move": any(one.has("MOVE", "RETREAT") for one in line.from_clause(clause)[1:2]),
        "has_zone": any(zone.owner == clause.actor for zone in fight.zones.values()),
        "penalty": bool(tagged(line.pieces, "SIGNED:-")),
        "after_attack": any(one.intent in USES or one.intent == "charge" for one in deeds),
        "after_action_point": bool(deeds) and deeds[-1].intent == "action_point",
        "then": clause.opener == "THEN",
        "chained": "THEN" in (one.opener for one in line.from_clause(clause)[:2]),
        "after_move": any(one.intent == "move" for one in deeds),
        "after_zone": any(one.intent == "sustain" or one.has("LASTING") for one in deeds),
        "after_area": bool(named & last_powers)
        and bool(tagged(clause.core, "get", "catch", "only")),
        "settled": clause.has("now", "UNTIL", "any_more", "no_longer", "NAMED")
        or any("states" in one.flags for one in deeds)
        or any("ruled" in one.flags for one in line.clauses)
        or any(other.has("UNTIL") for other in line.clauses if other.sentence == clause.sentence),
        "squad": subject is not None
        and "inherits" not in clause.flags
        and not subject.has("I", "YOU"),
    }
    return {flag for flag, value in holds.items() if value}


def _has_acted(line: Line) -> bool:
    turn = line.scene.fight.turn
    return turn is not None and turn.actor == line.speaker and "standard" not in turn.actions


def _statement(clause: Clause) -> str | None:
    intent = clause.ruling_words().first("statements")
    if (
        clause.mood == "advice"
        and intent not in ("damage", "choose_dice", "rewind", "hand_on")
        and "settled" not in clause.flags
    ):
        return None
    if clause.mood == "declared" or intent in _IN_ANY_MOOD.get(clause.mood, ()):
        return intent
    return None


def _deed(clause: Clause) -> str | None:
    """The words after "use" are tried first; then "use" itself, which may be "roll" or "drop"."""
    if clause.verb >= len(clause.core):
        return None
    verb = clause.core[clause.verb]
    plain = clause.matching(clause.verb).first("deeds")
    if clause.head == clause.verb:
        is_remark = not clause.flags & {
            "led",
            "first_person",
            "third_person",
            "labelled",
        } and not verb.has("THAT")
        return (
            None if plain and is_remark and clause.matching(clause.verb).shows("remark") else plain
        )
    if plain in (
        "idle",
        "stunt_on_thing",
        "move_zone",
        "dismiss",
        "grab",
        "position",
        "drop_prone",
    ):
        return plain
    added = {"used", "cast"} if verb.has("CAST") else {"used"}
    added |= {"wields"} if verb.has("CAST", "use", "do", "go_with", "go_for", "make") else set()
    used = Subject(
        [piece.keys for piece in clause.core[clause.head :]], (clause.flags | added) - {"bare"}
    )
    intent = used.first("deeds")
    if intent is None or (intent in _GUESSES and plain and plain not in _GUESSES):
        return plain
    clause.flags |= added
    return intent


def _is_meant(clause: Clause, line: Line) -> bool:
    """Whether whoever it is about can be declared for: "we" and a stray "he" mostly cannot."""
    subject = clause.subject
    if subject is None or subject.has("I") or clause.speaker is None:
        return True
    if subject.has("NAMED"):
        # "That troll hits hard" is no order.
        is_loose = clause.intent in ("attack", "move", *STUNTS) and clause.actor != clause.speaker
        return (
            not is_loose
            or (clause.intent in ("attack", "move") and not tagged(clause.predicate, "PLAIN"))
            or bool(tagged(clause.predicate, "NAMED", "PLACE", "CREATURE"))
        )
    if subject.has("WE"):
        is_own = clause.intent in USES - {
            "attack",
            "heal_someone",
            "unknown_power",
        } or clause.intent in ("second_wind", "action_point", "total_defense")
        own_power = is_own and subject.has("let_us")
        return (clause.intent in FOR_A_PARTY and not subject.has("let_us")) or own_power
    if line.roster.sheets[clause.speaker].side == "foes" or subject.references[0].rest:
        return True
    if clause.intent == "position" or not subject.references[0].pronoun:
        return True
    told = piece_at(clause.core, clause.verb).form == "s" and clause.actor == clause.speaker
    is_past = piece_at(clause.core, clause.verb).form == "base" and "led" not in clause.flags
    is_own = clause.has("NAMED", "PLACE", "POTION", "DEED") or "inherits" in clause.flags
    return (clause.has("POWER") and not is_past) or (told and is_own)
