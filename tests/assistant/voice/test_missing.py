"""Each thing that can be missing, with stand-ins for the extras."""

import io
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from assistant.frontends.cli import run
from assistant.frontends.voice import devices
from assistant.frontends.voice.errors import MissingError
from assistant.frontends.voice.models import models_folder, piper_voice, whisper_model

EXTRAS = ("av", "ctranslate2", "faster_whisper", "huggingface_hub", "piper", "sounddevice")


@pytest.fixture(autouse=True)
def _no_extras(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in EXTRAS:
        monkeypatch.setitem(sys.modules, name, None)
    for name in ("recogniser", "recordings", "synthesiser"):
        monkeypatch.delitem(sys.modules, f"assistant.frontends.voice.{name}", raising=False)
    for name in ("MODELS", "WHISPER", "PIPER"):
        monkeypatch.delenv(f"MAPLESS_{name}", raising=False)


@pytest.fixture
def play(monkeypatch, capsys):
    def play(flags):
        typed = io.BufferedReader(io.BytesIO(b"I take my second wind\n"))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(typed))
        return run(f"play farm --json --save a.mapless {flags}".split()), *capsys.readouterr()

    return play


@pytest.fixture
def hub(monkeypatch):
    """A hub that fails as told, or else gives empty files. It lists what it was asked for."""

    def hub(fault=None):
        asked = []

        def download(repository, file, local_dir):
            asked.append(f"{repository}/{file}")
            if fault:
                raise fault
            (local_dir / file).parent.mkdir(parents=True, exist_ok=True)
            (local_dir / file).touch()

        client = SimpleNamespace(
            hf_hub_url=lambda *_: "",
            get_hf_file_metadata=lambda *_, **__: None,
            hf_hub_download=download,
        )
        monkeypatch.setitem(sys.modules, "huggingface_hub", client)
        return asked

    return hub


@pytest.mark.parametrize(
    ("flags", "extra"),
    [("--voice", "voice"), ("--speak", "speak"), ("--voice --audio a.wav --audio a.wav", "voice")],
)
def test_without_the_extra_one_message_has_the_cure_and_typing_works(play, flags, extra):
    Path("a.wav").touch()

    status, out, err = play(flags)

    assert (status, json.loads(out)["status"]) == (0, "done")
    assert err.count(f"--extra {extra}") == err.count("The fight goes on") == 1


def test_a_recording_that_is_not_there_is_bad_input_and_begins_no_fight(play):
    assert play("--audio lost.wav") == (2, "", "lost.wav: there is no such file.\n")
    assert "not a recording" in play("--audio .")[2]
    assert not Path("a.mapless").exists()


def test_without_the_flags_nothing_of_speech_is_imported():
    code = "import sys; from assistant.frontends.cli import run; run(['play']); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True)

    assert "assistant.table" in ran.stdout
    assert "assistant.frontends.voice" not in ran.stdout


@pytest.mark.parametrize("device", [devices.Microphone, devices.Loudspeaker])
def test_without_portaudio_the_message_says_how_to_install_it(monkeypatch, device):
    def fail(name):
        raise OSError("PortAudio library not found")

    monkeypatch.setattr(devices, "import_module", fail)

    with pytest.raises(MissingError, match=r"PortAudio.*Install it with"):
        device()


def test_without_a_microphone_the_message_says_how_to_choose_one(monkeypatch):
    def fail(*_):
        raise RuntimeError("Error querying device -1")

    portaudio = SimpleNamespace(PortAudioError=RuntimeError, query_devices=fail)
    monkeypatch.setitem(sys.modules, "sounddevice", portaudio)

    with pytest.raises(MissingError, match=r"No microphone.*MAPLESS_MICROPHONE"):
        devices.Microphone()


@pytest.mark.parametrize(
    ("find", "file"), [(whisper_model, "model.safetensors"), (piper_voice, "medium.onnx")]
)
def test_without_a_network_the_message_says_which_files_to_bring(hub, tmp_path, find, file):
    hub(ConnectionError("unreachable"))

    with pytest.raises(MissingError, match=f"Go online for one run.*{file}"):
        find(tmp_path / "models")
    assert not list((tmp_path / "models").iterdir())


def test_a_voice_is_fetched_by_name_once(hub, tmp_path):
    asked = hub()

    first, second = (piper_voice(tmp_path, "en_GB-cori-high") for _ in range(2))

    assert first == second == tmp_path / "en_GB-cori-high.onnx"
    assert asked[1:] == ["rhasspy/piper-voices/en/en_GB/cori/high/en_GB-cori-high.onnx"]


@pytest.mark.parametrize("inside", [".", "whisper-base", "whisper-base-ct2"])
def test_a_model_in_the_users_folder_needs_no_network(tmp_path, monkeypatch, inside):
    (tmp_path / inside).mkdir(exist_ok=True)
    (tmp_path / inside / "model.bin").touch()
    monkeypatch.setenv("MAPLESS_MODELS", str(tmp_path))

    assert whisper_model(models_folder()) == tmp_path / inside


def test_a_folder_that_cannot_hold_models_is_named(tmp_path):
    (tmp_path / "taken").touch()

    with pytest.raises(MissingError, match=r"taken cannot hold the models.*--models"):
        whisper_model(tmp_path / "taken")


def test_a_voice_that_is_no_voice_is_named(tmp_path):
    with pytest.raises(MissingError, match="bob is neither a file nor the name of a voice"):
        piper_voice(tmp_path, "bob")


def test_a_microphone_is_found_by_part_of_its_name_under_several_sound_systems(monkeypatch):
    listed = [
        {"name": "Speakers (Yeti)", "hostapi": 1, "max_input_channels": 0},
        {"name": "Microphone (Yeti)", "hostapi": 0, "max_input_channels": 2},
        {"name": "Microphone (Yeti)", "hostapi": 1, "max_input_channels": 2},
    ]
    opened = []
    portaudio = SimpleNamespace(
        default=SimpleNamespace(hostapi=1),
        query_devices=lambda *one: {"default_samplerate": 48000} if one else listed,
        check_input_settings=lambda device, **_: opened.append(device),
    )
    monkeypatch.setitem(sys.modules, "sounddevice", portaudio)
    monkeypatch.setenv("MAPLESS_MICROPHONE", "yeti")

    devices.Microphone()

    assert opened == [2]
