"""Actions on the model."""

from dataclasses import replace

from selenium.webdriver import Keys

from tests.browser import menus
from tests.browser.sequences.actions.offer import WITH_ROWS, action, can_be_fitted
from tests.browser.sequences.user import require

SCALES = {
    None: "As measured",
    "log": "Natural log",
    "log10": "Log base 10",
    "sqrt": "Square root",
    "z": "z-scores",
}
DEGREES = {1: "Straight line", 2: "Add its square", 3: "Square and cube"}


def choose(user, menu, words, work, subject="fit"):
    require(can_be_fitted(work))
    user.page.choose(menu, words)
    if user.was_answered():
        user.did(subject, work)


@action(4, on=WITH_ROWS)
def choose_rows(user):
    """A tick is added to a typed filter, and typing replaces both."""
    before = user.work.where
    name = user.pick(["all"] if before and user.random.random() < 0.5 else user.work.table.filters)
    typed = [other for other in before if ": " not in other]
    work = replace(user.work, where=() if name == "all" else (*typed, name) if ": " in name else (name,))
    require(work.where != before and len(work.loaded) and can_be_fitted(work))
    if name == "all":
        menus.all_rows(user.page)
    elif ": " in name:
        menus.only(user.page, *name.split(": "))
    else:
        user.page.click("#rows-menu").type("#rows-menu .expression input", name + Keys.ENTER)
    user.close_menus()
    user.did("rows", work)


@action(3, in_outage=1)
def choose_a_column(user):
    work, axis = user.work, user.pick("xy")
    require(user.drawn and user.drawn.plot == work.plot)
    name = user.pick(name for name in work.table.numeric if name != getattr(work, axis))
    columns = (
        (work.y, work.x) if name in (work.x, work.y) else {"x": (name, work.y), "y": (work.x, name)}[axis]
    )
    choose(user, f"#{axis}-column", name, work.on(*columns))


@action(1, in_outage=1)
def swap(user):
    work = user.work.on(user.work.y, user.work.x)
    require(user.drawn and can_be_fitted(work))
    user.page.click("#swap")
    if user.was_answered():
        user.did("fit", work)


@action(1)
def swap_and_drag_before_the_answer(user):
    (row, start), (values, end) = user.aim_at_point(), user.aim_at_space()
    require(can_be_fitted(user.work))
    with user.server.holding("/api/command/") if user.server else user.page.without_answers():
        user.page.find("#swap").click()
        user.page.mouse.drag(start, end, steps=2)
    user.edited(user.work.edits.moving(row, values))
    user.did("fit", user.work.on(user.work.y, user.work.x))


@action(2)
def choose_a_scale(user):
    axis = user.pick("xy")
    scale = user.pick([None] if getattr(user.work, f"{axis}_scale") else filter(None, SCALES))
    choose(user, f"#{axis}-column", SCALES[scale], replace(user.work, **{f"{axis}_scale": scale}))


@action(1)
def choose_a_curve(user):
    degree = user.pick([1] if user.work.degree > 1 else [2, 3])
    choose(user, "#x-column", DEGREES[degree], replace(user.work, degree=degree))


@action(1)
def hold(user):
    work = user.work
    name = user.pick(name for name in work.table.numeric if name not in (work.x, work.y, *work.hold))
    choose(user, "#hold-menu", name, replace(work, hold=tuple(sorted([*work.hold, name]))), "held")


@action(1)
def release(user):
    name = user.pick(user.work.hold)
    user.page.click(f"#hold .chip [aria-label='Stop holding {name} fixed']")
    user.did("held", replace(user.work, hold=tuple(other for other in user.work.hold if other != name)))


@action(2, on=("/matrix",))
def fit_a_predictor(user):
    name = user.pick(name for name in user.screen.predictors if name != user.work.x)
    work = replace(user.work.on(name, user.work.y), degree=1, hold=())
    require(can_be_fitted(work))
    user.page.click(f"[data-predictor={name}]")
    user.did("fit", work)


@action(1)
def look_through_a_menu(user):
    """Neither its keys nor the one after it may change the work."""
    menu = user.pick(["#data-picker", "#x-column", "#y-column", "#hold-menu"])
    user.page.click(menu).press(Keys.DOWN + Keys.DOWN).press(Keys.ESCAPE).press("t")
