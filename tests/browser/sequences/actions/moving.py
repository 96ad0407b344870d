"""Actions that move between data, pages and steps of the history, and outages."""

from selenium.webdriver import Keys

from tests.browser.keeping import reload
from tests.browser.sequences.actions.offer import EVERYWHERE, WITH_DATA, WITH_ROWS, action
from tests.browser.sequences.screen import Screen
from tests.browser.sequences.tables import FILE, tables
from tests.browser.sequences.user import require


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
