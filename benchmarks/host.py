"""How long a line takes to reach eight open pages of `mapless host`, over loopback.

uv run python benchmarks/host.py
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

PAGES = 8
LINES = 60
PAUSE = 0.4  # seconds, which keeps under the limit of rate
SAID = ("hewer 1 takes 1 damage", "done", "slinger 1 is dazed, save ends", "undo")


def ask(url: str, body: dict | None = None) -> dict:
    data = body and json.dumps(body).encode()
    request = Request(url, data, {"content-type": "application/json"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.load(response)


def news(link: str, state: dict) -> dict:
    cursor = state["replies"][-1]["cursor"] if state["replies"] else state["cursor"]
    at = {"version": state["version"], "fight": state["fight"], "cursor": cursor}
    return ask(f"{link}state?{urlencode(at)}") | {"cursor": cursor}


def measure(dm: str, players: str) -> list[float]:
    heroes = [one["hero"] for one in ask(f"{players}state")["party"]]
    keys = [ask(f"{players}claim", {"hero": hero, "token": hero * 16})["key"] for hero in heroes]
    seats = [dm, *(f"{dm.rsplit('/', 2)[0]}/{key}/" for key in keys)]
    links = [seats[number % len(seats)] for number in range(PAGES)]
    ask(f"{dm}say", {"line": "status"})  # loads the reader
    states, times = [ask(f"{link}state") for link in links], []
    with ThreadPoolExecutor(PAGES) as pool:
        for number in range(LINES):
            waiting = pool.map(news, links, states)
            time.sleep(PAUSE)
            start = time.perf_counter()
            ask(f"{dm}say", {"line": SAID[number % len(SAID)]})
            states = list(waiting)
            times.append(1000 * (time.perf_counter() - start))
    return times


def main() -> None:
    start = "from assistant.frontends.cli import main; main()"
    flags = ["farm", "--seed", "1", "--bind", "127.0.0.1", "--port", "0", "--json"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"MAPLESS_HOME": home}
        command, pipes = [sys.executable, "-c", start, "host", *flags], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipes, stdout=pipes, env=environment) as host:
            try:
                times = measure(**json.loads(host.stdout.readline()))
            finally:
                host.kill()
    median, worst = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"a line reaches {PAGES} pages in {median:.0f} ms (median), {worst:.0f} ms (95th)")


if __name__ == "__main__":
    main()
