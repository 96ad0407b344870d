"""Run the benchmarks. Each is a module here whose run() returns rows of (label, figure)."""

import argparse
import compileall
import importlib
import os
import platform
from importlib.metadata import version

import cpuinfo
import psutil

from tests.benchmarks.servers import ROOT
from tests.browser.chrome import open_chrome

BENCHMARKS = [
    "drag",
    "slowed",
    "holding",
    "gestures",
    "transport",
    "endurance",
    "launch",
    "fitting",
    "reading",
    "matrix",
    "lessons",
    "pages",
    "worksheet",
    "exports",
    "commands",
    "features",
    "load",
    "site",
]


def describe_machine():
    with open_chrome() as driver:
        browser = driver.capabilities["browserVersion"]
    processor = cpuinfo.get_cpu_info().get("brand_raw", "unnamed processor")
    memory = psutil.virtual_memory().total / 2**30
    libraries = ", ".join(f"{name} {version(name)}" for name in ("dash", "bokeh", "numpy", "statsmodels"))
    return (
        f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()} {platform.machine()}\n"
        f"Headless Chromium {browser} without a GPU, Python {platform.python_version()}, {libraries}"
    )


def compile_sources():
    """As pip did the peers'. Under PYTHONDONTWRITEBYTECODE, each start would otherwise compile the app."""
    for package in ("datasets", "stats", "model", "components", "app"):
        compileall.compile_dir(ROOT / package, quiet=1)


def main():
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description="Run all benchmarks, or some.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    for name in names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name!r}; choose from {', '.join(BENCHMARKS)}")
    compile_sources()
    print(describe_machine())
    for name in names:
        print(f"\n{name}", flush=True)
        rows = importlib.import_module(f"tests.benchmarks.{name}").run()
        width = max(len(label) for label, _ in rows)
        for label, figure in rows:
            print(f"  {label:{width}}  {figure}", flush=True)


if __name__ == "__main__":
    main()
