import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def bugs_raise():
    """Otherwise `Table` turns an exception into a polite reply."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAPLESS_DEBUG", "1")
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the user's own saves, phrases or library."""
    folder = tmp_path / "mapless-home"
    monkeypatch.setenv("MAPLESS_HOME", str(folder))
    return folder
