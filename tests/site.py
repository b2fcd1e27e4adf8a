"""The real program in processes of its own, with a data folder and database of its own."""

import os
import re
import subprocess
import sys
import uuid
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psycopg

PASSWORD = "seven layers deep"
MANAGE = (sys.executable, str(Path(__file__).resolve().parents[1] / "manage.py"))


class Site:
    def __init__(self, folder, command=MANAGE, **variables):
        ours = ("SEVEN_LAYERS_", "DATABASE_URL", "DJANGO_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment = inherited | {"SEVEN_LAYERS_DATA": str(folder / "data"), "PORT": "0"} | variables
        self.folder, self.command = folder, command

    def run(self, *arguments, check=True, **variables):
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment | variables,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        assert not (check and done.returncode), done.stderr
        return done

    @contextmanager
    def serving(self, *arguments):
        """A server process, whose `url` is where it listens."""
        command = [*self.command, *arguments]
        with subprocess.Popen(
            command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                addresses = (re.search(r"is at (http://\S+)/", line) for line in server.stdout)
                address = next(filter(None, addresses), None)
                assert address, "the server stopped before it listened"
                server.url = address[1]
                yield server
            finally:
                server.kill()


@contextmanager
def scratch_database():
    """The variables for an empty database of the kind that the tests are running on."""
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        yield {}
        return
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield {"DATABASE_URL": urlsplit(url)._replace(path=f"/{name}").geturl()}
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Learner:
    """Someone with a cookie jar."""

    def __init__(self):
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def get(self, url, data=None):
        with self.opener.open(url, data, timeout=60) as response:
            return response.read().decode()

    def submit(self, url, **fields):
        page_with_a_form = self.get(urljoin(url, "/accounts/sign-in/"))
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page_with_a_form)[1]
        return self.get(url, urlencode(fields | {"csrfmiddlewaretoken": token}).encode())

    def sign_up(self, site_url, name):
        self.submit(f"{site_url}/accounts/sign-up/?next=/health", username=name, password1=PASSWORD, password2=PASSWORD)

    def name(self, site_url):
        signed_in = re.search(r"Signed in as (\w+)", self.get(f"{site_url}/accounts/"))
        return signed_in and signed_in[1]
