"""The frames of the lesson “Sampling”."""

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.plots.axes import Axis, extent, padded
from regression_explorer.components.text.numbers import number, p_value, percent, trimmed
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.datasets.phrases import counted
from regression_explorer.lessons.drawing import roomy
from regression_explorer.lessons.lesson import LEVEL, blocked, fixed, make_room, slider_values
from regression_explorer.lessons.own_data import at_most, obstacle, snug_axes
from regression_explorer.lessons.sampling.answers import (
    coverage_answer,
    fan_answer,
    resample_answer,
    shuffle_answer,
)
from regression_explorer.lessons.sampling.plots import (
    MOST_INTERVALS,
    MOST_LINES,
    compared_figure,
    intervals_figure,
    lines_figure,
    slopes_figure,
)
from regression_explorer.model.options.lessons import LARGEST_SAMPLE, MOST_DRAWS, Sampling
from regression_explorer.model.scene import Scene
from regression_explorer.stats.centring import Span
from regression_explorer.stats.simulation import (
    Population,
    Samples,
    middle_of,
    normal_draws,
    resampled,
    shuffle_p,
    shuffled,
    shuffled_slope_sd,
)

SIMULATED, SHUFFLED, RESAMPLED, FAN = range(4)
MOST_ROWS = 2000
FEW_DRAWS = 10
"""The most that show before the reveal. A larger pile would be the answer."""
CENTRE = (5, 10)
X_AXIS = Axis("x", (0, 10))


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.sampling
    if not options.revealed:
        options = options.model_copy(update={"draws": min(options.draws, FEW_DRAWS)})
    if options.step == SIMULATED:
        return simulated_frame(options)
    if options.step == FAN:
        return fan_frame(options)
    return own_frame(options, ask.scene)


def simulated_frame(options: Sampling) -> Frame:
    population = Population(CENTRE, options.slope, options.noise, options.spread)
    samples = _drawn(options, population, options.n)
    frame = _pile_frame(options, population, {"": samples}, (0, 20), (-2, 2))
    frame.stats |= slider_values(options, slope=2, noise=1, n=0, spread=1) | {
        "sd": fixed(samples.slope_sd, 3),
        "theory-sd": fixed(population.slope_sd(options.n), 3),
    }
    frame.text |= {
        "intervals-title": f"95% intervals{_last(samples)}",
        "note": f"Simulated from the true line. {_pile_note(options)}",
        "answer": coverage_answer(samples, options.slope),
    }
    return frame


def fan_frame(options: Sampling) -> Frame:
    # The slope, the noise and the spread of x change no coverage, so this step has no controls for them.
    population = Population(CENTRE, slope=0.5, noise=1.5, spread=2.8, fan=options.fan)
    samples = _drawn(options, population, options.fan_n)
    robust = samples.robust(options.robust)
    frame = _pile_frame(options, population, {"": samples, "robust-": robust}, (0, 25), (-0.1, 1.1))
    frame.stats |= slider_values(options, fan=2, fan_n=0)
    frame.stats["mean-slope"] = fixed(samples.slopes.mean(), 3) if options.revealed else CONCEALED
    sds = population.noise_sds(options.fan_n)
    times = trimmed(sds[-1] / sds[0], 2)
    noise = "the same at both ends" if times == "1" else f"{times} times as large on the right as on the left"
    frame.text |= {
        "intervals-title": f"Classical{_last(samples)}",
        "robust-intervals-title": f"Robust ({options.robust.upper()}){_last(samples)}",
        "note": f"Simulated. The noise’s SD is {noise}. {_pile_note(options)}",
        "answer": fan_answer(samples, robust, population.slope, population.slope_sd(options.fan_n)),
    }
    return frame


def _drawn(options: Sampling, population: Population, n: int) -> Samples:
    # One block of draws serves every n, so that a slider reshapes the samples and does not redraw them.
    return population.sampled(normal_draws(options.seed, MOST_DRAWS, LARGEST_SAMPLE)[: options.draws, :n])


def _pile_frame(
    options: Sampling, population: Population, kinds: dict[str, Samples], y_span: Span, slope_span: Span
) -> Frame:
    """`kinds` are the same samples with each kind of standard error, by the prefix of their slots."""
    samples, truth, ends = kinds[""], population.slope, np.array(X_AXIS.span)
    sd = population.slope_sd(samples.y.shape[1])
    shown = {prefix: np.column_stack(one.intervals(LEVEL))[-MOST_INTERVALS:] for prefix, one in kinds.items()}
    y_axis = Axis("y", roomy(y_span, samples.at(ends), samples.y[-1]))
    bars = np.array(extent(samples.slopes)) + np.array([-sd, sd]) / 3
    axis = Axis("", roomy(slope_span, bars, [truth - 4 * sd, truth + 4 * sd], *shown.values()))
    frame = Frame(
        plots={
            "lines": lines_figure(samples, X_AXIS, y_axis, population.at(ends), "true line"),
            "slopes": slopes_figure(samples.slopes, axis, truth, sd, truth, "true", theory=options.revealed),
        },
        stats={"draws": fixed(len(samples), 0)},
    )
    for prefix, one in kinds.items():
        covers, coverage = one.covers(truth, LEVEL)[-MOST_INTERVALS:], one.coverage(truth, LEVEL)
        frame.plots[f"{prefix}intervals"] = intervals_figure(shown[prefix], covers, axis, truth)
        frame.stats[f"{prefix}coverage"] = (coverage, percent(coverage)) if options.revealed else CONCEALED
    return frame


def own_frame(options: Sampling, whole: Scene) -> Frame:
    scene, note = at_most(whole, MOST_ROWS)
    fit, shuffling = scene.line, options.step == SHUFFLED
    if reason := obstacle(fit, scene.x):
        return blocked(reason)
    samples = (shuffled if shuffling else resampled)(fit, options.seed, options.draws)
    slopes = samples.slopes[np.isfinite(samples.slopes)]
    if lost := len(samples) - len(slopes):
        note += f" {counted(lost, 'draw')} had only one x, and so no slope."
    centre, sd = (0.0, shuffled_slope_sd(fit)) if shuffling else (fit.slope, fit.slope_se)
    # Whether the t interval holds 0 is the shuffle's answer in another form.
    by_t = fit.by_term.x.interval(LEVEL) if options.revealed or not shuffling else (np.nan, np.nan)
    middle = middle_of(slopes, LEVEL)
    # Until the reveal, the axis must not show whether the user's slope is beyond the shuffles' reach.
    reach = 4 * sd if options.revealed or not shuffling else max(4 * sd, 2 * abs(fit.slope))
    axis = Axis("", padded(extent([centre - reach, centre + reach], by_t, middle)))
    x_axis, y_axis = snug_axes(scene, fit)

    compared = {"t interval": by_t, f"{'shuffled' if shuffling else 'resampled'} slopes": middle}
    frame = Frame(
        plots={
            "lines": lines_figure(samples, x_axis, y_axis, fit.at(np.array(x_axis.span)), "your line"),
            "slopes": slopes_figure(slopes, axis, centre, sd, fit.slope, "yours", theory=options.revealed),
            "intervals": compared_figure(compared, axis),
        },
        stats={"draws": fixed(len(samples), 0), "slope": (fit.slope, number(fit.slope))},
        text={"intervals-title": "95% intervals", "note": f"{note} {_pile_note(options)}"},
    )
    if shuffling:
        ps = {"t-p": fit.by_term.x.p, "shuffle-p": shuffle_p(fit, slopes)}
        frame.stats |= {name: (p, p_value(p)) if options.revealed else CONCEALED for name, p in ps.items()}
        frame.text["answer"] = shuffle_answer(fit, slopes)
        return frame
    ends = {"t-low": by_t[0], "t-high": by_t[1], "middle-low": middle[0], "middle-high": middle[1]}
    frame.stats |= {name: (value, number(value, 3)) for name, value in ends.items()}
    if not options.revealed:
        frame.stats |= dict.fromkeys(("middle-low", "middle-high"), CONCEALED)
    frame.text["answer"] = resample_answer(by_t, middle, len(slopes))
    make_room(frame, *(frame.stats[name][1] for name in ("draws", *ends)))
    return frame


def _last(samples: Samples) -> str:
    return f": the last {MOST_INTERVALS}" if len(samples) > MOST_INTERVALS else ""


def _pile_note(options: Sampling) -> str:
    if not options.revealed and options.draws == FEW_DRAWS:
        return f"Until the reveal, the pile holds {FEW_DRAWS}."
    return (
        f"The last {MOST_LINES} lines are drawn; the shading holds all." if options.draws > MOST_LINES else ""
    )
