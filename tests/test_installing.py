import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.site import Learner, Site

ROOT = Path(__file__).resolve().parents[1]
pytestmark = [pytest.mark.install, pytest.mark.skipif(sys.platform != "linux", reason="assumes Linux's folders")]


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_installed_command_serves_the_site_from_any_folder(tmp_path, origin):
    venv.create(tmp_path / "venv")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    subprocess.run([*pip, "--python", tmp_path / "venv/bin/python", "install", "--no-compile", package], check=True)

    command = [os.fspath(tmp_path / "venv/bin/seven-layers")]
    site = Site(tmp_path, command, SEVEN_LAYERS_DATA="", XDG_DATA_HOME=str(tmp_path / "home"))
    with site.serving() as server:
        assert "Seven Layers" in Learner().get(server.url)
        assert ".page" in Learner().get(f"{server.url}/static/css/base.css")
        assert "Blood Moon" in Learner().get(f"{server.url}/cards/?q=blod+moon")
    assert (tmp_path / "home/seven-layers/seven-layers.sqlite3").exists()
