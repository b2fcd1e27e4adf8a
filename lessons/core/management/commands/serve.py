import gc
import sys
from threading import Thread
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from django.db import OperationalError, connection
from waitress.server import create_server

from lessons import environment as env
from lessons.catalog.source import site_cards
from lessons.core.terminal import agrees, at_terminal
from lessons.core.turns import TakingTurns
from lessons.library.warming import warm_library

_HIGHEST_PORT = 65535
_ALLOCATIONS_A_COLLECTION = 20_000  # At Python's 700, every request would pay for several.
_OFFER = (
    "Seven Layers comes with {count} starter cards and works offline with them.\n"
    "Download every Magic card from Scryfall now (about 25 MB)?"
)


class Command(BaseCommand):
    help = "Set up the database if need be, and serve the site on PORT (8000 by default)."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--no-setup", action="store_true", help="leave the database alone: for workers that share one"
        )

    def handle(self, *args: Any, no_setup: bool, **options: Any) -> None:
        host, port = env.text("SEVEN_LAYERS_BIND", "127.0.0.1"), env.number("PORT", 8000)
        if port > _HIGHEST_PORT:
            raise CommandError(f"PORT must be at most {_HIGHEST_PORT}, not {port}.")
        try:
            if not no_setup:
                call_command("setup", stdout=self.stdout)
                self.offer_download()
            site_cards().suggest("warm up")  # Builds the search index before the first visitor needs it.
        except OperationalError as error:
            raise CommandError(f"Can't use the database {connection.settings_dict['NAME']}: {error}") from error
        connection.close()
        # While one request waits for a database server, another can use the processor.
        application = TakingTurns(get_wsgi_application(), abreast=1 if connection.vendor == "sqlite" else 2)
        server = _listen(application, host, port)
        gc.freeze()  # The catalog lives as long as the process, so collections needn't walk it.
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        address = f"[{host}]" if ":" in host else host
        self.stdout.write(f"Seven Layers is at http://{address}:{getattr(server, 'effective_port', port)}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()
        Thread(target=warm_library, args=[application.wait_for_a_lull], daemon=True).start()
        server.run()

    def offer_download(self) -> None:
        asked = settings.DATA_DIR / "download-offered"
        if asked.exists() or not at_terminal() or not site_cards().starter_only:
            return
        wanted = agrees(_OFFER.format(count=len(site_cards())))
        asked.touch()
        if wanted:
            try:
                call_command("import_cards", download=True, stdout=self.stdout)
            except CommandError as error:
                self.stderr.write(str(error))
        if site_cards().starter_only:
            self.stdout.write(f"To get them later: {settings.COMMAND_NAME} import_cards --download")


def _listen(application: WSGIApplication, host: str, port: int) -> Any:
    try:
        return create_server(
            application,
            host=host,
            port=port,
            threads=env.number("SEVEN_LAYERS_THREADS", 4),
            connection_limit=500 if sys.platform == "win32" else 1000,  # Windows can watch only 512 sockets.
            asyncore_use_poll=True,
            # Room above the site's own limit, so that a file somewhat too large gets a page that explains.
            max_request_body_size=8 * settings.MAX_REQUEST_BYTES,
            clear_untrusted_proxy_headers=not settings.TRUSTED_PROXIES,
            ident="Seven Layers",
        )
    except (OSError, ValueError) as error:
        raise CommandError(f"Can't listen on {host}:{port} ({error}). Choose another port with PORT.") from error
