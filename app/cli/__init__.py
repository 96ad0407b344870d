"""The `regression-explorer` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from regression_explorer.cli.model_flags import add_model_flags, model_names
from regression_explorer.cli.output import write_out, write_whole
from regression_explorer.datasets.table import DataError, Table
from regression_explorer.hosting.addresses import LOCAL
from regression_explorer.hosting.launch import Launch, holds_work, launch_on, read_file

if TYPE_CHECKING:
    from regression_explorer.model.document import Document

PROGRAM = "regression-explorer"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {_one_line(message)}\n")


def _one_line(message: object) -> str:
    return " ".join(str(message).splitlines())


def _serve(arguments: Sequence[str]) -> None:
    parser = _Parser(
        prog=PROGRAM,
        description="Drag points and watch a linear regression refit.",
        epilog=f"Also: {PROGRAM} read FILE prints the table, {PROGRAM} fit FILE its regression, "
        f"{PROGRAM} collect FOLDER a line for each answer handed in, and "
        f"{PROGRAM} site OUT builds the app as a static site.",
    )
    parser.add_argument(
        "path", nargs="?", type=Path, metavar="FILE or FOLDER", help="data to open, or to list"
    )
    parser.add_argument("--host", default=LOCAL, help="0.0.0.0 serves a class (default: this computer only)")
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="a name that students may type"
    )
    parser.add_argument("--port", type=int, metavar="N", help="default: 8050, or the next that is free")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    add_model_flags(parser)
    args = parser.parse_args(arguments)
    names = model_names(args)
    private = args.host == LOCAL and not args.allow_host
    launch = launch_on(args.path, names, private=private) if args.path else Launch()
    if names and not launch.opens:
        parser.error(f"a model's flags, such as --{next(iter(names))}, need a FILE")
    if not args.host.strip("[]"):
        # To a socket, no address means every address.
        parser.error("--host needs an address")

    from regression_explorer.hosting.start import serve

    serve(launch, args.host.strip("[]"), args.port, browser=not args.no_browser, names=args.allow_host)


def _file(parser: _Parser, arguments: Sequence[str]) -> tuple[bytes, argparse.Namespace]:
    from regression_explorer.cli.read_flags import add_read_flags

    parser.add_argument("file", type=Path, metavar="FILE")
    add_read_flags(parser)
    args = parser.parse_args(arguments)
    return read_file(args.file), args


def _table(file: bytes, args: argparse.Namespace) -> Table:
    from regression_explorer.cli.read_flags import read_options
    from regression_explorer.datasets.reader import read_table

    if holds_work(file):
        # The table inside could be read, but without the edits.
        raise DataError("The file is saved work, not a table. Open it in the app and export its rows.")
    return read_table(file, read_options(args))


def _print_notes(table: Table) -> None:
    from regression_explorer.cli.read_flags import note_line

    for note in table.notes:
        print(note_line(note), file=sys.stderr)


def _read(arguments: Sequence[str]) -> None:
    parser = _Parser(
        prog=f"{PROGRAM} read", description="Print a table as understood, as CSV. Notes go to stderr."
    )
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="write the table to OUT, as UTF-8")
    file, args = _file(parser, arguments)
    table = _table(file, args)

    from regression_explorer.datasets.writer import table_csv

    if args.output:
        write_whole(args.output, table_csv(table), sources=[args.file])
    _print_notes(table)
    if not args.output:
        write_out(table_csv(table))


def _fit(arguments: Sequence[str]) -> None:
    parser = _Parser(
        prog=f"{PROGRAM} fit",
        description="Print a regression: of a table, given --x and --y, or of saved work with its edits.",
    )
    parser.add_argument("--json", action="store_true", help="print every figure unrounded, as JSON")
    parser.add_argument("--pin", type=int, metavar="N", help="of a worksheet, only this pin's fit")
    add_model_flags(parser)
    file, args = _file(parser, arguments)
    sheet = None
    if holds_work(file):
        from regression_explorer.cli.read_flags import read_options
        from regression_explorer.hosting.work import open_work

        if read_options(args).model_dump(exclude_defaults=True):
            parser.error("saved work keeps its own reading of its file, so it takes no flag for reading")
        opened, table = open_work(file)
        work: Document | None = opened.header
        sheet = opened.header.worksheet
    elif lacking := [f"--{axis}" for axis in "xy" if not getattr(args, axis)]:
        parser.error(f"the following arguments are required: {', '.join(lacking)}")
    else:
        work, table = None, _table(file, args)
    if sheet:
        from regression_explorer.cli.pins import pins_as_json, pins_as_text, work_of_pin

        if args.pin is None:
            if model_names(args):
                parser.error("a worksheet has a model for each pin, so a model's flags need --pin N")
            return write_out((pins_as_json if args.json else pins_as_text)(opened, sheet) + "\n")
        work, table = work_of_pin(opened, sheet, args.pin)
    elif args.pin is not None:
        parser.error("--pin needs a worksheet")

    from regression_explorer.cli.fit import as_json, as_text, asked_scene

    scene = asked_scene(table, model_names(args), work)
    if work is None:
        _print_notes(table)
    for unused in scene.unused:
        print(unused.words, file=sys.stderr)
    write_out((as_json if args.json else as_text)(scene) + "\n")


def _collect(arguments: Sequence[str]) -> None:
    parser = _Parser(
        prog=f"{PROGRAM} collect",
        description="Print the saved work in a folder as CSV: a line for each pin, with its answer and fit.",
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="write it to OUT, for a spreadsheet")
    args = parser.parse_args(arguments)

    from regression_explorer.cli.collect import collected_csv, hand_ins
    from regression_explorer.engine.allocator import reuse_freed_memory
    from regression_explorer.exports.rows import BYTE_ORDER_MARK
    from regression_explorer.exports.text import one_line

    def complain(words: str) -> None:
        # The words quote students' files, so they lose any character that a terminal would act on.
        print(f"{PROGRAM}: {one_line(words)}", file=sys.stderr)

    reuse_freed_memory()
    paths = hand_ins(args.folder, complain)
    text = collected_csv(paths, args.folder, complain)
    if args.output:
        write_whole(args.output, BYTE_ORDER_MARK + text, sources=paths)
    else:
        write_out(text)


def _site(arguments: Sequence[str]) -> None:
    from regression_explorer.cli.site import site

    site(_Parser(prog=f"{PROGRAM} site"), arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    # Importing makes many lasting objects, and by default Python searches them for garbage again and again.
    gc.set_threshold(100_000)
    commands = {"read": _read, "fit": _fit, "collect": _collect, "site": _site}
    try:
        if arguments and arguments[0] in commands:
            commands[arguments[0]](arguments[1:])
        else:
            _serve(arguments)
    except DataError as error:
        print(f"{PROGRAM}: {_one_line(error)}", file=sys.stderr)
        return 1
    except MemoryError:
        print(f"{PROGRAM}: There is not enough memory.", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # As under `| head`. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"{PROGRAM}: {_one_line(error.strerror or error)}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
