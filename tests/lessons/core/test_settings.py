import io
import sys

import pytest

from lessons.core.management.commands import serve
from lessons.environment import stored_secret
from tests.site import Site


def test_production_mode_passes_the_deployment_checks(tmp_path):
    site = Site(tmp_path, SEVEN_LAYERS_PRODUCTION="1", SEVEN_LAYERS_HOSTS="layers.example")
    assert "no issues (0 silenced)" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"SEVEN_LAYERS_PRODUCTION": "1"}, "set SEVEN_LAYERS_HOSTS"),
        ({"SEVEN_LAYERS_PRODUCTION": "1", "SEVEN_LAYERS_DEBUG": "1"}, "can't be set in production"),
        ({"SEVEN_LAYERS_DEBUG": "maybe"}, "SEVEN_LAYERS_DEBUG must be 1 or 0"),
        ({"DATABASE_URL": "nonsense"}, "DATABASE_URL must look like"),
        ({"PORT": "eighty"}, "PORT must be a whole number"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, variables, message):
    errors = Site(tmp_path, **variables).run("serve", check=False).stderr
    assert message in errors
    assert "Traceback" not in errors


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    secret = stored_secret(tmp_path / "key")
    assert stored_secret(tmp_path / "key") == secret != stored_secret(tmp_path / "other")
    assert sys.platform == "win32" or (tmp_path / "key").stat().st_mode & 0o077 == 0


def test_the_starter_cards_serve_before_there_is_a_database(tmp_path):
    script = "from lessons.catalog.source import site_cards; print(site_cards().find('forest').name)"
    assert Site(tmp_path).run("shell", "--no-imports", "--command", script).stdout == "Forest\n"


@pytest.mark.parametrize(("terminal", "answer", "downloads"), [(True, "y", 1), (True, "", 0), (False, "y", 0)])
def test_the_download_is_offered_once_and_only_on_a_terminal(
    db, settings, tmp_path, monkeypatch, terminal, answer, downloads
):
    settings.DATA_DIR, commands = tmp_path, []
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{answer}\ny\n"))
    monkeypatch.setattr(serve, "at_terminal", lambda: terminal)
    monkeypatch.setattr(serve, "call_command", lambda name, **options: commands.append(name))
    serve.Command().offer_download()
    serve.Command().offer_download()
    assert commands == ["import_cards"] * downloads
