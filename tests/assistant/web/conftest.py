import json
import subprocess
import sys
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from assistant.frontends.web.host import Host
from assistant.frontends.web.server import serving

LOOPBACK = "127.0.0.1"


class Page:
    """Asks what the page's script would."""

    def __init__(self, link):
        self.link = link

    def fetch(self, path="", body=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = Request(self.link + path, data, {"content-type": "application/json"} | headers)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
                return response.status, response.read().decode()
        except HTTPError as error:
            with error:
                return error.code, error.read().decode()

    def get(self, path="state", body=None):
        status, text = self.fetch(path, body)
        assert status == 200, text
        return json.loads(text)

    def say(self, line, **more):
        return self.get("say", {"line": line, **more})

    def claim(self, hero):
        return self.at(self.get("claim", {"hero": hero, "token": hero * 16})["key"])

    def at(self, key):
        return Page(f"{self.link.rsplit('/', 2)[0]}/{key}/")


@pytest.fixture
def hosted(tmp_path):
    """Serves a table on loopback, and gives the DM's page and the players'."""
    with ExitStack() as stack:

        def serve(table, *more):
            host = Host(table, *more)
            stack.callback(lambda: host.table.close())
            links = stack.enter_context(serving(host, LOOPBACK, 0))
            return Page(links.dm), Page(links.players)

        yield serve


@pytest.fixture
def host_command():
    """Runs `mapless host`, and gives the process and the two pages."""
    with ExitStack() as stack:

        def start(*arguments):
            main = "from assistant.frontends.cli import main; main()"
            command = [sys.executable, "-c", main, "host", *map(str, arguments)]
            command += ["--bind", LOOPBACK, "--port", "0", "--json"]
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
            stack.enter_context(process)
            stack.callback(process.kill)
            links = json.loads(process.stdout.readline())
            return process, Page(links["dm"]), Page(links["players"])

        yield start
