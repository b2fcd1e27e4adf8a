"""Whole-database backups in each database's own format, which later releases can restore and then migrate."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from django.db import connection

_SQLITE_MARK = b"SQLite format 3\0"
_POSTGRESQL_MARK = b"PGDMP"
_OUR_TABLE = "core_visitor"


class BackupError(Exception):
    """A backup couldn't be made or restored. The database is as it was."""


def back_up(target: Path) -> None:
    """Write a consistent copy while the site runs. The file appears only once it is whole."""
    if target.exists():
        raise BackupError(f"{target} already exists. Choose another name.")
    if _OUR_TABLE not in connection.introspection.table_names():
        raise BackupError(f"There is nothing to back up in {connection.settings_dict['NAME']}.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)  # It holds password hashes and sessions.
            if connection.vendor == "sqlite":
                with closing(sqlite3.connect(draft)) as copy:
                    connection.connection.backup(copy)
                    copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no write-ahead log beside it.
            else:
                _postgresql_tool("pg_dump", "--format=custom", f"--file={draft}")
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"Can't write {target}: {error}") from error


def restore(source: Path) -> None:
    """Replace everything in the database with the backup, in one transaction."""
    try:
        with source.open("rb") as file:
            mark = file.read(len(_SQLITE_MARK))
    except OSError as error:
        raise BackupError(f"Can't read {source}: {error.strerror}.") from error
    if not mark.startswith(_SQLITE_MARK if connection.vendor == "sqlite" else _POSTGRESQL_MARK):
        raise BackupError(f"{source} is not a backup of a {connection.display_name} database.")
    if connection.vendor == "sqlite":
        _restore_sqlite(source)
    else:
        _restore_postgresql(source)


def _restore_sqlite(source: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as copy:
            if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise BackupError(f"{source} is damaged.")
            if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [_OUR_TABLE]).fetchone():
                raise BackupError(f"{source} is not a Seven Layers database.")
            connection.ensure_connection()
            copy.backup(connection.connection)
    except sqlite3.Error as error:
        raise BackupError(f"{source} can't be restored: {error}.") from error


def _restore_postgresql(source: Path) -> None:
    """Tables newer than the backup are dropped too, or the migrations that follow would trip over them."""
    if _OUR_TABLE not in _run("pg_restore", "--list", str(source)):
        raise BackupError(f"{source} is not a Seven Layers database.")
    tables = map(connection.ops.quote_name, [*connection.introspection.django_table_names(), "django_migrations"])
    drop = f"DROP TABLE IF EXISTS {', '.join(tables)} CASCADE"
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "restore.sql")
        _run("pg_restore", "--no-owner", "--no-privileges", f"--file={script}", str(source))
        all_or_nothing = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
        _postgresql_tool("psql", *all_or_nothing, f"--command={drop}", f"--file={script}")


def _postgresql_tool(*command: str) -> None:
    """Connection details go by the environment, which keeps the password out of the process list."""
    database = connection.settings_dict
    variables = {f"PG{key}": database[key] for key in ("HOST", "PORT", "USER", "PASSWORD")}
    variables |= {"PGDATABASE": database["NAME"], "PGSSLMODE": database["OPTIONS"].get("sslmode")}
    _run(*command, **{name: str(value) for name, value in variables.items() if value})


def _run(*command: str, **variables: str) -> str:
    try:
        return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True).stdout
    except FileNotFoundError as error:
        raise BackupError(f"This needs {command[0]}, one of PostgreSQL's client programs, on PATH.") from error
    except subprocess.CalledProcessError as error:
        raise BackupError(f"{command[0]} failed: {error.stderr.strip()}") from error
