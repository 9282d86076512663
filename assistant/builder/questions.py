"""A line that waits for a yes or a choice, and the bare answers that need no model."""

from dataclasses import dataclass

from assistant.builder.words import say
from assistant.content.nouns import stems
from assistant.lines import Line
from intents.preparing import Steps
from intents.steps import Step
from intents.words import words_of


@dataclass(frozen=True)
class Question:
    line: str
    text: str
    options: dict[str, Steps]  # by their labels
    is_settled: bool  # an answer also settles the doubts of its steps
    newcomer: Step | None = None  # "level 2 brutes" would say what it is
    may_return: bool = False  # if it is passed over

    def lines(self) -> list[Line]:
        if len(self.options) == 1:
            rows = [Line(style="roll", text=row) for row in next(iter(self.options)).split("\n")]
            return [*rows, Line(style="question", text=say("yes_or_no", question=self.text))]
        labels = (label.replace("\n", "; ") for label in self.options)
        rows = [Line(style="roll", text=f"{at}. {one}") for at, one in enumerate(labels, 1)]
        return [Line(style="question", text=self.text), *rows]

    def picked(self, line: str) -> Steps | None:
        """By a yes, a number, or words that only one label has."""
        options = list(self.options.values())
        if is_among("yes_words", line):
            return options[0]
        if len(options) == 1:
            return None
        if (number := bare_number(line)) is not None:
            return options[number - 1] if 1 <= number <= len(options) else None
        wanted = set(stems(line))
        fitting = [steps for label, steps in self.options.items() if wanted <= set(stems(label))]
        return fitting[0] if len(fitting) == 1 else None


def is_among(words: str, line: str) -> bool:
    return " ".join(stems(line)) in (" ".join(stems(one)) for one in say(words).split(", "))


def bare_number(line: str) -> int | None:
    """Of "3", "band 3" or "the third one"."""
    said = [word for word in words_of(line) if word.text not in say("around_a_number").split()]
    said = said[:-1] if said[1:] and said[-1].text == "one" else said
    return said[0].number if len(said) == 1 else None
