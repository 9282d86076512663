"""Stat blocks and power cards pasted at the prompt, all at once or a line at a time."""

import re
from collections import deque
from dataclasses import dataclass, field
from functools import partial

from assistant.content.encounters.sheets import with_attacks
from assistant.content.imports.library import Library
from assistant.content.imports.pasted_text import is_stat_block, plain_head
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.dialogue.dispatch import carry_out, gives_card
from assistant.dialogue.pending import must_be_answered
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.presentation.messages import plain
from assistant.saves.entries import Candidate
from rules.model.actions import Spawn

MOST_LINES = 400
SHORTEST_BLOCK = 100  # letters, of one whose lines have run together

_LEVEL_AND_ROLE = re.compile(
    r"[^:;.]*\bLevel \d\d? (?:Elite|Solo|Minion|Artillery|Brute|Controller|Lurker"
    r"|Skirmisher|Soldier)"
    r"[A-Za-z ]{0,20}?(?: ?\(Leader\))?(?:\s+XP [\d,-]+)?"
)
_CARD_HEAD = re.compile(r".*\b(?:Attack|Utility) \d\d?\b.*|(?:At-Will|Encounter|Daily)\b.*")
_PASTED = re.compile(
    r"\A\s*<|\b(?:hp|hit points):?\s\d|^\s*(?:at.will|encounter|daily)\b|^\s*hit:", re.I | re.M
)
_FOOTER = re.compile(r"(?:Alignment|Skills|Str|Con|Equipment|Published in|Update|Description)\b")
_LAST_WORDS = ("done", "end")


@dataclass
class Paste:
    """Gathers the lines of a paste, where the terminal or a pipe hands them over one by one."""

    lines: list[str] = field(default_factory=list)
    _recent: deque[str] = field(default_factory=lambda: deque(maxlen=2))
    _is_trailing: bool = False  # the block is read, but its last lines may still come

    def take(self, line: str, wanted_card: str | None) -> str | None:
        """None for an ordinary line, "" for one that was absorbed, or else the whole paste."""
        text = line.strip()
        if len(text.splitlines()) > 1 and not self.lines:
            return text if wanted_card or _PASTED.search(text) or is_stat_block(text) else None
        if not self.lines and len(text) > SHORTEST_BLOCK and is_stat_block(text):
            return text
        if self.lines:
            return self._go_on(text, wanted_card)
        if self._is_trailing and _FOOTER.match(text):
            return ""
        self._is_trailing = False
        if wanted_card and (text == wanted_card or _CARD_HEAD.fullmatch(text[:200])):
            self.lines = [text]
        elif _LEVEL_AND_ROLE.fullmatch(plain_head(text[:200])):
            self.lines = [*(self._recent if text.startswith("Level") else ()), text]
        elif text:
            self._recent.append(text[:200])
        return "" if self.lines else None

    def _go_on(self, text: str, wanted_card: str | None) -> str:
        if text.casefold() == "cancel":
            self.lines = []
            return ""
        is_last = text.casefold() in _LAST_WORDS
        self.lines += [] if is_last else [text]
        whole = "\n".join(self.lines)
        has_footer = any(map(_FOOTER.match, self.lines))
        is_whole = bool(re.search(r"\bCha \d", whole) and re.search("^Alignment", whole, re.M))
        ends_here = not text and bool(wanted_card or has_footer or not self.lines[-2])
        if is_last or is_whole or ends_here or len(self.lines) > MOST_LINES:
            self.lines, self._is_trailing = [], True
            self._recent.clear()
            return whole
        return ""


def hear_paste(text: str, tx: Transaction) -> None:
    """A card goes to the library, or to the question that wants it. A creature joins the fight."""
    if gives_card(tx, text):
        return
    result = _kept(tx, text)
    spawns = tuple(Spawn(like=sheet.kind, sheet=with_attacks(sheet)) for sheet in result.sheets)
    if spawns and must_be_answered(tx, spawns):
        raise DeclinedError.saying("answer_first", what=None)
    if spawns:
        names = ", ".join(sheet.name for sheet in result.sheets)
        carry_out(tx, say("pasted", names=names), Candidate(actions=spawns))
        tx.actions = tuple(spawn.but(sheet=None) for spawn in spawns)


def _kept(tx: Transaction, text: str) -> ImportResult:
    from assistant.content.imports.formats import import_text

    library = Library()
    try:
        result = import_text(text, library.card)
    except UnimportableError as fault:
        raise DeclinedError(partial(plain, "refusal", say("not_pasted", cause=fault))) from None
    replaced = library.keep(result.sheets, result.cards)
    names = ", ".join([one.name for one in result.sheets] or [one.name for one in result.cards])
    kept = library.fault or say("cards", names=names)
    for note in (kept, *replaced, *result.notes, *result.faults):
        tx.add("note", note)
    return result
