"""Writes samples of the current format: `python -m tests.saved.make_samples`.

Run it once for each format version. A released version's samples must never be made again: they stand
for the files and links that people already have.
"""

import base64
import json
import zlib
from pathlib import Path

import pandas as pd

from regression_explorer.model.saved import VERSION
from tests.app.asking import Asker
from tests.app.worksheets import packed_worksheet, pin

FOLDER = Path(__file__).parent
MARKS = "name;hours;score\r\nZoë;1;52,5\r\nB;2;55\r\nC;4;64\r\nD;5;61\r\nE;7;78\r\nF;8;80\r\n"
EDITS = {
    "placed": [{"row": 2, "x": 2, "y": 58}, {"row": 7, "x": 9, "y": 70}],
    "deleted": [4],
    "left_out": [6],
}
FITTED = ([1, 2, 4, 7, 9], [52.5, 58, 64, 78, 70])
"""MARKS with row 2 moved, row 4 deleted, row 6 left out and a point added."""

MODEL = {
    "x": "dose",
    "y": "crop",
    "x_scale": "sqrt",
    "y_scale": "log",
    "degree": 2,
    "hold": ["cm", "year"],
    "by": "soil",
    "category": ["year"],
    "new": ["cm = rain / 10"],
    "where": "dose > 0",
    "se": "hc3",
    "predict": 30,
}
"""Every part of a model, on a file that takes some guessing. Row 3 is moved to MOVED, and row 5 left out."""
MOVED = {"row": 3, "x": 12, "y": 9.5}


def trial():
    """Its rows, and a file of them with a title, decimal commas, a gap and a total."""
    rows = pd.DataFrame(
        {"dose": [7 * n % 53 for n in range(40)], "rain": [300 + n * n % 97 for n in range(40)]}
    )
    rows = rows.assign(year=[2020, 2021, 2022, 2021] * 10, soil=["sand", "clay", "clay", "sand", "sand"] * 8)
    rows["crop"] = (2 + rows.dose / 8 + rows.index * 11 % 13 / 4).where(rows.index != 9)
    rows.insert(0, "plot", [f"P{n}" for n in range(1, 41)])
    total = {"plot": "Total", "dose": rows.dose.sum(), "rain": rows.rain.sum(), "crop": rows.crop.sum()}
    written = pd.concat([rows.astype(object), pd.DataFrame([total], dtype=object)]).astype({"crop": float})
    return rows, "Field trial\n\n" + written.to_csv(sep=";", decimal=",", index=False, lineterminator="\n")


def packed(document, page="", file=b""):
    header = {"format": "regression-explorer", "page": page, **document}
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + file


def fragment(work):
    return "#work=" + base64.urlsafe_b64encode(zlib.compress(work)).decode().rstrip("=")


def hand_in(asker):
    """Every field of a worksheet, on two files and a gallery set. MARKS has its reading written once."""
    marks, (_, text) = asker.file(MARKS, x="hours", y="score"), trial()
    kept = marks | {"pair": marks["pair"] | EDITS, "source": marks["source"] | {"resolved": None}}
    cars = asker.gallery("stopping-distance")
    shuffled = cars | {"lessons": cars["lessons"] | {"sampling": {"step": 1, "revealed": True, "seed": 7}}}
    words = {"heading": "Refit", "question": "Is the slope *real*?", "answer": "Yes:\nβ₁ > 0"}
    pins = [
        pin(1, marks, kept={"page": "", "document": kept}, **words),
        pin(2, asker.file(text, x="dose", y="crop"), draft={"page": "matrix", "document": cars}),
        pin(3, shuffled, "lessons/sampling", answer="By chance", withdrawn=True),
    ]
    return packed_worksheet(pins, [MARKS.encode(), text.encode()], student="Student 1")


def main():
    asker = Asker()
    marks = asker.file(MARKS, x="hours", y="score")
    marks["pair"] |= EDITS
    marks["explore"] |= {"squares": True, "tab": "output"}
    work = packed(marks, "", MARKS.encode())
    (FOLDER / f"version-{VERSION}.regression").write_bytes(work)
    (FOLDER / f"version-{VERSION}.link").write_text(fragment(work) + "\n")

    _, text = trial()
    modelled = asker.file(text, x=MODEL["x"], y=MODEL["y"])
    modelled |= asker.ask("command/change-model", modelled, args=MODEL)
    modelled["pair"] |= {"placed": [MOVED], "left_out": [5]}
    (FOLDER / f"version-{VERSION}-model.regression").write_bytes(packed(modelled, "", text.encode()))
    (FOLDER / f"version-{VERSION}-worksheet.regression").write_bytes(hand_in(asker))


if __name__ == "__main__":
    main()
