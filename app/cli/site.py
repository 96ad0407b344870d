"""`regression-explorer site`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from regression_explorer.datasets.phrases import listed
from regression_explorer.hosting.launch import Launch, launch_on


def _say(step: str) -> None:
    print(f"{step}…", file=sys.stderr, flush=True)


def site(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    parser.description = "Build the app as plain files for any web space. Needs Node.js."
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or a site that this built")
    parser.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="the course's files, made public"
    )
    args = parser.parse_args(arguments)
    launch = launch_on(args.folder) if args.folder else Launch()

    from regression_explorer.hosting.site.build import build

    build(args.out, launch, _say)
    print(f"The site is in {args.out}. Copy that folder to any web space.")
    print(f'To try it here: python -m http.server --bind 127.0.0.1 --directory "{args.out}"')
    if names := [file.name for file in launch.files]:
        print(f"These become public, for anyone who can reach the site: {listed(names, most=len(names))}.")
    for line in launch.withheld():
        print(line)
