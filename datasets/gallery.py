"""The bundled data sets, in the order a course would meet them."""

from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files

import numpy as np

from regression_explorer.datasets.options import ReadOptions
from regression_explorer.datasets.reader import read_table
from regression_explorer.datasets.table import Column, DataError, Table
from regression_explorer.datasets.wording import quoted


@dataclass(frozen=True, eq=False)
class GallerySet:
    stem: str
    title: str
    teaches: str
    source: str
    x: str
    y: str
    simulated: bool = False
    subset: tuple[str, str] | None = None
    """The column and value of the rows that the set opens on."""
    group: str | None = None
    """The category to colour by at first."""
    label: str | None = None
    columns: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each column's title and unit."""
    logs: tuple[str, ...] = ()
    """Columns whose natural logarithm is added, as log_NAME."""


_TEXTBOOK = "A worked example from an introductory textbook"
_SIMULATED = "Simulated to match the summary figures of a textbook example; no row is real"
_XY = {"x": ("x", ""), "y": ("y", "")}
_ADVERTISING = {"advertising": ("Advertising", ""), "sales": ("Sales", "")}
_SETS = (
    GallerySet(
        "stopping-distance",
        "Stopping distance",
        "A clear trend with a slight curve.",
        "Ezekiel (1930), via R's datasets package",
        "speed",
        "dist",
        columns={"speed": ("Speed", "mph"), "dist": ("Stopping distance", "ft")},
    ),
    GallerySet(
        "advertising-6",
        "Advertising, six points",
        "Small enough to work out the slope and intercept by hand.",
        _TEXTBOOK,
        "advertising",
        "sales",
        columns=_ADVERTISING,
    ),
    GallerySet(
        "advertising-8",
        "Advertising, eight points",
        "Predicting inside the data, and far outside it.",
        _TEXTBOOK,
        "advertising",
        "sales",
        columns=_ADVERTISING,
    ),
    GallerySet(
        "education-spending",
        "Education spending (simulated)",
        "A slope that is significant but small, with a few influential rows.",
        _SIMULATED,
        "spending_per_student",
        "avg_score",
        simulated=True,
        label="state",
        columns={
            "state": ("State", ""),
            "spending_per_student": ("Spending per student", "$"),
            "avg_score": ("Average score", "points"),
            "median_household_income": ("Median household income", "$"),
            "pct_poverty": ("Poverty rate", "%"),
            "student_teacher_ratio": ("Students per teacher", ""),
            "pct_free_lunch": ("Students with free lunch", "%"),
        },
    ),
    GallerySet(
        "used-cars",
        "Used cars (simulated)",
        "A negative slope, with residuals that behave.",
        _SIMULATED,
        "odometer",
        "price",
        simulated=True,
        label="car",
        columns={"car": ("Car", ""), "odometer": ("Odometer", "1,000 miles"), "price": ("Price", "$1,000")},
    ),
    GallerySet(
        "anscombe",
        "Anscombe's quartet",
        "One line, four stories; in set IV a single point decides the slope.",
        "Anscombe (1973), via R's datasets package",
        "x",
        "y",
        subset=("set", "I"),
        columns={"set": ("Set", ""), **_XY},
    ),
    GallerySet(
        "datasaurus",
        "The Datasaurus dozen",
        "Thirteen pictures with nearly the same summaries: always plot.",
        "Matejka and Fitzmaurice (2017), via the R package stevedata",
        "x",
        "y",
        subset=("dataset", "dino"),
        columns={"dataset": ("Data set", ""), **_XY},
    ),
    GallerySet(
        "florida-2000",
        "Florida votes, 2000",
        "One influential county: Palm Beach.",
        "Adams and Fastnow (2000), via the R package carData",
        "BUSH",
        "BUCHANAN",
        label="county",
        columns={
            "county": ("County", ""),
            "GORE": ("Gore's vote", "votes"),
            "BUSH": ("Bush's vote", "votes"),
            "BUCHANAN": ("Buchanan's vote", "votes"),
            "NADER": ("Nader's vote", "votes"),
            "Total": ("Total vote", "votes"),
        },
    ),
    GallerySet(
        "weight-height",
        "Weight and height",
        "One entry error, subject 12, flattens the line.",
        "Davis (1990), via the R package carData",
        "height",
        "weight",
        label="subject",
        columns={
            "subject": ("Subject", ""),
            "sex": ("Sex", ""),
            "weight": ("Weight", "kg"),
            "height": ("Height", "cm"),
            "repwt": ("Reported weight", "kg"),
            "repht": ("Reported height", "cm"),
        },
    ),
    GallerySet(
        "stars",
        "Stars of CYG OB1",
        "Four giants flip the slope's sign, and mask one another.",
        "Rousseeuw and Leroy (1987), via the R package robustbase",
        "log.Te",
        "log.light",
        label="star",
        columns={
            "star": ("Star", ""),
            "log.Te": ("Log surface temperature", ""),
            "log.light": ("Log light intensity", ""),
        },
    ),
    GallerySet(
        "prestige",
        "Occupational prestige",
        "Outliers with names, and two predictors to compare in the matrix.",
        "Duncan (1961), via the R package carData",
        "income",
        "prestige",
        label="occupation",
        columns={
            "occupation": ("Occupation", ""),
            "type": ("Type of occupation", ""),
            "income": ("Share with a high income", "%"),
            "education": ("Share who finished high school", "%"),
            "prestige": ("Prestige rating", "%"),
        },
    ),
    GallerySet(
        "engel",
        "Engel's food budgets",
        "Residuals that fan out as income grows.",
        "Engel (1857), via Koenker and Bassett (1982) and statsmodels",
        "income",
        "foodexp",
        columns={"income": ("Household income", "francs"), "foodexp": ("Food spending", "francs")},
    ),
    GallerySet(
        "wages",
        "Wages and education",
        "Skewed residuals; a low R² with a tiny p.",
        "1985 Current Population Survey, via Berndt (1991) and the R package mosaicData",
        "educ",
        "wage",
        columns={
            "wage": ("Wage", "$/hour"),
            "educ": ("Education", "years"),
            "race": ("Race", ""),
            "sex": ("Sex", ""),
            "hispanic": ("Hispanic", ""),
            "south": ("Lives in the South", ""),
            "married": ("Marital status", ""),
            "exper": ("Work experience", "years"),
            "union": ("Union membership", ""),
            "age": ("Age", "years"),
            "sector": ("Sector", ""),
        },
    ),
    GallerySet(
        "mammals",
        "Mammals' brains",
        "Logarithms turn a crowded corner into a straight line.",
        "Allison and Cicchetti (1976), via the R package MASS",
        "log_body",
        "log_brain",
        label="species",
        logs=("body", "brain"),
        columns={
            "species": ("Species", ""),
            "body": ("Body weight", "kg"),
            "brain": ("Brain weight", "g"),
            "log_body": ("Log body weight", "ln kg"),
            "log_brain": ("Log brain weight", "ln g"),
        },
    ),
    GallerySet(
        "swim-records",
        "100 m swimming records",
        "Extrapolate far enough and the swim takes no time.",
        "The R package mosaicData",
        "year",
        "time",
        columns={"year": ("Year", ""), "time": ("Record time", "s"), "sex": ("Sex", "")},
    ),
    GallerySet(
        "old-faithful",
        "Old Faithful",
        "One line through two clusters.",
        "Azzalini and Bowman (1990), via R's datasets package",
        "eruptions",
        "waiting",
        columns={"eruptions": ("Eruption length", "min"), "waiting": ("Wait for the next eruption", "min")},
    ),
    GallerySet(
        "penguins",
        "Palmer penguins",
        "Simpson's paradox: the slope is negative overall and positive in each species.",
        "Gorman, Williams and Fraser (2014), via the R package palmerpenguins",
        "bill_length_mm",
        "bill_depth_mm",
        group="species",
        columns={
            "species": ("Species", ""),
            "island": ("Island", ""),
            "bill_length_mm": ("Bill length", "mm"),
            "bill_depth_mm": ("Bill depth", "mm"),
            "flipper_length_mm": ("Flipper length", "mm"),
            "body_mass_g": ("Body mass", "g"),
            "sex": ("Sex", ""),
            "year": ("Year", ""),
        },
    ),
    GallerySet(
        "sat-spending",
        "SAT scores and spending",
        "A confounder: the share who take the test reverses the slope.",
        "Guber (1999), via the R package mosaicData",
        "expend",
        "sat",
        label="state",
        columns={
            "state": ("State", ""),
            "expend": ("Spending per pupil", "$1,000"),
            "ratio": ("Pupils per teacher", ""),
            "salary": ("Teacher salary", "$1,000"),
            "frac": ("Share taking the SAT", "%"),
            "verbal": ("Verbal score", "points"),
            "math": ("Math score", "points"),
            "sat": ("Total SAT score", "points"),
        },
    ),
    GallerySet(
        "galton",
        "Galton's heights",
        "Regression to the mean, in the data that named it.",
        "Galton (1886), transcribed by Hanley (2004), via the R package HistData",
        "midparentHeight",
        "childHeight",
        columns={
            "family": ("Family", ""),
            "father": ("Father's height", "in"),
            "mother": ("Mother's height", "in"),
            "midparentHeight": ("Mid-parent height", "in"),
            "children": ("Children in the family", ""),
            "childNum": ("Child's number in the family", ""),
            "gender": ("Gender", ""),
            "childHeight": ("Child's height", "in"),
        },
    ),
)
GALLERY = {entry.stem: entry for entry in _SETS}

# With nothing left to detect, the first screen loads none of the libraries that detect it.
_AS_BUNDLED = ReadOptions(header_row=1, separator=",", decimal=".", encoding="utf-8")


@cache
def load_gallery(stem: str) -> Table:
    if stem not in GALLERY:
        raise DataError(f"The gallery has no data set named {quoted(stem)}.")
    entry = GALLERY[stem]
    table = read_table(
        (files("regression_explorer.datasets") / "csv" / f"{stem}.csv").read_bytes(), _AS_BUNDLED
    )
    logs = [Column(f"log_{name}", "number", np.log(table.column(name).values)) for name in entry.logs]
    columns = []
    for column in (*table.columns, *logs):
        title, unit = entry.columns[column.name]
        column.values.setflags(write=False)  # Every visitor shares the cached table.
        columns.append(replace(column, title=title, unit=unit))
    return Table(tuple(columns), entry.x, entry.y, entry.label)
