"""One sitting at a fight. Each line is a transaction: saved and kept whole, or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from assistant.content.text import printable, tidy
from assistant.dialogue.bugs import bug_report
from assistant.dialogue.exchange import DeclinedError, Exchange, Manner
from assistant.dialogue.hearing import hear
from assistant.dialogue.mishearing import hear_doubted
from assistant.dialogue.pasting import Paste, hear_paste, wanted_card
from assistant.dialogue.phrases import add_phrases
from assistant.dialogue.rewinding import drop, is_own
from assistant.errors import BadInputError
from assistant.lines import Line
from assistant.replies import Reply
from assistant.saves.entries import Talk
from assistant.saves.savefile import SaveFile
from assistant.saves.timeline import Timeline
from assistant.wording import phrase

Listener = Callable[[Exchange, str], None]


@dataclass
class Sitting:
    manner: Manner
    timeline: Timeline
    talk: Talk
    save: SaveFile | None = None
    phrases: dict[str, str] = field(default_factory=dict)
    paste: Paste = field(default_factory=Paste)

    def exchange(self) -> Exchange:
        """A working copy. Nothing done to it counts until it is kept."""
        return Exchange(self.manner, self.timeline, self.talk, self.phrases)

    def say(self, line: str, rivals: Sequence[str] | None = None) -> Reply:
        """With `rivals`, however few, the line may have been misheard."""
        return self._reply(line, hear if rivals is None else partial(hear_doubted, rivals=rivals))

    def take_paste(self, line: str) -> Reply | None:
        """None if the line is no part of a pasted stat block or card."""
        was_pasting = bool(self.paste.lines)
        text = self.paste.take(line, wanted_card(self.exchange()))
        if text is None:
            return None
        if text:
            return self._reply(printable(tidy(text)), hear_paste)
        has_begun = self.paste.lines and not was_pasting
        shown = Line(style="echo", text=phrase("pasting" if has_begun else "pasting_on"))
        return Reply(status="chat", text=shown.text, lines=(shown,))

    def _reply(self, line: str, listener: Listener) -> Reply:
        try:
            return self.keep(self._heard(line, listener), line)
        except BadInputError as error:
            return self.turn_down(phrase("not_saved", why=str(error)))
        except Exception as error:
            return self.turn_down(phrase("bug", bug=bug_report(error, self.manner.players)))

    def keep(self, exchange: Exchange, line: str) -> Reply:
        """The reply is built first, and is handed out only once the line is on the disk."""
        reply = exchange.reply()
        if exchange.learned and self.manner.phrases_file:
            add_phrases(self.manner.phrases_file, exchange.learned)
            self.phrases = self.phrases | exchange.learned
        if self.save and (exchange.operations or exchange.talk != self.talk):
            self.save.append(exchange.entry(line), exchange.steps, exchange.fight.clock)
        self.timeline, self.talk = exchange.timeline, exchange.talk
        return reply

    def turn_down(self, text: str) -> Reply:
        exchange = self.exchange()
        exchange.status = "refused"
        exchange.add("refusal", text)
        try:
            return exchange.reply()
        except Exception:  # the waiting question is itself at fault, and must not trap the table
            self.talk = self.talk.but(pending=None)
            return Reply(status="refused", text=text, lines=(Line(style="refusal", text=text),))

    def _heard(self, line: str, listener: Listener) -> Exchange:
        exchange = self.exchange()
        try:
            listener(exchange, line)
        except DeclinedError as declined:
            return self._declined(exchange, declined)
        return exchange

    def _declined(self, failed: Exchange, declined: DeclinedError) -> Exchange:
        """All that is kept is that the question was answered or replaced, and what to overrule."""
        exchange = self.exchange()
        exchange.status, exchange.actions = "refused", failed.actions
        pending = self.talk.pending
        if failed.talk.pending is None and is_own(pending):
            if failed.dropped:
                drop(exchange)
            exchange.remember(pending=None)
        exchange.remember(
            focus=failed.talk.focus, refused=declined.draft, remedies=declined.remedies
        )
        exchange.show(declined.lines)
        return exchange
