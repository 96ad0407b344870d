"""Format 1 kept a set of edits for each filter."""

import json

import numpy as np
import pytest

from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.datasets.table import DataError
from regression_explorer.model.edits import scene_of
from regression_explorer.model.model import Model
from regression_explorer.model.saved import read_saved
from tests.app.asking import Asker
from tests.saved.make_samples import FOLDER

LINE = (FOLDER / "version-1-filters.regression").read_text()
TABLE = load_gallery("anscombe")
X, Y = (dict(enumerate(TABLE.column(name).values, 1)) for name in "xy")


def slope(points):
    return pytest.approx(np.polyfit(*zip(*points, strict=True), 1)[0])


def test_each_set_of_edits_gives_the_fit_that_it_gave():
    work = read_saved(LINE)[0]
    aside = [(Model(x=pair.x, y=pair.y, where=pair.where), pair) for pair in work.set_aside]
    fits = [scene_of(TABLE, *one).fit.slope for one in ((work.model, work.pair), *aside)]
    assert fits == [
        slope([(10, 3), (16, 9), (20, 2), *((X[row], Y[row]) for row in (2, *range(4, 12)))]),
        slope([(12, 5), (1, 1), *((Y[row], X[row]) for row in range(3, 45))]),
        slope([(X[row], Y[row]) for row in range(23, 34) if row != 25]),
    ]
    assert (work.pair.flagged_once(work.model.where), work.shelf, work.lessons.influence.pair.outlier.y) == (
        True,
        [],
        150,
    )


def test_the_other_sets_are_offered_in_words_and_outlast_a_save():
    saved = read_saved(LINE)[0].model_dump_json()
    asker = Asker()
    document = asker.ask("command/restore", args={"header": saved})["document"]
    note = json.dumps(asker.ask("frame/explore-pickers", document)["panels"]["doubts"])
    assert "all rows (1 added, 1 moved, 1 deleted)" in note
    assert "set is III (1 left out)" in note


def test_other_columns_keep_the_edits_that_were_made_under_the_same_filter():
    women = {"column": "sex", "value": "F"}
    pair = {"x": "height", "y": "weight", "subset": women}
    shelf = [pair | {"y": "repwt", "deleted": [2]}, pair | {"y": "repwt", "subset": None, "deleted": [3]}]
    work = read_saved(json.dumps(json.loads(LINE) | {"pair": pair, "shelf": shelf}))[0]
    assert ([one.deleted for one in work.shelf], [one.deleted for one in work.set_aside]) == ([[2]], [[3]])


@pytest.mark.parametrize(
    "damage", [{"shelf": 3}, {"shelf": [None]}, {"lessons": {"influence": []}}, {"source": {"rows": "x"}}]
)
def test_damage_is_named(damage):
    with pytest.raises(DataError, match=f"damaged at {next(iter(damage))}"):
        read_saved(json.dumps(json.loads(LINE) | damage))


@pytest.mark.parametrize(("drawer", "tab"), [(None, "plots"), ("guide", "plots"), ("working", "working")])
def test_an_open_drawer_becomes_the_matching_tab(drawer, tab):
    fields = json.loads(LINE)
    fields["explore"] = {"drawer": drawer, "tall_drawer": True, "squares": True}
    options = read_saved(json.dumps(fields))[0].explore
    assert (options.tab, options.squares) == (tab, True)
