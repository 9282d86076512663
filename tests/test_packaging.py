import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    packages = {
        ".".join(marker.parent.relative_to(ROOT).parts)
        for top in ("assistant", "intents", "rules")
        for marker in (ROOT / top).rglob("__init__.py")
    }

    assert packages == set(listed["packages"]) - {"mapless_data"}
