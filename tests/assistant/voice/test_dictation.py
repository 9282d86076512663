from threading import Event

import numpy as np
import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from assistant.frontends.terminal.dictation import Dictation
from assistant.frontends.terminal.prompt import Cue, LinePrompt
from assistant.frontends.voice.errors import MissingError
from assistant.frontends.voice.sound import RATE, silence
from assistant.frontends.voice.speech import Speech

WORDS = np.full(RATE, 0.5, np.float32)


class Microphone:
    """After its sound, it stays open until it is told that that is enough."""

    rate = RATE

    def __init__(self, *sounds):
        self.sounds, self.is_closed = sounds, Event()

    def blocks(self, enough):
        try:
            for sound in self.sounds:
                if isinstance(sound, Exception):
                    raise sound
                yield sound
            assert enough.wait(30)
        finally:
            self.is_closed.set()


@pytest.fixture
def ask(mill, recogniser):
    """Presses keys at the prompt. `then` is typed once the hint has the words `after`."""

    def ask(microphone, keys, after=None, then=""):
        complaints, waiting = [], [then]
        speech = Speech(complaints.append, recogniser("I charge Noll too."), microphone)
        with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
            prompt = LinePrompt()
            dictation = Dictation(speech, mill(), prompt)

            def watch(_):
                if after and waiting and after in dictation.hint(""):
                    pipe.send_text(waiting.pop())

            prompt.app.after_render += watch
            pipe.send_text(keys)
            line = prompt.ask(Cue("", "", str))
        return line, dictation.taken() is not None, complaints

    return ask


def test_space_listens_and_the_words_are_entered_at_the_prompt(ask):
    assert ask(Microphone(WORDS, silence(2)), " ") == ("I charge Gnoll 2", True, [])


@pytest.mark.parametrize("key", [" ", "\r"])
def test_a_second_key_ends_the_line(ask, key):
    assert ask(Microphone(WORDS), f" {key}") == ("I charge Gnoll 2", True, [])


@pytest.mark.parametrize("key", ["", "\x1b", "\x03"])
def test_typing_or_escape_drops_the_spoken_line_and_closes_the_microphone(ask, key):
    microphone = Microphone(WORDS)

    assert ask(microphone, f" {key}I stand up\r") == ("I stand up", False, [])
    assert microphone.is_closed.wait(30)


def test_noise_does_nothing(ask):
    hiss = Microphone(silence(9) + 0.01)

    assert ask(hiss, " ", after="No speech", then="done\r") == ("done", False, [])


def test_a_muted_microphone_is_named(ask):
    assert ask(Microphone(silence(9)), " ", after="Unmute", then="done\r") == ("done", False, [])


def test_a_microphone_that_is_pulled_out_leaves_the_keyboard(ask):
    gone = Microphone(WORDS, MissingError("No microphone."))

    line, _, complaints = ask(gone, " ", after="failed", then="done\r")

    assert (line, complaints) == ("done", ["No microphone.\nThe fight goes on by keyboard."])
