"""A noun phrase while it is being read."""

from dataclasses import dataclass, field

from intents.parsing.parts import Line, Piece, piece_at

ADJECTIVES = ("STATE", "RANKED", "CONDITION", "LAST", "ORDINAL")
NOUNS = ("SOMEONE", "ROLE", "EVERYONE", "THING")
BREAKS = ("END", "STOP", "COMMA", "COLON", "DASH", "CUT", "THEN", "AND", "BUT", "OPEN", "CLOSE")
GAME_VERBS = ("ATTACK", "MOVE", "CHARGE", "USE", "POWER", "DEED", "RETREAT", "APPROACH")


@dataclass(slots=True)
class Phrase:
    line: Line
    pieces: list[Piece]  # of the whole line
    start: int
    at: int  # the next piece to read
    modifiers: list[Piece] = field(default_factory=list)
    count: int | None = None
    described: bool = False  # it tells who is meant, though it names nobody

    def peek(self, ahead: int = 0) -> Piece:
        return piece_at(self.pieces, self.at + ahead)

    def said(self, *keys: str) -> bool:
        return any(piece.has(*keys) for piece in self.modifiers)

    def opens_clause(self) -> bool:
        return piece_at(self.pieces, self.start - 1).has(*BREAKS)
