"""The limits on an encounter file, all far above real use. docs/encounters.md lists them."""

from assistant.content.text import MEGABYTE

FILE_BYTES = 5 * MEGABYTE
NESTING = 20
VALUES = 500_000  # with every alias written out
CHARACTERS_PER_VALUE = 100  # a longer text counts as several values
TEXT_LENGTH = 5_000
NAME_LENGTH = 100
CREATURES = 2_000
POWERS = 200  # of one creature; the same for its auras, traits and aliases
PAIRS = 20_000  # under `start`, with every kind written out
BANDS = 100
LEVEL = 40
NUMBER = 100_000
DICE = 100
DIE_SIDES = 1_000
ROUND = 100
