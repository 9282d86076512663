"""How soon the prompt is up, beside a bare `import spacy`, and the memory of a session.

Run: uv run python benchmarks/startup.py
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import pexpect

RUNS = 9
PROMPT = "›"
READING = "→"


def time_spacy() -> float:
    began = perf_counter()
    subprocess.run([sys.executable, "-c", "import spacy"], check=True)
    return perf_counter() - began


def time_session(home: str) -> tuple[float, float, float]:
    """Seconds until a line typed at once is shown, then the scene, then the line's reading."""
    command = str(Path(sys.executable).with_name("mapless"))
    # A real terminal says at once where its cursor is. This one never would.
    environment = os.environ | {"MAPLESS_HOME": home, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    began = perf_counter()
    session = pexpect.spawn(command, ["play", "farm"], env=environment, encoding="utf-8")
    session.expect_exact(PROMPT)
    session.delaybeforesend = None
    session.send("I shift away from the two orcs")
    session.expect_exact("orcs")
    prompt = perf_counter() - began
    session.expect_exact("Vesna ›")
    scene = perf_counter() - began
    session.expect_exact(READING)
    reading = perf_counter() - began
    session.sendline()
    session.expect_exact("Vesna ›")
    session.close(force=True)
    return prompt, scene, reading


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        # In turns, so that a busy machine slows both alike.
        runs = [(time_spacy(), *time_session(home)) for _ in range(RUNS)]
    spacy, prompt, scene, reading = map(median, zip(*runs, strict=True))
    unit = 1 if sys.platform == "darwin" else 1024
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
    print(f"median of {RUNS} runs")
    print(f"python -c 'import spacy'  {spacy:.2f} s")
    print(f"prompt takes typing       {prompt:.2f} s")
    print(f"opening scene shown       {scene:.2f} s")
    print(f"first reading shown       {reading:.2f} s")
    print(f"peak memory               {memory:.0f} MB")
    sys.exit(prompt >= spacy)


if __name__ == "__main__":
    main()
