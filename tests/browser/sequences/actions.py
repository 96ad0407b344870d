"""What a user may do next. Each action works the browser, and enters in the account what it meant."""

from dataclasses import replace
from typing import NamedTuple

from selenium.webdriver import Keys

from tests.browser import menus
from tests.browser.keeping import reload
from tests.browser.sequences.account import Edits
from tests.browser.sequences.screen import Screen
from tests.browser.sequences.tables import FILE, tables
from tests.browser.sequences.user import require

EXPLORE = ("/",)
WITH_ROWS = ("/", "/matrix")
WITH_DATA = ("/", "/matrix", "/data")
EVERYWHERE = (*WITH_DATA, "/lessons", "/lessons/fit-a-line", "/lessons/influence")
SCALES = {
    None: "As measured",
    "log": "Natural log",
    "log10": "Log base 10",
    "sqrt": "Square root",
    "z": "z-scores",
}
DEGREES = {1: "Straight line", 2: "Add its square", 3: "Square and cube"}
X, Y = "[data-input=typed-x]", "[data-input=typed-y]"


class Action(NamedTuple):
    act: object
    paths: tuple
    weight: float
    weight_in_outage: float


ACTIONS = []


def action(weight, in_outage=0, on=EXPLORE):
    return lambda act: ACTIONS.append(Action(act, on, weight, in_outage)) or act


def can_be_fitted(work):
    return "r2" in work.fit(work.kept).stats


def can_spare_a_row(user):
    require(len(user.work.kept) > 8)


def select(user):
    row, pixel = user.aim_at_point()
    user.page.mouse.click(*pixel)
    user.page.rest()
    return row


def typed_value(user, name):
    cells = user.work.table.cells[name]
    value = round(float(user.random.uniform(max(cells.min(), 1), cells.max())), 1)
    return value, user.pick([str(value), str(value).replace(".", ",")])


# Points


@action(3, in_outage=3)
def add(user):
    values, pixel = user.aim_at_space()
    user.page.mouse.click(*pixel)
    user.added(values)


@action(1)
def add_by_key(user):
    user.page.mouse.move(0, 0)
    user.page.press("a")
    user.added(user.point_read_out())


@action(3, in_outage=3)
def drag(user):
    (row, start), (values, end) = user.aim_at_point(), user.aim_at_space()
    user.page.mouse.drag(start, end, steps=2)
    user.edited(user.work.edits.moving(row, values))


@action(2)
def nudge(user):
    row, work = select(user), user.work
    user.page.mouse.move(0, 0)
    user.page.press(Keys.UP)
    values = user.point_read_out()
    assert values[work.x] == work.visible[row][work.x]
    assert values[work.y] > work.visible[row][work.y]
    edits = work.edits.moving(row, values)
    user.account.amend(work.edited(edits)) if user.nudged == row else user.edited(edits)
    user.nudged = row


@action(2, in_outage=2)
def delete(user):
    can_spare_a_row(user)
    row = select(user)
    user.either("#delete-point", Keys.DELETE)
    user.edited(user.work.edits.deleting(row))


@action(2, in_outage=2)
def leave_out(user):
    can_spare_a_row(user)
    row = select(user)
    user.either("#leave-out-point", "l")
    user.edited(user.work.edits.toggling({row}))


@action(1, in_outage=1)
def leave_out_a_box(user):
    pixels, (_, centre) = user.pixels(), user.aim_at_point()
    reach = {row: abs(pixel - centre).max() for row, pixel in pixels.items()}
    corners = centre - 20, centre + 20
    require(all(map(user.screen.holds, corners)) and all(abs(gap - 20) > 1 for gap in reach.values()))
    edits = user.work.edits.toggling({row for row, gap in reach.items() if gap < 20})
    require(can_be_fitted(user.work.edited(edits)))
    user.page.mouse.drag(*corners, steps=2, shift=True)
    if user.was_answered():
        user.edited(edits)


@action(1)
def leave_out_flagged(user):
    work = user.work
    require(not work.edits.out and can_be_fitted(work))
    distances = zip(work.kept, work.fit(work.kept).cooks_d, strict=True)
    edits = work.edits.toggling({row for row, cooks_d in distances if cooks_d > 4 / len(work.kept)})
    require(edits.out and can_be_fitted(work.edited(edits)))
    user.page.click("#tab-plots").click("#leave-out-flagged")
    user.edited(edits)


@action(0.5)
def put_back(user):
    work = user.work
    rows = work.edits.out & work.visible.keys()
    require(rows)
    user.page.click("[data-action=put-back]")
    user.edited(work.edits.toggling(rows if work.where else work.edits.out))


@action(3, in_outage=2)
def switch_the_outlier(user):
    work, edits = user.work, user.work.edits
    require(can_be_fitted(work))
    user.either("#outlier-toggle", "o")
    if edits.outlier and work.lets_through(edits.outlier):
        user.edited(edits.deleting(edits.outlier))
    elif user.was_answered():
        screen = Screen.of(user.page)
        user.page.mouse.move(*screen.pixels(screen.marks[-1]))
        others = edits.deleting(edits.outlier) if edits.outlier else edits
        user.outlier_is(user.added(user.point_read_out(), others))


@action(1)
def type_a_point(user):
    (x, x_text), (y, y_text) = (typed_value(user, name) for name in (user.work.x, user.work.y))
    user.page.click("#tab-rows").press(Keys.ESCAPE).type(X, x_text + Keys.TAB + y_text + Keys.ENTER)
    user.page.press(Keys.ESCAPE)
    user.added({user.work.x: x, user.work.y: y})


@action(1)
def correct_a_point(user):
    row, work = select(user), user.work
    y, text = typed_value(user, work.y)
    user.page.click("#tab-rows").type(Y, text).mouse.move(*user.screen.pixels(user.screen.marks[0]))
    user.page.rest().press(Keys.ENTER).press(Keys.ESCAPE)
    user.edited(work.edits.moving(row, {work.x: work.visible[row][work.x], work.y: y}))


@action(0.5)
def reset(user):
    require(user.work.edits)
    user.page.click("#reset")
    user.edited(Edits())


@action(1)
def predict(user):
    x, text = typed_value(user, user.work.x)
    user.page.click("#tab-predict").type("#predict-at", text + Keys.ENTER).press(Keys.ESCAPE)
    user.account.amend(replace(user.work, predict=x))


# The model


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


# Data, pages and history


@action(1.5, on=WITH_DATA)
def open_data(user):
    data = user.pick(data for data in tables() if data == FILE or data != user.work.data)
    user.page.upload(user.file) if data == FILE else user.page.choose("#data-picker", tables()[data].title)
    user.did("data", user.account.opened(data))


@action(2, on=EVERYWHERE)
def open_earlier_work(user):
    """Any work with edits, so long as its entry could be no other's."""

    def label(work):
        return work.table.title, f"{work.n_edits} edit"

    works = list(user.account.openings.values())
    labels = list(map(label, works))
    alone = [work for work in works if work.n_edits and labels.count(label(work)) == 1]
    work = works[user.pick(work.opening for work in alone if work is not user.work)]
    title, edits = label(work)
    entries = user.page.click("#save").find_all("#earlier-work .menu-item")
    [entry] = [one for one in entries if one.text.startswith(title) and f"\n{edits}" in one.text]
    entry.click()
    user.did("data", user.account.reopened(work))


@action(3, in_outage=1, on=EVERYWHERE)
def change_page(user):
    here = user.screen.path
    path = user.pick(["/"] if here != "/" and user.random.random() < 0.7 else [*WITH_DATA, *EVERYWHERE])
    require(path != here)
    if path.startswith("/lessons/"):
        user.page.click(f"nav {user.page.link_to('/lessons')}")
    user.page.click(f"{'main' if path.startswith('/lessons/') else 'nav'} {user.page.link_to(path)}")
    assert Screen.of(user.page).path == path
    user.nudged = None


@action(1, in_outage=1, on=EVERYWHERE[1:])
def press_explores_keys_elsewhere(user):
    user.page.press(user.pick("ol") + Keys.DELETE)


def travel(user, way, *modifiers):
    step, unseen = user.account.next_step(way, user.screen.path)
    require(step or user.random.random() < 0.2)
    if step and user.screen.path in WITH_ROWS:
        user.either(f"#{way}", "z", *modifiers)
    else:
        user.page.press("z", *modifiers)
    said = user.page.text("#status")
    user.note(repr(said))
    hides_edits = any(other.subject == "fit" for other in unseen)
    if not step:
        assert said.startswith("Nothing to")
    elif said.startswith("First"):
        assert hides_edits
    else:
        assert said.startswith({"undo": "Undid", "redo": "Redid"}[way])
        assert not (hides_edits and step.subject == "data")
        user.account.travel(way, user.screen.path)
        user.nudged = None


@action(5, in_outage=3, on=EVERYWHERE)
def undo(user):
    travel(user, "undo", Keys.CONTROL)


@action(5, in_outage=3, on=EVERYWHERE)
def redo(user):
    travel(user, "redo", Keys.CONTROL, Keys.SHIFT)


@action(1, on=EVERYWHERE)
def reload_the_page(user):
    reload(user.page)
    user.account.forget_steps()
    user.nudged = None


@action(1.5, on=EVERYWHERE)
def stop_the_server(user):
    require(user.server)
    user.server.stop()
    user.server_is_down = True


@action(0, in_outage=4, on=EVERYWHERE)
def start_the_server(user):
    """Afresh, so it has forgotten the user's file."""
    user.server.start()
    user.server_is_down = False
    user.page.until(lambda: not user.page.find_all(".stale, [role=alert]"), "the notice stayed")
