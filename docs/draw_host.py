"""Draws host.png from real pages of `mapless host`. It needs Chromium.

Run: uv run --group browser python docs/draw_host.py
"""

import os
import shutil
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from assistant import Table
from assistant.frontends.web.host import Host
from assistant.frontends.web.server import serving

HEIGHT = 700
PLAYED = (
    ("Vesna", "I shift away from the two orcs and throw a close burst 2"),
    ("Vesna", "done"),
    ("Hadrik", "I charge the hewer"),
)
PAGES = ((None, 1100, "light"), ("Hadrik", 360, "dark"))


def draw(host: Host, origin: str) -> None:
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        pictures = []
        for hero, width, scheme in PAGES:
            key = host.claim(host.keys.players, hero, hero) if hero else host.keys.dm
            page = browser.new_page(
                viewport={"width": width, "height": HEIGHT}, color_scheme=scheme
            )
            page.goto(f"{origin}/{key}/")
            page.get_by_role("group", name="Question").wait_for()
            if hero:
                page.get_by_role("button", name="Field").click()
            pictures.append(b64encode(page.screenshot()).decode())
        page = browser.new_page(viewport={"width": 1496, "height": HEIGHT + 24})
        images = "".join(f'<img src="data:image/png;base64,{one}">' for one in pictures)
        style = "display: flex; gap: 12px; margin: 12px; background: #8a8378"
        page.set_content(f'<body style="{style}">{images}</body>')
        page.screenshot(path=Path(__file__).with_name("host.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAPLESS_HOME"] = home
        with Table.open("farm", 1, Path(home, "farm.mapless")) as table:
            for hero, line in PLAYED:
                table.seat(hero).say(line)
            with serving(host := Host(table), "127.0.0.1", 0) as links:
                draw(host, links.dm.rsplit("/", 2)[0])
