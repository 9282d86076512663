"""A second look at a line in which nothing was declared, by its landmarks alone.

Word order counts for nothing here, so whatever is found is only ever put to the DM.
"""

from intents.language.patterns import Subject
from intents.parsing.parts import Clause, Line

_RULINGS = ("guess_number", "guess_condition")


def likely_declaration(line: Line) -> Clause | None:
    spoken = [clause for clause in line.clauses if clause.core]
    meant = [clause for clause in spoken if clause.mood in ("declared", "polite")]
    if not meant or any(clause.mood != "aside" for clause in spoken if clause not in meant):
        return None
    pieces = [piece for clause in meant for piece in clause.core]
    flags = {flag for clause in meant for flag in clause.flags}
    whole = Subject([piece.keys for piece in pieces], flags)
    if whole.shows("small talk") or (intent := whole.first("landmarks")) is None:
        return None

    first = meant[0]
    is_doer = intent not in _RULINGS and first.subject and first.subject.has("I", "NAMED")
    subject = first.subject if is_doer else None
    clause = Clause(
        [piece for clause in meant for piece in clause.pieces],
        core=[piece for piece in pieces if piece is not subject],
        subject=subject,
        actor=first.actor if subject else first.speaker,
        speaker=first.speaker,
        intent=intent,
        shaky=True,
    )
    if intent == "named_action":
        clause.intent = _named_action(clause)
    return clause if clause.intent else None


def _named_action(clause: Clause) -> str | None:
    for index in range(len(clause.core)):
        rest = Subject([piece.keys for piece in clause.core[index:]], {"used", "led"})
        alone = Subject([clause.core[index].keys], {"used", "led"})
        if rest.shows("action word") and (intent := rest.first("deeds") or alone.first("deeds")):
            return intent
    return None
