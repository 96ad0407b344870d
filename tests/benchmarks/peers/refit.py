"""What both peers share: the command line, and a refit as lean as numpy allows."""

import argparse

import numpy as np
import pandas as pd
from scipy.special import ndtri

from tests.benchmarks.samples import complete_rows


def read_arguments():
    """x, y and the port."""
    parser = argparse.ArgumentParser()
    parser.add_argument("file")
    parser.add_argument("--port", type=int, required=True)
    arguments = parser.parse_args()
    return *complete_rows(pd.read_csv(arguments.file)), arguments.port


def nearest_row(x, y, at_x, at_y):
    return int(np.argmin(np.hypot((x - at_x) / np.ptp(x), (y - at_y) / np.ptp(y))))


def normal_quantiles(n):
    return ndtri((np.arange(n) + 0.5) / n)


def padded_range(values):
    margin = 0.1 * np.ptp(values)
    return float(values.min() - margin), float(values.max() + margin)


def refit(x, y):
    """The slope, the intercept and the columns that the diagnostic plots draw."""
    centred = x - x.mean()
    slope = centred @ (y - y.mean()) / (centred @ centred)
    intercept = y.mean() - slope * x.mean()
    fitted = intercept + slope * x
    residual = y - fitted
    columns = {"fitted": fitted, "residual": residual, "ordered": np.sort(residual) / residual.std(ddof=2)}
    return float(slope), float(intercept), columns
