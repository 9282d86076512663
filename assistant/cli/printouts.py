"""The commands that print something and end."""

from assistant.appraisal import appraise
from assistant.files.encounters import load_encounter
from assistant.terminal.screen import show


def print_appraisal(name: str) -> None:
    show(appraise(load_encounter(name)))
