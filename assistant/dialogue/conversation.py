"""The kept state of a conversation. Each line is saved and kept whole, or not at all."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from assistant.content.phrases import add_phrases
from assistant.dialogue.feed import Feed, Post, post_for, reply_to
from assistant.dialogue.pending import drop, number_questions, offer_held_lines
from assistant.dialogue.speakers import Speaker, player
from assistant.dialogue.transaction import DeclinedError, Settings, Transaction
from assistant.dialogue.undo import restore_corrected
from assistant.errors import BadInputError, bug_report
from assistant.lines import Line
from assistant.replies import Reply
from assistant.saves.entries import AskedOfDm, Entry, Memory
from assistant.saves.records import PackedPost, packed
from assistant.saves.savefile import Addition, SaveFile
from assistant.saves.timeline import Timeline
from assistant.wording import phrase
from rules.model.base import Names


@dataclass
class Conversation:
    settings: Settings
    timeline: Timeline
    memory: Memory
    feed: Feed = field(default_factory=Feed)
    save: SaveFile | None = None
    phrases: dict[str, str] = field(default_factory=dict)

    def begin(self, heroes: Names = ()) -> Transaction:
        """For the seat of these heroes, or with none the DM's."""
        fight = self.timeline.now.fight
        speaker = player(heroes, self.memory.questions, fight) if heroes else Speaker()
        return Transaction(
            self.settings, self.timeline, self.memory, speaker, speaker, self.phrases
        )

    def take(
        self, heroes: Names, line: str, handle: Callable[[Transaction], None], key: str | None
    ) -> Reply:
        try:
            post = self.keep(self._handled(heroes, handle), line, key)
            return post.for_seat(heroes, self.memory.players) or Reply(status="done")
        except BadInputError as error:
            return self.turn_down(heroes, phrase("not_saved", why=str(error)))
        except Exception as error:
            bug = bug_report(error, self.memory.players or bool(heroes))
            return self.turn_down(heroes, phrase("bug", bug=bug))

    def keep(self, tx: Transaction, line: str | None, key: str | None = None) -> Post:
        """The replies are made first, and handed out only once the line is on the disk."""
        post, addition = self.prepared(tx, line, key)
        if tx.learned and self.settings.phrases_file:
            add_phrases(self.settings.phrases_file, tx.learned)
            self.phrases = self.phrases | tx.learned
        if self.save:
            self.save.append(addition)
        self.adopt(tx, addition)
        return post

    def keep_recap(self, tx: Transaction) -> Reply:
        """A recap is no news, so it joins the feed only if the fight changed or there is none."""
        if tx.operations or not self.feed.cursor:
            return self.keep(tx, None).dm
        addition = self._settled(tx, None)
        if self.save and addition.entry:
            self.save.append(addition)
        self.adopt(tx, addition)
        return reply_to(tx).but(cursor=self.feed.cursor)

    def prepared(
        self, tx: Transaction, line: str | None, key: str | None = None
    ) -> tuple[Post, Addition]:
        """With no `line`, nobody has spoken: the fight is opened or resumed."""
        addition = self._settled(tx, line)
        post = post_for(tx, line, self.memory, self.feed.cursor + 1)
        return post, addition._replace(post=PackedPost(packed(post), key))

    def _settled(self, tx: Transaction, line: str | None) -> Addition:
        """What there is to save, apart from the replies."""
        offer_held_lines(tx)
        number_questions(tx)
        tx.remember(changes=tx.memory.changes + bool(tx.operations))
        entry = Entry(
            line=line or "",
            speaker=tx.speaker.hero,
            operations=tuple(tx.operations),
            memory=tx.memory,
        )
        is_change = tx.operations or tx.memory != self.memory
        return Addition(entry if is_change else None, tx.steps, None, tx.fight.clock)

    def adopt(self, tx: Transaction, addition: Addition) -> None:
        self.timeline, self.memory = tx.timeline, tx.memory
        if addition.post:
            self.feed.add(addition.post)

    def turn_down(self, heroes: Names, text: str) -> Reply:
        """A reply that is neither saved nor in the feed."""
        tx = self.begin(heroes)
        tx.status = "refused"
        tx.add("refusal", text)
        try:
            return reply_to(tx)
        except Exception:  # a waiting question is itself at fault, and must not trap the table
            self.memory = self.memory.but(questions=())
            return Reply(status="refused", text=text, lines=(Line(style="refusal", text=text),))

    def _handled(self, heroes: Names, handle: Callable[[Transaction], None]) -> Transaction:
        tx = self.begin(heroes)
        try:
            handle(tx)
        except DeclinedError as declined:
            return self._declined(tx, declined)
        return tx

    def _declined(self, failed: Transaction, declined: DeclinedError) -> Transaction:
        """All that is kept is that a question was answered or replaced, and what to overrule."""
        tx = replace(self.begin(), speaker=failed.speaker, author=failed.author)
        tx.status, tx.actions = "refused", failed.actions
        tx.remember_own(focus=failed.own.focus)
        requests = (one for one in tx.memory.questions if isinstance(one, AskedOfDm))
        closed = [
            one for one in (tx.unfinished, *requests) if one and one not in failed.memory.questions
        ]
        for question in closed:
            if question in failed.dropped:
                drop(tx, question)
            tx.close(question)
        tx.decline(declined)
        for question in closed:
            restore_corrected(tx, question)
        return tx
