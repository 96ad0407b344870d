"""The `regression-explorer` command. Each subcommand imports only what it needs, so that it starts quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from regression_explorer.datasets.table import DataError, Table
from regression_explorer.launch import Launch, launch_on, read_file

PROGRAM = "regression-explorer"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _serve(arguments: Sequence[str]) -> None:
    parser = _Parser(
        prog=PROGRAM,
        description="Drag points and watch simple linear regression refit.",
        epilog=f"Also: '{PROGRAM} read FILE' prints a table as understood, and '{PROGRAM} fit FILE' its regression.",
    )
    parser.add_argument(
        "path", nargs="?", type=Path, metavar="FILE or FOLDER", help="data to open, or to list"
    )
    parser.add_argument("--x", metavar="COL", help="the predictor's column")
    parser.add_argument("--y", metavar="COL", help="the outcome's column")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 serves a class (default: this computer only)"
    )
    parser.add_argument("--port", type=int, metavar="N", help="default: 8050, or the next that is free")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    args = parser.parse_args(arguments)
    launch = launch_on(args.path, args.x, args.y) if args.path else Launch()
    if (args.x or args.y) and not launch.opens:
        parser.error("--x and --y need a FILE")

    from regression_explorer.serving import serve

    serve(launch, args.host, args.port, browser=not args.no_browser)


def _table(path: Path) -> Table:
    from regression_explorer.datasets.reader import read_table

    return read_table(read_file(path))


def _print_notes(table: Table) -> None:
    for note in table.notes:
        print(note.text, file=sys.stderr)


def _read(arguments: Sequence[str]) -> None:
    parser = _Parser(
        prog=f"{PROGRAM} read", description="Print a table as understood, as CSV. Notes go to stderr."
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    table = _table(parser.parse_args(arguments).file)

    from regression_explorer.datasets.writer import table_csv

    _print_notes(table)
    sys.stdout.write(table_csv(table))


def _fit(arguments: Sequence[str]) -> None:
    parser = _Parser(prog=f"{PROGRAM} fit", description="Print the regression of one column on another.")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--x", metavar="COL", required=True, help="the predictor's column")
    parser.add_argument("--y", metavar="COL", required=True, help="the outcome's column")
    parser.add_argument("--json", action="store_true", help="print every figure unrounded, as JSON")
    args = parser.parse_args(arguments)

    from regression_explorer.components.pair import Pair
    from regression_explorer.fit_report import as_json, as_text
    from regression_explorer.scenes import scene_of

    table = _table(args.file)
    scene = scene_of(table, Pair(x=args.x, y=args.y))
    _print_notes(table)
    if scene.missing:
        print(scene.missing_words, file=sys.stderr)
    print(
        as_json(scene.fit, args.x, args.y, scene.kept.rows)
        if args.json
        else as_text(scene.fit, scene.x, scene.y)
    )


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    commands = {"read": _read, "fit": _fit}
    try:
        if arguments and arguments[0] in commands:
            commands[arguments[0]](arguments[1:])
        else:
            _serve(arguments)
    except DataError as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # As under `| head`. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
