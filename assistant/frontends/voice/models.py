"""Finds each model in the models folder, and fetches it from Hugging Face if it is not there."""

import logging
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.content.folders import data_folder
from assistant.frontends.voice.errors import MissingError, cause_of, sentence

DEFAULT_WHISPER = "openai/whisper-base"
WHISPER_FILES = (
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    "tokenizer.json",
    "model.safetensors",
)
PATIENCE = 30  # seconds, for Hugging Face to answer at all
CONVERTED_WEIGHTS = "model.bin"
PIPER_VOICES = "rhasspy/piper-voices"
DEFAULT_PIPER = "en_US-john-medium"
_PIPER_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<who>\w+)-(?P<quality>\w+)")


def models_folder(chosen: Path | None = None) -> Path:
    return Path(chosen or os.environ.get("MAPLESS_MODELS") or data_folder() / "models").expanduser()


def whisper_model(folder: Path) -> Path:
    """The folder of a model that is ready for CTranslate2."""
    name = os.environ.get("MAPLESS_WHISPER") or DEFAULT_WHISPER
    short = Path(name).name
    converted = folder / f"{short}-ct2"
    places: tuple[Path, ...] = (Path(name).expanduser(), converted, folder / short)
    places += (folder,) * (name == DEFAULT_WHISPER)
    if ready := _holding(CONVERTED_WEIGHTS, places):
        return ready
    with _writing_in(folder):
        if original := _holding(WHISPER_FILES[-1], places):
            _convert(original, converted)
        else:
            with _fetched(name, WHISPER_FILES, folder, short) as fetched:
                _convert(fetched, converted)
    return converted


def piper_voice(folder: Path, name: str | None = None) -> Path:
    """The voice's .onnx file, which has its .onnx.json beside it."""
    name = name or os.environ.get("MAPLESS_PIPER") or DEFAULT_PIPER
    kept = folder / f"{name}.onnx"
    for file in (Path(name).expanduser(), kept):
        if file.is_file():
            return file
    if not (parts := _PIPER_NAME.fullmatch(name)):
        raise MissingError(sentence("no_such_voice", name=name, example=DEFAULT_PIPER))
    inside = "{language}/{locale}/{who}/{quality}/".format_map(parts.groupdict())
    files = (f"{inside}{kept.name}.json", f"{inside}{kept.name}")
    with _writing_in(folder), _fetched(PIPER_VOICES, files, folder, name) as fetched:
        for one in files:
            (fetched / one).replace(folder / Path(one).name)
    return kept


@contextmanager
def loading(model: Path) -> Iterator[None]:
    """The libraries have many errors for a damaged model, and no common kind."""
    try:
        yield
    except (ImportError, MissingError):
        raise
    except Exception as error:
        raise MissingError(sentence("bad_model", path=model, why=cause_of(error))) from error


def _holding(file: str, places: Sequence[Path]) -> Path | None:
    return next((place for place in places if (place / file).is_file()), None)


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise MissingError(sentence("bad_folder", folder=folder, why=cause_of(error))) from error


@contextmanager
def _fetched(repository: str, files: Sequence[str], folder: Path, name: str) -> Iterator[Path]:
    """The files are removed once they have been used."""
    import huggingface_hub as hub

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    landing = folder / f".{name}.download"
    landing.mkdir(exist_ok=True)
    print(sentence("fetching", name=name, folder=folder), file=sys.stderr)
    try:
        # A download would go on retrying for half a minute where there is no network.
        hub.get_hf_file_metadata(hub.hf_hub_url(repository, files[0]), timeout=PATIENCE)
        for file in files:
            hub.hf_hub_download(repository, file, local_dir=landing)
    except Exception as error:  # the hub's own, its HTTP client's, and the disk's
        shutil.rmtree(landing, ignore_errors=True)
        raise MissingError(_fetching_fault(error, repository, files, folder, name)) from error
    try:
        yield landing
    finally:
        shutil.rmtree(landing, ignore_errors=True)


def _fetching_fault(
    error: Exception, repository: str, files: Sequence[str], folder: Path, name: str
) -> str:
    if isinstance(error, OSError) and error.filename:
        return sentence("bad_folder", folder=folder, why=cause_of(error))
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 403, 404) or type(error).__name__ == "HFValidationError":
        return sentence("no_such_model", name=name, repository=repository)
    listed = ", ".join(Path(file).name for file in files)
    return sentence("no_network", name=name, repository=repository, files=listed, folder=folder)


def _convert(original: Path, converted: Path) -> None:
    """It appears whole or not at all."""
    from assistant.frontends.voice.conversion import convert_whisper

    print(sentence("converting"), file=sys.stderr)
    with TemporaryDirectory(dir=converted.parent, prefix=".converting-") as scratch:
        made = Path(scratch, converted.name)
        with loading(original):
            convert_whisper(original, made)
        if not (converted / CONVERTED_WEIGHTS).exists():  # unless another run got there first
            shutil.rmtree(converted, ignore_errors=True)
            made.replace(converted)
