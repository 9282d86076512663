"""The ears and the voice of one sitting: whichever were asked for, and could be had."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from assistant.errors import BadInputError
from assistant.frontends.voice.devices import Loudspeaker, Microphone
from assistant.frontends.voice.errors import MissingError, cause_of, needing_extra, sentence
from assistant.frontends.voice.lexicon import glossary_of
from assistant.frontends.voice.models import models_folder, piper_voice, whisper_model
from assistant.frontends.voice.read_aloud import Reciter
from assistant.frontends.voice.sound import LONGEST_SECONDS, RATE, Sound
from assistant.frontends.voice.understanding import Heard, understand
from assistant.frontends.voice.utterances import Recognises, TooLongError, take_line
from assistant.lines import Line
from assistant.replies import Reply
from assistant.table import Table


@dataclass
class Speech:
    """`complain` is given each thing that is missing, once."""

    complain: Callable[[str], None]
    recogniser: Recognises | None = None
    microphone: Microphone | None = None
    reciter: Reciter | None = None
    recordings: list[Sound] = field(default_factory=list)
    _complaints: set[str] = field(default_factory=set)

    @property
    def is_content(self) -> bool:
        return not self._complaints

    def read_recordings(self, files: Sequence[Path]) -> None:
        """Raises `BadInputError`, so it comes before a fight is begun."""
        for file in files:
            if not file.is_file():
                fault = "not_sound" if file.exists() else "no_recording"
                raise BadInputError(sentence(fault, path=file))
        with self._or_without("voice"):
            from assistant.frontends.voice.recordings import read_recording

            self.recordings = [read_recording(file) for file in files]

    def open_ears(self, models: Path | None, *, microphone: bool) -> None:
        """The device comes first, so that nothing is fetched in vain."""
        with self._or_without("voice"):
            from assistant.frontends.voice.recogniser import Recogniser

            if microphone:
                with self._or_without("voice"):
                    self.microphone = Microphone()
            if self.microphone or self.recordings:
                self.recogniser = Recogniser(whisper_model(models_folder(models)))
        if not self.recogniser:
            self.microphone, self.recordings = None, []

    def open_voice(self, models: Path | None) -> None:
        with self._or_without("speak"):
            from assistant.frontends.voice.synthesiser import Piper

            loudspeaker = Loudspeaker()
            self.reciter = Reciter(Piper(piper_voice(models_folder(models))), loudspeaker)

    def hear(self, blocks: Iterable[Sound], rate: int, table: Table) -> Heard | str:
        """The line, or why there is none."""
        assert self.recogniser
        try:
            guesses = take_line(self.recogniser, blocks, rate, glossary_of(table.names()))
        except TooLongError:
            return sentence("too_long", limit=LONGEST_SECONDS)
        except RuntimeError as error:  # the model's, such as for want of memory
            return sentence("failed", why=cause_of(error))
        return understand(guesses, table) or sentence("nothing_heard")

    def say_recordings(self, table: Table) -> Iterator[Reply]:
        """One reply for each."""
        while self.recordings:
            heard = self.hear([self.recordings.pop(0)], RATE, table)
            if isinstance(heard, Heard):
                yield heard.say_to(table)
            else:
                yield _nothing_done(table, heard)

    def recite(self, reply: Reply, *, instead: bool = False) -> None:
        """`instead` of what is still being read, so that the voice never falls behind the table."""
        self._check_reciter()
        if instead and any(line.style == "prose" for line in reply.lines):
            self.hush()
        if self.reciter:
            self.reciter.recite(reply.lines)

    def hush(self) -> None:
        if self.reciter:
            self.reciter.hush()

    def finish(self) -> None:
        """Waits for whatever is still to be read aloud."""
        if self.reciter:
            self.reciter.finish()
        self._check_reciter()

    def go_without(self, extra: Literal["voice", "speak"], why: str) -> None:
        if why not in self._complaints:
            self._complaints.add(why)
            self.complain(f"{why}\n{sentence(f'without_{extra}')}")

    def _check_reciter(self) -> None:
        if self.reciter and self.reciter.fault:
            self.go_without("speak", self.reciter.fault)

    @contextmanager
    def _or_without(self, extra: Literal["voice", "speak"]) -> Iterator[None]:
        try:
            with needing_extra(extra):
                yield
        except MissingError as missing:
            self.go_without(extra, str(missing))
        except KeyboardInterrupt:
            self.go_without(extra, sentence("skipped"))


def _nothing_done(table: Table, why: str) -> Reply:
    """A waiting question goes on waiting."""
    question = table.say("…", doubted=True).question
    return Reply(
        status="chat", text=why, lines=(Line(style="note", text=why),), question=question, heard=""
    )
