import tomllib
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    packages = {
        ".".join(marker.parent.relative_to(ROOT).parts)
        for top in ("assistant", "intents", "rules")
        for marker in (ROOT / top).rglob("__init__.py")
    }

    assert packages == set(listed["packages"]) - {"mapless_data"}


@pytest.mark.parametrize(
    "file", sorted((ROOT / "data").rglob("*.yaml")), ids=lambda file: file.name
)
def test_bundled_data_reads_the_same_where_pyyaml_lacks_its_c_parser(file):
    text = file.read_text("utf-8")
    fastest = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

    assert yaml.load(text, yaml.BaseLoader) == yaml.load(text, fastest)
