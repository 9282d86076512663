from threading import Event

from assistant.frontends.voice.errors import MissingError
from assistant.frontends.voice.read_aloud import Reciter
from assistant.frontends.voice.speech import Speech
from assistant.lines import Line


class Voice:
    rate = 1

    def sentences(self, text):
        return text.split(". ")


class Loudspeaker:
    """A sentence that ends in "…" lasts until it is hushed."""

    def __init__(self):
        self.played, self.is_droning = [], Event()

    def play(self, sound, rate, hushed):
        if sound == "Crackle":
            raise MissingError("No loudspeaker.")
        self.played.append(sound)
        if sound.endswith("…"):
            self.is_droning.set()
            assert hushed.wait(30)


def prose(*texts):
    return [Line(style="prose", text=text) for text in texts]


def test_the_story_is_read_and_the_arithmetic_is_not(mill):
    reply = mill().say("Anvil Drop on Gnoll 1")
    reciter = Reciter(Voice(), speaker := Loudspeaker())

    reciter.recite(reply.lines)
    reciter.finish()

    assert "Hedda" in " ".join(speaker.played)
    assert " vs " in reply.text
    assert " vs " not in " ".join(speaker.played)


def test_reading_holds_nothing_up_and_a_hush_drops_all_that_waits():
    reciter = Reciter(Voice(), speaker := Loudspeaker())

    reciter.recite(prose("One. Two…. Three", "Four"))
    assert speaker.is_droning.wait(30)
    assert reciter.is_busy
    reciter.hush()
    reciter.recite(prose("Five"))
    reciter.finish()

    assert speaker.played == ["One", "Two…", "Five"]
    assert not reciter.is_busy


def test_a_loudspeaker_that_goes_away_is_reported_once():
    complaints = []
    speech = Speech(complaints.append, reciter=Reciter(Voice(), Loudspeaker()))

    speech.reciter.recite(prose("Crackle", "Crackle"))
    speech.finish()
    speech.finish()

    assert complaints == ["No loudspeaker.\nThe fight goes on without narration aloud."]
