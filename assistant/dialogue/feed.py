"""What each seat is told of a line, and the record of that in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from pydantic import Field

from assistant.dialogue.speakers import Speaker, heroes_of
from assistant.dialogue.transaction import Transaction
from assistant.lines import Line
from assistant.plain_text import blanked
from assistant.presentation.display.questions import Menu, menu_for
from assistant.presentation.rendering import Rendered, render
from assistant.replies import Question, Reply
from assistant.saves.entries import Blocking, Memory, Pending
from assistant.saves.records import PackedPost, unpacked
from assistant.wording import phrase
from rules.model.base import Frozen, Names


class Post(Frozen):
    """The replies to one line."""

    dm: Reply
    is_frank: bool  # `dm` holds the secrets
    players: Reply | None = None
    by_hero: dict[str, Reply] = Field(default_factory=dict)  # who are told more than that

    def for_seat(self, heroes: Names, players: bool) -> Reply | None:
        if not heroes:
            return self.players if players and self.is_frank else self.dm
        return next((one for hero, one in self.by_hero.items() if hero in heroes), self.players)


class Feed:
    """Posts stay packed until they are asked for. A cursor is a place in the list, from 1."""

    def __init__(self, posts: Iterable[PackedPost] = ()) -> None:
        self._posts: list[bytes] = []
        self._by_key: dict[str | None, bytes] = {}
        for post in posts:
            self.add(post)

    @property
    def cursor(self) -> int:
        return len(self._posts)

    def add(self, post: PackedPost) -> None:
        self._posts.append(post.record)
        self._by_key[post.key] = post.record

    def find(self, key: str) -> Post | None:
        record = self._by_key.get(key)
        return Post.model_validate_json(unpacked(record)) if record else None

    def since(self, cursor: int) -> Iterator[Post]:
        return (Post.model_validate_json(unpacked(one)) for one in self._posts[max(cursor, 0) :])


def post_for(tx: Transaction, line: str | None, before: Memory, cursor: int) -> Post:
    replies = _Replies(tx, line, before.last_question_id)
    involved = (
        tx.speaker.seat,
        tx.author.seat,
        *(one.seat for one in tx.output if hasattr(one, "seat")),
    )
    asking = (one.seat for one in (*before.questions, *tx.memory.questions))
    concerned = {*involved, *asking}
    seats = (Speaker.at(hero) for hero in heroes_of(tx.fight))
    own = {
        seat.name: replies.to(seat)
        for seat in seats
        if seat.hero in concerned
        or any(seat.may_answer(one, tx.fight) for one in tx.memory.questions)
    }
    mark = {"cursor": cursor, "speaker": None if line is None else tx.speaker.name}
    dm, players = replies.to(Speaker()), replies.to(_ONLOOKER)
    assert dm is not None
    return Post(
        dm=dm.but(**mark),
        is_frank=not tx.memory.players,
        players=players and players.but(**mark),
        by_hero={hero: reply.but(**mark) for hero, reply in own.items() if reply},
    )


def reply_to(tx: Transaction) -> Reply:
    """The speaker's reply alone."""
    reply = _Replies(tx, "", tx.memory.last_question_id).to(tx.speaker)
    assert reply is not None
    return reply


def menu(tx: Transaction, pending: Pending, viewer: Speaker) -> Menu:
    """The players are not shown what the DM is asked, which may be about a secret."""
    known = tx.snapshot(tx.told).known(tx.keeps_secrets_from(viewer))
    found = menu_for(known.question(pending), known.fight)
    if viewer.may_answer(pending, tx.fight):
        return replace(found, question=found.question.but(yours=True))
    table = Speaker(heroes_of(tx.fight))
    if table.runs(found.question.actor, tx.fight) or not isinstance(pending, Blocking):
        return found
    return Menu(Question(kind="ruling", text=phrase("waiting_for_dm"), id=pending.id))


_ONLOOKER = Speaker(("",))  # any player who has no part in the line


class _Replies:
    def __init__(self, tx: Transaction, line: str | None, last_question_id: int) -> None:
        self._tx = tx
        self._line = line
        self._last_question_id = last_question_id
        self._known = cache(tx.snapshot(tx.told).known)
        self._rendered = cache(self._render)

    def to(self, viewer: Speaker) -> Reply | None:
        """None if there is nothing in the line for this seat."""
        tx = self._tx
        players = tx.keeps_secrets_from(viewer)
        has_spoken = viewer.sits_at(tx.speaker.seat)
        is_involved = viewer.is_dm or has_spoken or viewer.sits_at(tx.author.seat)
        parts = [
            part
            for part in self._rendered(players)
            if part.is_public or viewer.is_dm or viewer.sits_at(part.seat)
        ]
        lines = _laid_out(parts)
        questions = viewer.questions(tx.memory.questions, tx.fight)
        shown = menu(tx, questions[0], viewer) if questions else None
        is_new = bool(questions) and questions[0].id > self._last_question_id
        if shown and (has_spoken or is_new):
            lines += shown.lines()
        events = tuple(event for part in parts for event in part.events)
        is_talk = tx.status == "chat" and not tx.speaker.is_dm
        if not (lines or events or is_talk or is_involved):
            return None
        lines = [one.but(text=blanked(text)) for one in lines for text in one.text.splitlines()]
        known = self._known(players)
        is_open = is_involved or any(one.style == "echo" for one in lines)
        actions = (one for one in tx.actions if is_involved or one.do != "query")
        echoes = (one.text for one in lines if one.style == "echo")
        # What the DM typed may hold anything, so the players get its reading.
        said = next(echoes, "") if tx.speaker.is_dm and players else self._line or ""
        return Reply(
            status=tx.status if is_involved or is_talk else "ask" if shown else "done",
            text="\n".join(map(str, lines)),
            lines=tuple(lines),
            actions=known.actions(tuple(actions)) if is_open else (),
            held=known.actions(tx.held) if is_involved else (),
            question=shown.question if shown else None,
            events=events,
            said=said,
        )

    def _render(self, players: bool) -> list[Rendered]:
        tx = self._tx
        known = self._known(players)
        memories, seed, terse = tx.settings.memories, tx.settings.seed, tx.settings.terse
        parts = (render(one, known, memories, seed=seed, terse=terse) for one in tx.output)
        return [part for some in parts for part in some]


def _laid_out(parts: Sequence[Rendered]) -> list[Line]:
    lines: list[Line] = []
    for line in (line for part in parts for line in part.lines):
        is_after_turn = line.style == "field" and bool(lines) and lines[-1].style == "turn"
        lines.insert(len(lines) - is_after_turn, line)  # whose turn it is stays by the prompt
    return lines
