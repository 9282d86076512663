"""The real models, and a real PulseAudio server with no hardware. `.ci/voice` runs these."""

import json
import os
import subprocess
import sys
import time
import wave
from pathlib import Path

import numpy as np
import pexpect
import pytest

from assistant.frontends.voice.models import models_folder, piper_voice
from assistant.frontends.voice.sound import RATE, resampled, silence

pytestmark = pytest.mark.skipif(
    not os.environ.get("MAPLESS_TEST_SOUND"), reason="needs the extras and models: run .ci/voice"
)

MAPLESS = str(Path(sys.executable).with_name("mapless"))
PLAY = ["play", str(Path(__file__).parents[1] / "mill.yaml"), "--seed", "1"]
PATIENCE = 120  # seconds; only a failing test waits that long


def written(path, sound, rate=RATE, channels=1):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes((np.repeat(sound, channels).clip(-1, 1) * 32767).astype("<i2").tobytes())
    return path


def play(*flags, typed=""):
    command = [MAPLESS, *PLAY, *map(str, flags)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=PATIENCE)


def wait_for(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def streams(kind):
    listed = subprocess.run(["pactl", "list", "short", kind], capture_output=True, text=True)
    return listed.stdout.splitlines()


@pytest.fixture
def clip(tmp_path):
    import onnxruntime

    from assistant.frontends.voice.synthesiser import Piper

    def clip(text, rate=RATE, channels=1):
        onnxruntime.set_seed(1)  # Piper never says a line the same way twice otherwise
        piper = Piper(piper_voice(models_folder()))
        sound = np.concatenate([silence(0.5, piper.rate), *piper.sentences(text)])
        path = tmp_path / f"{text}.wav"
        return written(path, resampled(sound, piper.rate, rate), rate, channels)

    return clip


@pytest.fixture
def room(tmp_path_factory, monkeypatch):
    """A sound server of this test's own, where the microphone hears whatever is played."""
    folder = tmp_path_factory.mktemp("room")
    (folder / ".asoundrc").write_text("pcm.!default pulse\nctl.!default pulse\n")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
    server = subprocess.Popen(
        [
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"),
            "--load=module-null-sink sink_name=room norewinds=1",
            f"--load=module-native-protocol-unix socket={folder}/socket",
        ],
        stderr=subprocess.DEVNULL,
    )
    try:
        wait_for(lambda: streams("sinks"))
        yield
    finally:
        server.terminate()
        server.wait()


def test_recordings_are_played_and_silence_and_noise_do_nothing(clip, tmp_path):
    noise = np.random.default_rng(1).normal(0, 0.1, 3 * RATE)
    files = [
        written(tmp_path / "silence.wav", silence(2)),
        written(tmp_path / "noise.wav", noise),
        clip("I attack the Hyena Slinger with Anvil Drop.", 44_100, channels=2),
        clip("The Hyena Slinger takes 7 damage."),
    ]

    ran = play("--json", *(f"--audio={file}" for file in files), typed="undo\n")

    quiet, noisy, attack, damage, typed = map(json.loads, ran.stdout.splitlines())
    assert [(one["status"], one["actions"]) for one in (quiet, noisy)] == [("chat", [])] * 2
    assert attack["actions"][-1]["power"] == "Anvil Drop"
    assert attack["actions"][-1]["targets"] == ["Hyena Slinger"]
    assert (damage["actions"][0]["targets"], damage["actions"][0]["amount"]) == (
        ["Hyena Slinger"],
        7,
    )
    assert typed["status"] == "done"


def test_a_question_is_answered_aloud(clip, tmp_path):
    save = tmp_path / "mill.mapless"
    asked = json.loads(play("--json", "--save", save, typed="Anvil Drop on the gnoll\n").stdout)
    command = [MAPLESS, "resume", save, "--json", "--audio", clip("The second one.")]

    ran = subprocess.run(command, input="", capture_output=True, text=True, timeout=PATIENCE)

    assert json.loads(ran.stdout)["actions"] == asked["question"]["options"][1]["actions"]


def test_a_file_that_is_no_spoken_line_is_bad_input(tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    long = written(tmp_path / "long.wav", silence(45))

    for file, cause in ((tmp_path / "notes.wav", "not a recording"), (long, "at most 30 seconds")):
        ran = play("--audio", file)
        assert (ran.returncode, len(ran.stderr.splitlines())) == (2, 1)
        assert cause in ran.stderr


def test_a_damaged_model_leaves_the_keyboard(tmp_path):
    (tmp_path / "model.bin").write_text("half a download")
    quiet = written(tmp_path / "silence.wav", silence(1))

    ran = play("--json", "--audio", quiet, "--models", tmp_path, typed="I drop prone\n")

    assert "is not a usable model" in ran.stderr
    assert json.loads(ran.stdout)["status"] == "done"


def test_a_line_is_spoken_into_the_microphone(clip, room):
    line = clip("I take my second wind, and end my turn.")
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    prompt = pexpect.spawn(MAPLESS, [*PLAY, "--voice"], env=environment, timeout=PATIENCE)
    try:
        prompt.expect("Space listens")
        prompt.send(" ")
        wait_for(lambda: streams("source-outputs"))
        subprocess.run(["paplay", line], check=True, timeout=PATIENCE)
        prompt.expect_exact("Osk ›".encode())
        assert b"second wind" in prompt.before
        wait_for(lambda: not streams("source-outputs"))
    finally:
        prompt.close(force=True)


def test_the_story_comes_out_of_the_loudspeaker(room, tmp_path):
    with (tmp_path / "room.raw").open("wb") as file:
        tape = subprocess.Popen(["parec", "--format=float32le", "--channels=1"], stdout=file)
        try:
            wait_for(lambda: streams("source-outputs"))
            ran = play("--speak")
            wait_for(lambda: np.abs(np.fromfile(file.name, "<f4")).max(initial=0) > 0.3)
        finally:
            tape.terminate()
            tape.wait()

    assert ran.returncode == 0
    assert "The fight goes on" not in ran.stderr


def test_alsa_does_not_print_over_the_prompt(room):
    code = (
        "from ctypes import *; from assistant.frontends.voice.devices import Loudspeaker; "
        "Loudspeaker(); "
        "assert CDLL('libasound.so.2').snd_pcm_open(byref(c_void_p()), b'unplugged', 0, 0) < 0"
    )

    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=PATIENCE)

    assert (ran.returncode, ran.stderr) == (0, b"")
