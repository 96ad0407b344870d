"""Actions on points."""

from dataclasses import replace

from selenium.webdriver import Keys

from tests.browser.sequences.account import Edits
from tests.browser.sequences.actions.offer import action, can_be_fitted
from tests.browser.sequences.screen import Screen
from tests.browser.sequences.user import require

X, Y = "[data-input=typed-x]", "[data-input=typed-y]"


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
