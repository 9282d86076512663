"""What the tagger sees of a clause. No name of a creature, a power or a place is among it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from intents.gathering.roles import INERT
from intents.parsing.parts import Clause, Line, Piece, piece_at

# A piece goes by the first of these that it has.
_LANDMARKS = (
    "I", "YOU", "WE", "CREATURE", "ARMS", "POWER", "OTHERS_POWER", "PLACE", "NUMBER", "ROLL",
    "UNTIL", "HINT", "DEED", "CONDITION", "SKILL", "LABEL", "CHARGE", "BASIC", "USAGE", "SHAPE",
    "LEAD", "MY", "BE", "WEAPON", "TYPE", "ATTACK", "MOVE", "RETREAT", "APPROACH", "USE", "CAST",
    "HEAL", "PROP", "BODY", "MUNDANE", "GESTURE", "STATIVE", "PLAIN",
)  # fmt: skip
_NAMES = ("NAMED", "POWER", "OTHERS_POWER", "PLACE", "NAME", "NUMBER", "ROLL", "UNTIL")
_NOTED = ("POWER", "NAMED", "I", "YOU")  # in the other clauses
_LONG = 8  # pieces or clauses: more counts as this many


def cues(line: Line) -> list[set[str]]:
    """For each clause: its own words, and a little of those around it."""
    spoken = [clause for clause in line.clauses if clause.core]
    outlines = [{_symbol(piece) for piece in clause.core} for clause in spoken]
    is_foe = line.speaker is not None and line.roster.sheets[line.speaker].side == "foes"
    shared = {
        "always",
        f"clauses {min(len(spoken), _LONG)}",
        f"foe {is_foe}",
        f"focus {bool(line.focus)}",
    }
    shared |= {"line MUNDANE" for outline in outlines if "MUNDANE" in outline}
    holders = Counter(symbol for outline in outlines for symbol in outline)
    moods, roles = Counter(one.mood for one in spoken), Counter(one.role for one in spoken)
    found = {}
    for index, clause in enumerate(spoken):
        own = {*_own(clause, is_foe=is_foe), *shared}
        for side, at in (("before", index - 1), ("after", index + 1)):
            if 0 <= at < len(spoken):
                own |= _neighbour(side, spoken[at], clause)
            else:
                own.add(f"{side} nothing")
        elsewhere = {one for one in _NOTED if holders[one] > (one in outlines[index])}
        head = _symbol(piece_at(clause.core, clause.head))
        own |= {f"{head} with {symbol}" for symbol in elsewhere}
        own |= {f"elsewhere {mood}" for mood in moods - Counter([clause.mood])}
        own |= {f"{clause.role} with {role}" for role in roles - Counter([clause.role])}
        found[id(clause)] = own
    return [found.get(id(clause), set()) for clause in line.clauses]


def _own(clause: Clause, *, is_foe: bool) -> Iterator[str]:
    core, head = clause.core, piece_at(clause.core, clause.head)
    subject = _symbol(clause.subject) if clause.subject else "nobody"
    yield from (f"flag {flag}" for flag in clause.flags)
    yield f"mood {clause.mood}"
    yield f"opener {clause.opener}"
    yield f"ending {clause.ending[:2]}"
    yield f"length {min(len(core), _LONG)}"
    yield f"found {clause.intent} {clause.mood in ('declared', 'polite')}"
    yield f"{subject} {is_foe} {head.form} {clause.actor == clause.speaker}"
    stance = f"stance {subject if subject in ('I', 'nobody') else is_foe} {'led' in clause.flags}"
    yield f"{stance} {clause.mood} {clause.role in INERT}"
    yield f"{stance} {clause.role}"
    yield f"{clause.mood} {subject} {clause.intent is None}"
    yield f"{subject} does {_symbol(head)}"
    yield f"head {_word(head)}"
    yield f"head {_symbol(head)} {head.form}"
    yield f"head {_symbol(head)} then {_symbol(piece_at(core, clause.head + 1))}"
    yield from (f"head {tag}" for tag in _tags(head))
    for piece in clause.pieces:
        yield from _tags(piece)
        if not piece.has(*_NAMES):
            yield from (f"word {word.lemma}" for word in piece.words)
    for piece in core[clause.head + 1 :]:
        yield f"head {_symbol(head)} and {_symbol(piece)}"
    words = ["^", *map(_word, core), "$"]
    symbols = ["^", *map(_symbol, core), "$"]
    for (word, next_word), (symbol, next_symbol) in zip(
        pairwise(words), pairwise(symbols), strict=True
    ):
        yield f"{word} + {next_word}"
        yield f"{symbol} + {next_symbol}"


def _neighbour(side: str, other: Clause, clause: Clause) -> set[str]:
    near = f"{side} {other.sentence == clause.sentence}"
    head = _symbol(piece_at(clause.core, clause.head))
    return {f"{near} {other.mood}", f"{side} {other.role}", f"{side} {other.role} {head}"}


def _tags(piece: Piece) -> Iterator[str]:
    for tag, value in piece.tags.items():
        yield tag
        if value and tag in ("DEED", "MOVE", "ATTACK", "CREATURE", "LABEL", "FATE", "SPOT"):
            yield f"{tag}:{value}"


def _symbol(piece: Piece) -> str:
    symbol = next((tag for tag in _LANDMARKS if tag in piece.tags), None)
    if symbol == "CREATURE":
        if not piece.has("NAMED"):
            return "SELF" if piece.has("CREATURE:self") else "SOMEONE"
        return "NAMED" if piece.has("ENEMY") else "FRIEND"
    return symbol or piece.words[0].lemma


def _word(piece: Piece) -> str:
    if piece.has(*_NAMES):
        return _symbol(piece)
    return " ".join(word.lemma for word in piece.words)
