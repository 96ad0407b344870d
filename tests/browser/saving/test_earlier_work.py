"""All work comes back from another tab, as does what the first release stored; and Safari's limits."""

import json

import numpy as np
import pytest

from tests.browser.keeping import SAMPLE_SLOPE, before_each_load, marks_file, new_tab, reload, storage, to_tab
from tests.browser.menus import only
from tests.saved.make_samples import FOLDER

EARLIER = "#earlier-work .menu-item"
STORE_AS_RELEASED = """
const [name, header, hash, bytes, done] = arguments, opening = indexedDB.open(name);
localStorage.setItem(`${name}work:old`, header);
opening.onupgradeneeded = () => opening.result.createObjectStore("files");
opening.onsuccess = () => {
  const transaction = opening.result.transaction("files", "readwrite");
  transaction.objectStore("files").put(new Blob([Uint8Array.from(bytes)]), hash);
  transaction.oncomplete = () => done(opening.result.close());
};
"""
NOTE_BODIES = """
const post = Worker.prototype.postMessage;
window.bodies = [];
Worker.prototype.postMessage = function (message) {
  if (message.body) bodies.push(message.body);
  post.apply(this, arguments);
};
"""
LIKE_SAFARI = """
delete Element.prototype.checkVisibility;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  if (value instanceof Blob) throw new DOMException("", "DataCloneError");
  return put.call(this, value, key);
};
window.calls = [];
const inClick = () => calls.push(window.event?.type === "click" && !window.later);
addEventListener("click", () => { window.later = false }, true);
document.addEventListener("click", () => queueMicrotask(() => { window.later = true }));
document.execCommand = inClick;
navigator.clipboard.writeText = async () => inClick();
navigator.storage.persist = async () => calls.push("persist");
"""


def test_lesson_points_and_a_filter_from_another_tab_are_listed_and_open(page):
    first = page.visit("/?data=anscombe").driver.current_window_handle
    only(page, "set", "II").go("/lessons/influence")
    page.mouse.drag(page.at(15.4, 165), page.at(40, 30))
    slope = page.rest().stat("compared-slope")
    page.click("#save")
    second = new_tab(page, "/?data=florida-2000")
    assert "set aside" in page.text(".notice")
    to_tab(page, first).driver.close()
    [entry] = to_tab(page, second).click("#save").find_all(EARLIER)
    assert entry.text.endswith("No edits · y on x · set II · Influence, step 1: 1 edit")
    entry.click()
    page.until(lambda: page.driver.current_url.endswith("/lessons/influence"))
    assert page.rest().stat("compared-slope") == slope


def test_a_record_and_a_blob_of_the_first_release_open_and_are_listed(page):
    line, _, file = (FOLDER / "version-1.regression").read_bytes().partition(b"\n")
    header = json.loads(line) | {"saved": 1}
    page.leave().driver.execute_async_script(
        STORE_AS_RELEASED, storage(page), json.dumps(header), header["source"]["hash"], [*file]
    )
    assert page.visit("/?data=blank").click("#undo").stat("slope") == SAMPLE_SLOPE
    assert page.click("#save").find_all(EARLIER) == []
    page.visit("/?data=blank").click("#save")
    assert "4 edits · score on hours" in page.text(EARLIER)
    assert reload(page.click(EARLIER)).stat("slope") == SAMPLE_SLOPE


def test_storing_copying_and_exporting_keep_to_what_safari_allows(page, tmp_path, saved):
    before_each_load(page, LIKE_SAFARI)
    page.visit("/?data=penguins").click("#tab-output").click("#save")
    assert "seven days" in page.text("#when-to-save")
    page.click("#share").click("#copy-link")
    page.click("#export").click("[data-action=show-code]").click("#code-copy")
    assert page.driver.execute_script("return calls") == [True, True]
    page.click("[data-action=close-code]").upload(marks_file(tmp_path))
    assert page.driver.execute_script("return calls")[2:] == ["persist"]
    assert reload(page).stat("n") == 6
    page.go("/matrix").click("#export").click("#export-here button")
    assert saved("*.png")
    assert page.go("/lessons/influence").click("#export").find_all("#export-here button")
    page.click("#pin").go("/worksheet").click("#set-worksheet").click("#copy-link")
    assert page.driver.execute_script("return calls")[-1] is True


def test_old_work_keeps_its_reading_until_the_new_one_is_taken_in_one_undo_step(page):
    before_each_load(page, NOTE_BODIES)
    as_saved = (4, pytest.approx(0.006989011))

    def fit():
        return page.stat("n"), page.stat("slope")

    reload(page.visit().upload(FOLDER / "version-1-calibration.regression"))
    assert fit() == as_saved
    frames = page.driver.execute_script("return bodies.filter((body) => body.includes?.('absorbance'))")
    assert json.loads(frames[-1])["document"]["source"]["resolved"] is None
    page.go("/data")
    next(one for one in page.find_all("[data-action=reread]") if one.text == "Read it afresh").click()
    page.rest().go("/")
    assert fit() == (
        5,
        pytest.approx(np.polyfit([10, 20, 40, 100, 35], [0.102, 0.25, 0.396, 1.002, 0.2], 1)[0]),
    )
    page.click("#undo")
    assert fit() == as_saved
