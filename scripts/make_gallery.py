"""Write the gallery's two simulated data sets: python scripts/make_gallery.py

Each is drawn from a seeded generator and then given exact moments, so that its regression prints the
figures of the textbook example that it stands in for. The seeds are ones that give the example's
range, and whose figures survive rounding the cells.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
FOLDER = Path(__file__).resolve().parent.parent / "datasets" / "csv"


def generator(seed: int) -> np.random.RandomState:
    """numpy promises that this generator's stream never changes; it makes no such promise for default_rng."""
    return np.random.RandomState(seed)


def standardized(values: Floats, *unrelated_to: Floats) -> Floats:
    """Mean 0, variance 1 and no correlation at all with the other variables."""
    design = np.column_stack([np.ones(len(values)), *unrelated_to])
    residuals = values - design @ np.linalg.lstsq(design, values)[0]
    return np.asarray(residuals / residuals.std(ddof=1), dtype=np.float64)


def correlated(variable: Floats, r: float, noise: Floats) -> Floats:
    """A standardized variable whose correlation with `variable` is exactly r."""
    return r * standardized(variable) + float(np.sqrt(1 - r**2)) * standardized(noise, variable)


def as_csv(label: str, columns: dict[str, tuple[Floats, int]]) -> str:
    """Each column comes with its number of decimals. Rows are named "State 01" and so on."""
    cells = [[f"{value:.{decimals}f}" for value in values] for values, decimals in columns.values()]
    digits = len(str(len(cells[0])))
    rows = [[f"{label.title()} {n:0{digits}}", *row] for n, row in enumerate(zip(*cells, strict=True), 1)]
    return "".join(",".join(row) + "\n" for row in [[label, *columns], *rows])


def education_spending() -> str:
    n, intercept, slope, t, root_mean_square, sd = 50, 271.67, 0.0006354, 3.334, 18_543, 5_200
    random = generator(172)
    mean = np.sqrt(root_mean_square**2 - sd**2 * (n - 1) / n)
    spending = np.round(mean + sd * standardized(random.gamma(4, size=n)))
    residual_sd = slope / t * spending.std(ddof=1) * np.sqrt(n - 2)
    score = intercept + slope * spending + residual_sd * standardized(random.normal(size=n), spending)
    income = correlated(score, 0.5, standardized(spending) + random.normal(size=n))
    poverty = correlated(income + 0.4 * standardized(score), -0.72, random.normal(size=n))
    return as_csv(
        "state",
        {
            "spending_per_student": (spending, 0),
            "avg_score": (score, 2),
            "median_household_income": (76_000 + 12_000 * income, 0),
            "pct_poverty": (12.5 + 2.6 * poverty, 1),
            "student_teacher_ratio": (15.2 + 2.3 * correlated(spending, -0.55, random.normal(size=n)), 1),
            "pct_free_lunch": (47 + 9 * correlated(poverty, 0.75, random.normal(size=n)), 1),
        },
    )


def used_cars() -> str:
    n, intercept, variance, covariance, residual_ss = 100, 17.25, 43.4686, -2.9063, 10.4447
    random = generator(22696)
    odometer = np.round(36 + np.sqrt(variance) * standardized(random.normal(size=n)), 3)
    residuals = np.sqrt(residual_ss / (n - 1)) * standardized(random.normal(size=n), odometer)
    price = intercept + covariance / variance * odometer + residuals
    return as_csv("car", {"odometer": (odometer, 3), "price": (price, 3)})


SIMULATED = {"education-spending": education_spending, "used-cars": used_cars}

if __name__ == "__main__":
    for stem, simulate in SIMULATED.items():
        (FOLDER / f"{stem}.csv").write_text(simulate(), encoding="utf-8", newline="\n")
