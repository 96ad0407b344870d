"""The lesson “Sampling”."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from tests.app.lessons.claims import all_words, assert_fits, figures_in, labels, own_data, positions, strays
from tests.app.lessons.staging import asker, frame, numbers

NAME = "sampling"
HIDDEN = [
    ["coverage"],
    ["shuffle-p", "t-p"],
    ["middle-low", "middle-high"],
    ["mean-slope", "coverage", "robust-coverage"],
]


def test_shuffling_and_resampling_stand_beside_the_t_test():
    document = asker.gallery("stars")
    shuffled, resampled = (numbers("sampling", data, step=step) for data, step in ((document, 1), (None, 2)))
    assert shuffled["shuffle-p"] == pytest.approx(shuffled["t-p"], abs=0.04)
    assert shuffled["t-p"] == pytest.approx(0.156, abs=0.001)
    assert [resampled["t-low"], resampled["t-high"]] == pytest.approx([3.096964, 4.767853])
    assert [resampled["middle-low"], resampled["middle-high"]] == pytest.approx([3.1, 4.77], abs=0.15)


@pytest.mark.parametrize("step", range(4))
def test_nothing_answers_before_the_reveal_however_many_are_drawn(step):
    hidden, shown = (frame(NAME, step=step, reveal=reveal, draws=1000) for reveal in (False, True))
    assert (hidden["stats"]["draws"][0], shown["stats"]["draws"][0]) == (10, 1000)
    values = [value for value, _ in hidden["stats"].values()]
    for name in HIDDEN[step]:
        assert hidden["stats"][name] == [None, "?"]
        assert shown["stats"][name][0] not in values
    telling = r"1 in 20|p-value|vanish|nears|too many|mend|as wide|outlier|^theory"
    assert not re.search(telling, all_words(NAME, hidden), re.MULTILINE)
    assert re.search(telling, all_words(NAME, shown), re.MULTILINE)
    # The t interval is a given of the resampling, and would answer the shuffle.
    unknown = [words for words in labels(hidden["plots"]["intervals"]) if words.endswith("?")]
    assert unknown == [[], ["t interval: ?", "shuffled slopes: ?"], ["resampled slopes: ?"], []][step]


def simulated(seed, draws, n, slope, noise, spread, fan=0):
    """x and a column of y for each draw, as docs/lessons.md gives them."""
    x = 5 + spread * stats.zscore(np.arange(n), ddof=1)
    sds = np.exp(4 * fan * np.arange(n) / (n - 1))
    errors = np.random.default_rng(seed).standard_normal((1000, 200))[:draws, :n]
    return x, (10 + slope * (x - 5) + noise * sds / np.sqrt(np.mean(sds**2)) * errors).T


def misses(x, ys, truth, errors="classical"):
    """The slopes, and how many of their intervals miss, by the textbook's matrices."""
    design, n = sm.add_constant(x), len(x)
    weights = np.linalg.pinv(design)
    hat = design @ weights
    squares = (ys - hat @ ys) ** 2
    variances = {
        "classical": np.ones((n, 1)) * squares.sum(axis=0) / (n - 2),
        "hc1": squares * n / (n - 2),
        "hc3": squares / (1 - np.diag(hat)[:, None]) ** 2,
    }[errors]
    slopes, ses = weights[1] @ ys, np.sqrt(weights[1] ** 2 @ variances)
    return slopes, np.count_nonzero(abs(slopes - truth) > stats.t.ppf(0.975, n - 2) * ses)


def test_what_is_said_of_the_samples_holds_at_every_setting():
    for case, settings in enumerate(positions(NAME, 0, 48)):
        draws = [1, 7, 150, 1000][case % 4]
        shown = frame(NAME, draws=draws, **settings)
        given = (settings[name] for name in ("n", "slope", "noise", "spread"))
        x, ys = simulated(settings["seed"], draws, *given)
        missed = misses(x, ys, settings["slope"])[1]
        assert figures_in(shown["text"]["answer"])[:2] == [missed, draws]
        assert "In the long run it is 1 in 20" in shown["text"]["answer"]
        assert shown["stats"]["coverage"][0] == pytest.approx(1 - missed / draws)
        assert shown["stats"]["theory-sd"][0] == pytest.approx(settings["noise"] / np.linalg.norm(x - 5))
        assert_fits(shown)


def test_what_is_said_of_the_fan_holds_at_every_setting():
    verdicts = set()
    for case, settings in enumerate(positions(NAME, 1, 60)):
        draws, robust = [1, 199, 200, 1000, 1000][case % 5], ["hc1", "hc3"][case % 2]
        shown = frame(NAME, step=3, draws=draws, robust=robust, **settings)
        x, ys = simulated(settings["seed"], draws, settings["fan_n"], 0.5, 1.5, 2.8, settings["fan"])
        (slopes, first), (_, second) = (misses(x, ys, 0.5, errors) for errors in ("classical", robust))
        read = [shown["stats"][name][0] for name in HIDDEN[3]]
        assert read == pytest.approx([slopes.mean(), 1 - first / draws, 1 - second / draws])
        assert_fits(shown)
        note, answer = shown["text"]["note"], shown["text"]["answer"]
        times = 1 if "the same" in note else figures_in(note)[0]
        assert times == pytest.approx(np.exp(4 * settings["fan"]), rel=0.05)
        if draws < 200:
            assert (figures_in(answer), "too few" in answer) == ([draws, first, second], True)
            continue
        assert ("stay centred" in answer) == (stats.ttest_1samp(slopes, 0.5).pvalue > 0.003)
        said = re.findall(r"(\S+)% miss, (\w+)", answer)
        for (share, verdict), missed in zip(said, (first, second), strict=True):
            z = (missed - 0.05 * draws) / stats.binom.std(draws, 0.05)
            assert float(share) == pytest.approx(100 * missed / draws, abs=0.051)
            assert verdict == ("too" if z > 2.5 else "fewer" if z < -2.5 else "near")
            verdicts.add(verdict)
    assert verdicts >= {"too", "near"}


def test_under_the_opening_fan_classical_intervals_miss_and_robust_ones_recover_as_in_statsmodels():
    x, ys = simulated(13, 1000, 60, 0.5, 1.5, 2.8, 0.8)
    fits = [sm.OLS(y, sm.add_constant(x)).fit() for y in ys.T]
    robust = [fit.get_robustcov_results("HC3", use_t=True) for fit in fits]
    covered = [np.mean([np.prod(fit.conf_int()[1] - 0.5) <= 0 for fit in kind]) for kind in (fits, robust)]
    shown = frame(NAME, step=3)
    assert [shown["stats"][name][0] for name in ("coverage", "robust-coverage")] == pytest.approx(covered)
    assert covered[0] < 0.89 < 0.935 < covered[1]
    assert re.fullmatch(
        r"The slopes stay centred\..*too many\..*near the promised 5%\.", shown["text"]["answer"]
    )


def test_the_fans_slider_leaves_the_axes_alone():
    first, second = (frame(NAME, step=3, fan=fan)["plots"] for fan in (0, 1))
    for name, figure in first.items():
        assert figure["layout"] | {"meta": 0} == second[name]["layout"] | {"meta": 0}


def test_what_is_said_of_your_data_holds_for_any_shape():
    verdicts = set()
    for case, (rows, document) in enumerate(own_data(range(3))):
        draws, x, y = [1, 39, 300][case % 3], rows.x.to_numpy(), rows.y.to_numpy()
        shuffled, resampled = (frame(NAME, document, step=step, draws=draws, seed=case) for step in (1, 2))
        if "blocked" in shuffled["flags"]:
            assert abs(np.corrcoef(x, y)[0, 1]) == pytest.approx(1)
            continue
        for shown in (shuffled, resampled):
            assert_fits(shown, unless="off the scale")
            lines = shown["plots"]["lines"]
            assert bool(strays(lines)) == any("off the scale" in words for words in labels(lines))
        line = stats.linregress(x, y)
        dealt = np.random.default_rng(case).permuted(np.tile(y, (draws, 1)), axis=1)
        steep = np.count_nonzero(abs(np.polyfit(x, dealt.T, 1)[0]) >= abs(line.slope) * (1 - 1e-9))
        assert figures_in(shuffled["text"]["answer"])[:2] == [steep, draws]
        ps = [shuffled["stats"][name][0] for name in HIDDEN[1]]
        assert ps == pytest.approx([(steep + 1) / (draws + 1), line.pvalue])

        answer = resampled["text"]["answer"]
        taken = np.random.default_rng(case).integers(len(x), size=(draws, len(x)))
        slopes = [np.polyfit(x[one] - x.mean(), y[one], 1)[0] for one in taken if np.ptp(x[one])]
        if draws < 40:
            assert figures_in(answer) == [40, 95, len(slopes)]
            continue
        by_t = 2 * stats.t.ppf(0.975, len(x) - 2) * line.stderr
        ratio = np.ptp(np.percentile(slopes, [2.5, 97.5])) / by_t
        assert figures_in(answer)[1] == pytest.approx(ratio, rel=0.005)
        verdict = answer.partition(".")[0]
        assert verdict == (
            "No, further" if ratio > 1.25 else "No, less far" if ratio < 0.8 else "Roughly, yes"
        )
        verdicts.add(verdict)
    assert verdicts >= {"No, further", "Roughly, yes"}
