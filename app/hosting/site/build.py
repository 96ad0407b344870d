"""Builds the site."""

import json
from pathlib import Path

from regression_explorer.datasets.table import DataError
from regression_explorer.hosting.file_sets import Files, fingerprint, under
from regression_explorer.hosting.launch import Launch
from regression_explorer.hosting.site.course import course_of
from regression_explorer.hosting.site.fetching import PINS, Say, fetch
from regression_explorer.hosting.site.folder import made_in, publish
from regression_explorer.hosting.site.licences import licences
from regression_explorer.hosting.site.opening import opening_answers
from regression_explorer.hosting.site.pages import FrontEnd
from regression_explorer.hosting.site.runtime import DOWNLOADS, runtime_files
from regression_explorer.shell.layout import pages

LIMITS = {"seconds": 30, "seconds_per_megabyte": 6, "megabytes": 1_600}
"""For one answer. The times are twice a server's allowance, and the memory is that of its largest file."""


def site_files(launch: Launch, say: Say) -> Files:
    """In the order in which they can safely appear on a host."""
    course = course_of(launch)
    fetch(list(PINS.values()), say)
    runtime = runtime_files(say)
    say("Writing the pages")
    front_end = FrontEnd(launch)
    # Apart, so that a change to the course's files makes nobody download the app again.
    opening = opening_answers(launch)
    opening_path = f"course/{fingerprint({'': opening})}.json"
    # At the depth of the served app's assets, by which the scripts find the site's root.
    assets, python = f"assets-{fingerprint(front_end.files)}", f"python-{fingerprint(runtime)}"
    lasting = under(assets, front_end.files) | under(python, runtime) | course.files | {opening_path: opening}
    version = fingerprint(lasting | {"names": json.dumps([course.paths, launch.opens]).encode()})
    site = {
        "version": version,
        "python": python,
        "downloads": {name: len(runtime[name]) for name in DOWNLOADS},
        "opening": opening_path,
        "course": course.paths,
        "frames": course.frames,
        "limits": LIMITS,
    }
    for_browser = {"token": fingerprint(course.files), "plotly": f"{assets}/plotly.min.js", "site": site}
    folders = [f"{path}/" if path else "" for path in pages()]
    listing = json.dumps({"version": version, "pages": folders, "files": sorted(lasting)})
    return {
        **lasting,
        "licences.txt": licences(),
        ".nojekyll": b"",
        **{f"{path}index.html": front_end.page(path, assets, for_browser) for path in folders},
        # A service worker serves only the folder that it lies in.
        "offline.js": f"const SITE = {listing};\n".encode() + front_end.files["js/site/offline.js"],
    }


def build(out: Path, launch: Launch, say: Say) -> None:
    made_in(out)
    files = site_files(launch, say)
    try:
        publish(out, files)
    except OSError as error:
        raise DataError(f"Cannot write the site to {out}: {error.strerror}.") from None
