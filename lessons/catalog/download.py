"""Fetching Scryfall's current Oracle Cards file."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from msgspec import DecodeError, Struct, json
from tqdm import tqdm

from lessons import __version__

TIMEOUT_SECONDS = 30.0
_HEADERS = {"User-Agent": f"SevenLayers/{__version__}", "Accept": "*/*"}  # Scryfall requires both.
_CHUNK = 2**16
_LARGEST_LIST = 2**20
_LARGEST_FILE = 2**30


class DownloadError(Exception):
    """The download failed. The message says why, and what to do."""


class BulkFile(Struct, frozen=True):
    """Scryfall's description of one file. Before July 2026 it had `download_uri` in place of the JSON Lines one."""

    type: str = ""
    updated_at: str = ""
    jsonl_download_uri: str | None = None
    download_uri: str | None = None
    compressed_size: int | None = None


class _BulkList(Struct):
    data: list[BulkFile]


def download_oracle_cards(list_url: str, target: Path, *, progress: bool = True) -> str:
    """Save the file that the bulk-data list names, and return a description of it."""
    bulk = _oracle_cards(list_url)
    url = bulk.jsonl_download_uri or bulk.download_uri or ""
    if not url.startswith(("https://", f"{urlsplit(list_url).scheme}://")):
        raise DownloadError(f"The list at {list_url} gives no secure web address for the Oracle Cards file.")
    with _open(url) as response, target.open("wb") as file:
        promised = response.length
        size = promised or bulk.compressed_size
        with tqdm(desc="Oracle Cards", total=size, unit="B", unit_scale=True, disable=not progress) as bar:
            while chunk := response.read(_CHUNK):
                bar.update(file.write(chunk))
                if file.tell() > _LARGEST_FILE:
                    raise DownloadError("The download passed 1 GB, so it isn't the Oracle Cards file.")
        if promised and file.tell() < promised:
            raise DownloadError(f"The download was cut off after {file.tell():,} of {promised:,} bytes. Try again.")
    return f"Scryfall's Oracle Cards of {bulk.updated_at[:10]}".removesuffix(" of ")


def _oracle_cards(list_url: str) -> BulkFile:
    with _open(list_url) as response:
        body = response.read(_LARGEST_LIST)
    try:
        return next(bulk for bulk in json.decode(body, type=_BulkList).data if bulk.type == "oracle_cards")
    except (DecodeError, StopIteration) as error:
        raise DownloadError(f"{list_url} didn't answer with a list of bulk files that has Oracle Cards.") from error


@contextmanager
def _open(url: str) -> Iterator[HTTPResponse]:
    try:
        with urlopen(Request(url, headers=_HEADERS), timeout=TIMEOUT_SECONDS) as response:
            yield response
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.TOO_MANY_REQUESTS:
            wait = error.headers.get("Retry-After", "")
            wait = wait if wait.isdecimal() else "30"
            raise DownloadError(f"Scryfall is limiting requests (429). Wait {wait} seconds and try again.") from error
        raise DownloadError(f"{url} answered {error.code} {error.reason}. Try again later.") from error
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            raise DownloadError(f"{url} timed out after {TIMEOUT_SECONDS:g} seconds. Try again later.") from error
        raise DownloadError(f"Couldn't fetch {url}: {cause}. Check the connection and try again.") from error
