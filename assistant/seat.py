"""A place at the table: the DM's, or a player's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from threading import RLock, Thread

from assistant.content.text import printable, tidy
from assistant.dialogue import preview, router
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.feed import menu, reply_to
from assistant.dialogue.missing_cards import wanted_card
from assistant.dialogue.paste import Paste, hear_paste
from assistant.errors import bug_report
from assistant.lines import Line
from assistant.plain_text import blanked
from assistant.presentation import messages
from assistant.presentation.display.public_views import fight_view
from assistant.presentation.prompts import prompt_facts, scene_names
from assistant.replies import Name, Preview, Prompt, Question, Reply
from assistant.views import View
from assistant.wording import phrase
from intents.readings import LONGEST_LINE
from rules.model.base import Names


@dataclass
class Room:
    """What the seats of one table share. `lock` guards it all."""

    conversation: Conversation
    title: str
    lock: RLock = field(default_factory=RLock)
    watchers: list[Callable[[], None]] = field(default_factory=list)
    paste: Paste = field(default_factory=Paste)
    warming: Thread | None = None
    is_closed: bool = False

    def notify(self) -> None:
        for watcher in self.watchers:
            watcher()


class Seat:
    """Any method may be called from any thread. No line makes one raise."""

    def __init__(self, room: Room, heroes: Names = ()) -> None:
        self._room = room
        self._conversation = room.conversation
        self.heroes = heroes  # none at the DM's seat

    def say(
        self,
        line: str,
        *,
        answering: int | None = None,
        key: str | None = None,
        doubted: bool = False,
        rivals: Sequence[str] = (),
    ) -> Reply:
        """One line. It is saved before this returns.

        `answering` is the id of the question that it is for. A line whose `key` has been used
        is not played again. A `doubted` line may have been misheard: it is asked about, along with
        its `rivals`.
        """
        with self._room.lock:
            if self._room.is_closed:
                raise ValueError("this table is closed")
            reply = self._said_already(key) or self._pasted(line, key)
            reply = reply or self._say(line, answering, key, rivals if doubted else None)
        self._room.notify()
        return reply

    def read(self, line: str, actor: str | None = None, focus: str | None = None) -> Reply:
        """Only interpret. `actor` is who "I" is, and `focus` the creature last spoken of."""
        if len(line) > LONGEST_LINE:
            return Reply(status="unclear", text=phrase("too_long", limit=LONGEST_LINE))
        with self._room.lock:
            tx = self._conversation.begin(self.heroes)
            try:
                preview.read_only(tx, blanked(line), actor, focus)
                return reply_to(tx)
            except Exception as error:
                bug = bug_report(error, tx.known().players)
                return Reply(status="unclear", text=phrase("bug", bug=bug))

    def preview(self, line: str) -> Preview:
        """How `say` would take a line that is still being typed. Empty during `warm_up`."""
        warming = self._room.warming
        if len(line) > LONGEST_LINE or (warming and warming.is_alive()):
            return Preview()
        with self._room.lock:
            try:
                return preview.preview(self._conversation.begin(self.heroes), blanked(line))
            except Exception as error:
                bug_report(error, players=True)
                return Preview()

    def since(self, cursor: int) -> list[Reply]:
        """All that this seat may see after that cursor."""
        feed = self._conversation.feed
        with self._room.lock:
            posts, players = feed.since(cursor), self._conversation.memory.players
        return [reply for post in posts if (reply := post.for_seat(self.heroes, players))]

    def questions(self) -> tuple[Question, ...]:
        """Every waiting question that this seat is shown, its own first."""
        with self._room.lock:
            tx = self._conversation.begin(self.heroes)
            shown = tx.speaker.questions(tx.memory.questions, tx.fight)
            return tuple(menu(tx, one, tx.speaker).question for one in shown)

    def view(self) -> View:
        """The last committed state."""
        with self._room.lock:
            return fight_view(self._room.title, self._conversation.begin(self.heroes).known().fight)

    def field(self) -> tuple[Line, ...]:
        """Whose turn it is, and the field in columns."""
        with self._room.lock:
            known = self._conversation.begin(self.heroes).known()
            return (*messages.whose_turn(known), *messages.the_field(known))

    def names(self) -> tuple[Name, ...]:
        """This scene's creatures, powers and places, likeliest first, for completion."""
        with self._room.lock:
            tx = self._conversation.begin(self.heroes)
            return scene_names(tx.known().fight, tx.speaker.hero)

    def prompt(self) -> Prompt:
        """Who should type next, and the facts for a toolbar."""
        with self._room.lock:
            tx = self._conversation.begin(self.heroes)
            return prompt_facts(tx.known(tx.told).fight, next(iter(self.questions()), None))

    def _say(
        self, line: str, answering: int | None, key: str | None, rivals: Sequence[str] | None
    ) -> Reply:
        if len(line) > LONGEST_LINE:
            return self._conversation.turn_down(self.heroes, phrase("too_long", limit=LONGEST_LINE))
        # Only a line that is really empty takes a question's first option.
        text = blanked(line).strip() or ("…" if line.strip() else "")
        handle = partial(router.route, text, answering)
        if rivals is not None:
            others = [blanked(rival) for rival in rivals if len(rival) <= LONGEST_LINE]
            handle = partial(router.route_misheard, text, others)
        return self._conversation.take(self.heroes, text, handle, key)

    def _said_already(self, key: str | None) -> Reply | None:
        feed, players = self._conversation.feed, self._conversation.memory.players
        post = feed.find(key) if key else None
        return post.for_seat(self.heroes, players) if post else None

    def _pasted(self, line: str, key: str | None) -> Reply | None:
        """None if the line is no part of a stat block or card. Only the DM pastes."""
        paste = self._room.paste
        was_pasting = bool(paste.lines)
        if self.heroes or not self._conversation.settings.pastes:
            return None
        if (text := paste.take(line, wanted_card(self._conversation.begin()))) is None:
            return None
        if text:
            text = printable(tidy(text))
            return self._conversation.take((), text, partial(hear_paste, text), key)
        has_begun = paste.lines and not was_pasting
        shown = Line(style="echo", text=phrase("pasting" if has_begun else "pasting_on"))
        return Reply(status="chat", text=shown.text, lines=(shown,))
