"""Questions about the fight. They change nothing, so an open word never holds one up."""

from itertools import dropwhile

from intents.gathering.roles import INERT
from intents.grounding.candidates import Context
from intents.grounding.handlers import candidates_for
from intents.grounding.parties import parties
from intents.grounding.questions import Question, questions_in, rule_asked, supposition
from intents.grounding.uses import mark_sides
from intents.parsing.parts import MEANT, Clause, Line, Term, piece_at, tagged
from intents.parsing.purposes import USES
from intents.parsing.repertoire import repertoire
from rules.model.actions import Action, Actions, Heading, Query

_WEIGHABLE = USES | {"charge", "move", "grab", "bull_rush", "escape", "move_zone"}
# An answer on these is only worth giving when it is plain whom the question is about.
_NEEDS_SOMEBODY = frozenset(
    {"health", "defenses", "conditions", "distance", "adjacent", "reach", "charge"}
)
_AGAINST = ("save_vs", "save_against", "vs", "against")
_SPANS_CLAUSES = frozenset({"rule", "hindrance", "provoke", "odds", "reaction", "saves", "order"})
_NAMES_A_POWER = frozenset({"power", "uses", "reach", "odds", "catch"})  # one word is enough
# Nothing is declared by these, whatever deed they name: "can he shift while prone?".
_ABOUT_THE_RULES = frozenset({"rule", "hindrance"})
# "Can I...?" on these is a real question, where on others it may be a polite declaration.
_NEVER_POLITE = _ABOUT_THE_RULES | {"provoke", "flank", "terrain", "reach", "actions"}


def query_in(line: Line) -> Query | None:
    for question in questions_in(line):
        if meaning := _meaning(question):
            return _query(question, line, *meaning)
    return None


def plain_query(line: Line) -> Query | None:
    """The query of a line that does nothing but ask."""
    if rule := rule_asked(line):
        return Query(actor=line.speaker, topic="rule", terms=(rule,))
    for question in questions_in(line):
        if meaning := _meaning(question):
            is_plain = _only_asks(question, meaning[0], line)
            return _query(question, line, *meaning) if is_plain else None
    return None


def _only_asks(question: Question, topic: str, line: Line) -> bool:
    spoken = [clause for clause in line.clauses if len(clause.core) > 1 or clause.role not in INERT]
    if any(clause not in question.clauses for clause in spoken):
        return False
    if topic in _ABOUT_THE_RULES or (topic == "provoke" and question.pieces[0].has("IF")):
        return True
    is_about_a_move = topic == "flank" or (topic == "provoke" and question.has("without"))
    if is_about_a_move and not question.has("ENEMY"):  # with nobody to go for, none is declared
        return True
    first, *rest = question.clauses
    opening, subject = piece_at(question.pieces, 0), piece_at(question.pieces, 1)
    names = [name for one in subject.references for name in one.names if subject.has("NAMED")]
    if opening.has("CAN") and names and line.speaker not in names and "plain" in question.flags:
        return True  # nobody declares for another by asking whether he can
    if "lookup" in question.flags or topic == "power" or any(map(_is_meant, rest)):
        return False
    is_polite = first.mood == "polite" or "asks" in first.flags
    return all(one.role in INERT for one in spoken) and (topic in _NEVER_POLITE or not is_polite)


def _is_meant(clause: Clause) -> bool:
    return clause.mood in MEANT or "asks" in clause.flags


def _meaning(question: Question) -> tuple[Term, list[str]] | None:
    """The topic, and what the name of its pattern adds."""
    if not (kind := question.kind):
        return None
    topic, *extras = kind.rstrip(" 0123456789").split(", ")
    if len(question.clauses) > 1 and topic not in _SPANS_CLAUSES:
        return None
    creatures = [one for one in tagged(question.pieces, "CREATURE") if not one.has("YOU", "WE")]
    if topic in _NEEDS_SOMEBODY and not (
        creatures
        or "lookup" in question.flags
        or (
            "plain" in question.flags
            and question.has("WE", "DETERMINED")
            and topic in ("health", "conditions")
        )
        or question.has("my", "ASK", "who", "which", "SQUARES", "TOPIC:reach")
        or question.has("anyone", "anybody", "CUE:ends", "CUE:nearest")
    ):
        return None
    return topic, extras


def _query(question: Question, line: Line, topic: Term, extras: list[str]) -> Query:
    terms = [extra for extra in extras if extra != "inverse"]
    yes_if = "inverse" not in extras if "yes_no" in question.flags else None
    if any(clause.opener == "OR" or clause.has("OR") for clause in question.clauses):
        yes_if = None
    speaker = question.asking.speaker
    if topic == "rule":
        yes_if = yes_if if "inverse" in extras else None
        return Query(actor=speaker, topic=topic, terms=_words(question, terms), yes_if=yes_if)
    if topic == "hindrance":
        return Query(actor=speaker, topic=topic, terms=_deed_and_hindrance(question), yes_if=yes_if)
    is_named = topic in _NAMES_A_POWER or question.has("POWER", "OTHERS_POWER")
    power = question.powers[0] if question.powers and is_named else None
    actor, targets, others = parties(question, topic, power, line)
    places = tagged(question.pieces, "PLACE")
    return Query(
        actor=actor,
        topic=topic,
        targets=targets,
        others=others,
        power=power,
        about=_supposed(question, topic, Context(line)),
        band=places[0].bands[0] if topic == "terrain" and places and places[0].bands else None,
        terms=tuple(dict.fromkeys([*terms, *_details(question, topic, line)])),
        yes_if=yes_if,
    )


def _words(question: Question, given: list[str]) -> tuple[str, ...]:
    """Beside another term, "attack" and "range" are only words of the sentence."""
    telling = [term for term in question.terms if term not in ("attack", "range")]
    return tuple(given or telling or question.terms)[:2]


def _deed_and_hindrance(question: Question) -> tuple[str, str]:
    """With no condition and no kind of action, it is about what may follow a charge."""
    deed = next(term for term in question.terms if question.is_a(term, "DOING"))
    found = (term for term in question.terms if question.is_a(term, "AILMENT", "COST"))
    return deed, next(found, "charge")


def _details(question: Question, topic: str, line: Line) -> list[str]:
    if topic == "saves":
        named = list(dropwhile(lambda one: not one.has(*_AGAINST), question.pieces))[1:]
        is_named = named and not tagged(named, "CREATURE", "THAT", "TERM", "CONDITION", "ONGOING")
        return [line.quote(named).casefold()] if is_named else []
    tags = ("SKILL", "TYPE") if topic in ("numbers", "defenses") else ()
    details = [one.tags[tag] for one in question.pieces for tag in tags if one.tags.get(tag)]
    if topic == "provoke" and question.has("CUE:here"):
        details.append("here")
    if topic == "catch" and question.has("CUE:both"):
        details.append("all")
    if topic == "actions" and question.has("TERM:move"):
        details.append("move action")
    return [*question.terms, *details]


def _supposed(question: Question, topic: str, context: Context) -> Actions:
    """The actions after an "if", or the power or the move that the question itself names."""
    if topic not in ("odds", "provoke"):
        return ()
    asked = question.asking
    clauses = [c for c in context.line.clauses if c.mood == "supposed" and c.intent in _WEIGHABLE]
    if topic == "provoke":
        supposed = question.clauses if question.pieces[0].has("IF") else clauses
        clauses = list(filter(_is_definite, map(supposition, supposed)))
        is_named = asked.has("PLACE") or (asked.has("CHARGE") and asked.has("NAMED"))
    else:
        is_named = bool(tagged(asked.core, "POWER", "HINT", "CHARGE", "PLACE"))
    if not clauses and is_named:
        asked.intent = (
            "charge" if asked.has("CHARGE") else "power" if asked.has("POWER", "HINT") else "move"
        )
        asked.subject, asked.verb, asked.head = None, 0, 0
        clauses = [asked]
    for clause in clauses:
        _hand_to_owner(clause, context.line)
        found = candidates_for(clause, context)
        if found:
            context = context.after(min(found, key=lambda candidate: candidate.cost).value)
    return tuple(_among_the_seen(action, context.line) for action in context.actions)


def _among_the_seen(action: Action, line: Line) -> Action:
    """Walking away is from every neighbour, and a hidden one would show in the answer."""
    if not isinstance(action, Heading):
        return action
    return action.but(
        away_from=tuple(one for one in action.away_from if one not in line.scene.unseen)
    )


def _is_definite(clause: Clause) -> bool:
    """ "If I cast" is about casting, and not about whichever power might be meant."""
    is_aimed = clause.has("POWER") and clause.has("NAMED")
    return clause.intent in _WEIGHABLE and (clause.intent not in USES or is_aimed)


def _hand_to_owner(clause: Clause, line: Line) -> None:
    """A player may wonder about her own power while it is somebody else's turn."""
    if tagged(clause.core, "POWER", "HINT") or (clause.subject and not clause.subject.has("I")):
        return
    for piece in tagged(clause.core, "OTHERS_POWER", "ZONE", "PLAIN"):
        owned = [
            (sheet.name, profile.name)
            for sheet in line.roster.sheets.values()
            for profile in repertoire(sheet, line.scene.referee)
            if sheet.side == "party"
            and (profile.name in piece.powers or profile.answers_to(piece.text))
        ]
        if len(owned) == 1:
            clause.actor, clause.intent, clause.subject = owned[0][0], "power", None
            piece.powers = (owned[0][1],)
            piece.mark("POWER")
            mark_sides(clause, clause.actor, line)
            return
