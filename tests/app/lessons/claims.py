"""For checking what a lesson says against what it draws, on data of many shapes."""

import json
import re
from functools import cache

import numpy as np
import pandas as pd

from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.lessons.layout import lesson_layouts
from tests.app.lessons.staging import table

LONGEST_ANSWER = 165
"""What the prompt holds on a small projector."""


def shapes(seed):
    """Columns x, y and z, by the name of their shape."""
    random = np.random.default_rng(seed)
    n = int(random.choice([10, 14, 31, 80, 240]))
    z, u, e = random.normal(size=(3, n))
    x, sign = random.uniform(-1, 1) * z + u, random.choice([-1, 1])
    far = np.where(np.arange(n) == 0, 25, x)
    found = {
        "rising": (x, x + z + e),
        "falling": (x, e - x - z),
        "unrelated": (x, e),
        "tight": (x, sign * x + 0.03 * e),
        "exact": (x, sign * 2 * x + 1),
        "curve": (x, sign * x * x + 0.1 * e),
        "steepening": (x, sign * np.exp(x) + 0.01 * e),
        "fan": (x, x + np.exp(x) * e),
        "skewed": (np.exp(2 * x), sign * np.exp(x + e)),
        "outlier": (far, np.where(far == 25, -40 * sign, x + e)),
        "ties": (np.arange(n) % 3, sign * (np.arange(n) % 3) + e),
        "reversed": (z + 0.4 * u, sign * (0.4 * u - 2 * z) + 0.2 * e),
        "collinear": (z + 0.001 * u, z + e),
        "large": (1e6 + 1e3 * x, 1e-4 * (sign * x + e)),
    }
    return {name: pd.DataFrame({"x": x, "y": y, "z": z}, dtype=float) for name, (x, y) in found.items()}


def own_data(seeds):
    """Each shape's rows, with a document that has them open."""
    for seed in seeds:
        for rows in shapes(seed).values():
            yield rows, table(**rows)


def _parts(node):
    node = node.to_plotly_json() if hasattr(node, "to_plotly_json") else node
    if isinstance(node, dict):
        yield node.get("props", node)
        node = list(node.get("props", node).values())
    for child in node if isinstance(node, list | tuple) else ():
        yield from _parts(child)


@cache
def skeleton(name):
    """The props or attributes of everything in a lesson's layout."""
    return list(_parts(lesson_layouts()[f"lessons/{name}"]))


def positions(name, seed, count):
    """Settings of all the lesson's own sliders, often at their ends."""
    random = np.random.default_rng(seed)
    sliders = [one for one in skeleton(name) if one.get("type") == "range"]
    assert sliders
    for _ in range(count):
        settings = {"seed": int(random.integers(1000))}
        for one in sliders:
            last = round((one["max"] - one["min"]) / one["step"])
            notch = int(random.choice([0, last, *random.integers(last + 1, size=3)]))
            settings[one["data-setting"].rpartition(".")[2]] = round(one["min"] + notch * one["step"], 6)
        yield settings


def all_words(name, shown):
    """Whatever can be read or heard: the frame's words, and those of the skeleton, hidden or not."""
    words = [*shown["text"].values(), *(text for _, text in shown["stats"].values())]
    for figure in shown["plots"].values():
        words += [figure["layout"]["meta"]["description"], json.dumps(figure["layout"]["yaxis"]["title"])]
        words += labels(figure)
    for props in skeleton(name):
        for value in map(props.get, ("children", "title", "label", "aria-label", "data-label")):
            words += [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]
    titles = {lesson.title for lesson in LESSONS.values()}
    return "\n".join(one for one in words if one not in titles)


def labels(figure):
    return [words for trace in figure["data"] for words in trace.get("text", ())]


def figures_in(words):
    """The numbers that a sentence quotes."""
    words = re.sub(" × 10(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])", "e", words).translate(
        str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
    )
    found = re.findall(r"[-+]?\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?", words)
    return [float(one.replace(",", "")) for one in found]


def strays(figure):
    """How many of the marks' places lie beyond the axes."""
    count = 0
    for axis in "xy":
        low, high = figure["layout"][f"{axis}axis"]["range"]
        values = np.concatenate([np.array(trace[axis], float) for trace in figure["data"]])
        slack = 1e-9 * (high - low)
        count += np.count_nonzero((values < low - slack) | (values > high + slack))
    return count


def assert_fits(shown, *, unless=None):
    """The answer is short, and every mark is in its plot, unless the plot says these words."""
    assert len(shown["text"]["answer"]) <= LONGEST_ANSWER, shown["text"]["answer"]
    for name, figure in shown["plots"].items():
        assert not strays(figure) or (unless and any(unless in words for words in labels(figure))), name
