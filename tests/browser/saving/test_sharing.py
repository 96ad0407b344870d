"""Links and saved files."""

import random

import pytest
from selenium.webdriver import Keys

from regression_explorer.hosting.launch import launch_on
from tests.browser.keeping import SAMPLE_SLOPE, downloaded, marks_file, reload
from tests.browser.menus import only
from tests.browser.running import Server
from tests.saved.make_samples import FOLDER, fragment

SAMPLE = FOLDER / "version-1.regression"
LINK = (FOLDER / "version-1.link").read_text().strip()


def link_of(page):
    return page.click("#share").find("#share-link").get_property("value")


def test_a_link_opens_the_same_view_on_another_server_once(page, tmp_path):
    page.visit().upload(marks_file(tmp_path)).click("#outlier-toggle").click("#tab-output")
    slope, picture, link = page.stat("slope"), page.picture(), link_of(page)
    assert link.startswith(page.url + "/#work=")
    assert "only works on a computer that runs" in page.text("#share-local")
    assert page.click("#copy-link").text("#copy-link") == "Copied"
    with Server() as other:
        page.driver.get(link.replace(page.url, other.url))
        assert (page.rest().stat("slope"), page.picture()) == (slope, picture)
        assert page.driver.current_url == other.url + "/"
        assert reload(page.click("#reset")).stat("n") == 6


def test_a_link_goes_to_its_page_whatever_comes_before_the_fragment(page):
    link = link_of(page.visit("/?data=penguins").press("o").go("/matrix"))
    assert link.startswith(page.url + "/matrix#")
    page.visit("/?data=blank").driver.get("about:blank")
    page.visit("/" + link[link.index("#") :])
    page.until(lambda: page.text("#pages [aria-current]") == "Matrix")
    assert page.driver.current_url == page.url + "/matrix"


def test_the_version_1_link_pasted_into_an_open_tab_can_be_undone(page):
    edited = page.visit().click("#outlier-toggle").stat("slope")
    assert page.visit("/" + LINK).stat("slope") == SAMPLE_SLOPE
    assert page.click("#undo").stat("slope") == edited


def test_the_link_follows_edits_made_while_it_shows(page):
    before = link_of(page.visit())
    assert page.press("o").find("#share-link").get_property("value") not in ("", before)


def test_a_bad_link_names_its_cause_and_changes_nothing(page):
    edited = page.visit().click("#outlier-toggle").stat("slope")
    newer = fragment(SAMPLE.read_bytes().replace(b'"version":1', b'"version":7'))
    for link, words in [(LINK[:-9], "cut short"), (newer, "newer"), (fragment(bytes(40_000_000)), "limit")]:
        page.driver.get("about:blank")
        assert words in page.visit("/" + link).text("[role=alert]")
        assert page.stat("slope") == edited


def test_work_too_large_for_a_link_goes_as_a_file(page, downloads, tmp_path):
    draw = random.Random(1).random
    for rows in (1200, 1500):
        path = tmp_path / f"{rows}.csv"
        path.write_text("x,y\n" + "".join(f"{draw():.16f},{draw():.16f}\n" for _ in range(rows)))
    link = link_of(page.visit().upload(tmp_path / "1200.csv"))
    assert 24_000 < len(link) <= 32_000
    page.press(Keys.ESCAPE).upload(tmp_path / "1500.csv").click("#outlier-toggle")
    slope = page.stat("slope")
    assert link_of(page) == ""
    saved = downloaded(page.click("#share-file"), downloads)
    assert saved.name == "1500.regression"
    with Server() as other:
        page.driver.get(link.replace(page.url, other.url))
        assert page.rest().stat("n") == 1200
        assert page.upload(saved).stat("slope") == pytest.approx(slope, rel=1e-10, abs=0)


def test_the_version_1_file_opens_and_a_damaged_one_changes_nothing(page, tmp_path):
    renamed = tmp_path / "homework.txt"
    renamed.write_bytes(SAMPLE.read_bytes())
    assert page.visit().upload(renamed).stat("slope") == SAMPLE_SLOPE
    renamed.write_bytes(SAMPLE.read_bytes()[:-5])
    assert "cut short" in page.upload(renamed).text("[role=alert]")
    assert not page.find_all("[role=alert] .link")
    assert reload(page).stat("slope") == SAMPLE_SLOPE


def test_a_saved_file_opens_from_the_command_line(serve):
    assert serve(launch_on(SAMPLE)).visit().stat("slope") == SAMPLE_SLOPE


def test_a_short_address_opens_the_senders_tab_and_layers_whatever_the_reader_had(page):
    page.visit("/?data=anscombe")
    only(page, "set", "II").press(Keys.ESCAPE).click("#tab-output").click("#show-menu")
    page.click("[data-setting='explore.squares']").press(Keys.ESCAPE)
    picture, link = page.picture(), link_of(page)
    assert link == f"{page.url}/?data=anscombe&where.column=set&where.levels=II&show=squares&tab=output"
    page.press(Keys.ESCAPE).click("#tab-rows").click("#show-menu")
    page.click("[data-setting='explore.means']").driver.get(link)
    assert (page.rest().picture(), page.driver.current_url) == (picture, f"{page.url}/")
    assert link_of(page) == link


def test_unedited_data_has_a_short_address_a_qr_code_and_a_snippet(serve, tmp_path):
    (tmp_path / "course").mkdir()
    page = serve(launch_on(marks_file(tmp_path / "course").parent))
    logs = "/?data=mammals&x=brain&y=body&y-scale=log"
    assert link_of(page.visit(logs)) == page.url + logs
    snippet = page.click("#share-embed").find("#share-snippet").get_property("value")
    assert snippet.startswith(f'<iframe src="{page.url}{logs}&embed"'.replace("&", "&amp;"))
    assert page.click("#share-qr").find("#qr-code img").size["width"] > 500
    assert page.text("#qr-code p") == page.url + logs
    assert not page.press(Keys.ESCAPE).find_all("#qr-code")

    assert link_of(page.upload(tmp_path / "course/marks.csv")) == page.url + "/?data=marks"
    (tmp_path / "marks.csv").write_text("x,y\n1,2\n2,3\n3,5\n")
    assert "/#work=" in link_of(page.press(Keys.ESCAPE).upload(tmp_path / "marks.csv"))
