"""Every page, for people who use a screen reader, need contrast, or have only a phone."""

from selenium.webdriver import Keys

from regression_explorer.components.text.givens import KINDS
from regression_explorer.shell.layout import pages
from tests.browser.chrome import set_viewport
from tests.browser.worksheet.playing import gallery_pin, open_set

ADDRESSES = [f"/{path}" for path in pages()]
OPENED = ".menu[open], dialog[open]"


def audit(page, places, show, within=None):
    """Each place by every rule in one theme, and in the other by the rules that look at colour."""
    found, themes = {}, ["light", "dark"]
    page.prefer(color_scheme=themes[0])
    for place in places:
        show(place)
        found[place, themes[0]] = page.axe_findings(within=within)
        # The next place starts in this theme, since each change redraws every plot.
        themes.reverse()
        page.prefer(color_scheme=themes[0]).rest()
        found[place, themes[0]] = page.axe_findings("color-contrast", "link-in-text-block", within=within)
    return {where: findings for where, findings in found.items() if findings}


def test_no_page_has_a_serious_axe_finding(page):
    assert audit(page.visit(), ADDRESSES, page.go) == {}


def test_no_tab_or_menu_has_a_serious_axe_finding(page):
    page.visit("/?data=penguins").click("#outlier-toggle").click("#leave-out-flagged").press("n")
    assert audit(page, ["#tab-output"], page.click) == {}
    tabs = ["#tab-predict", "#tab-working", "#tab-rows", "#tab-plots"]
    assert audit(page, tabs, page.click, within=".tabbed") == {}
    menus = [
        "#x-column > summary",
        "#residuals-options",
        "#hold-menu > summary",
        "#qq-advice",
        "#show-menu",
        "#share",
        "#help",
    ]
    assert audit(page, menus, page.click, within=OPENED) == {}


def opener(page):
    """Shows a menu or a dialog, given what to click on the way to it, once the last has been closed."""

    def show(clicks):
        if page.find_all(OPENED):
            page.press(Keys.ESCAPE)
        for selector in clicks:
            page.click(selector)
        page.find(OPENED)

    return show


def test_no_dialog_has_a_serious_axe_finding(page):
    dialogs = [
        ("#data-picker summary", "#data-picker [data-action=type-lists]"),
        ("#x-column > summary", "#x-column .new-column"),
        ("#rows-menu",),
        ("#share", "[data-action=show-qr-code]"),
    ]
    assert audit(page.visit(), dialogs, opener(page), within=OPENED) == {}


def test_no_form_for_typed_figures_has_a_serious_axe_finding(page):
    page.visit().click("#tab-working").click("[name='explore.working_from'][value*=summaries]")
    for name, value in {"n": "10", "r": "0.5"}.items():
        page.type(f"[data-input=summary-{name}]", value)
    assert "The scatter does not show these figures." in page.text(".givens")
    kinds = [f"[name='explore.exercise'][value='\"{kind}\"']" for kind in KINDS]
    assert audit(page, kinds, page.click, within=".tab-panel.working") == {}


def test_no_state_of_a_worksheet_has_a_serious_axe_finding(page, tmp_path):
    pins = [gallery_pin(number, question="Is it *steep*?") for number in (1, 2)]
    open_set(page.visit(), tmp_path, pins).type("#answer-text", "Yes").click("#answer-keep")
    assert audit(page, ["#answer-next", "#answer-close"], page.click) == {}
    menus = [("#worksheets",), ("#set-worksheet",), ("#hand-in",)]
    assert audit(page, menus, opener(page), within=OPENED) == {}
    page.press(Keys.ESCAPE).click("#present").until(lambda: page.find("#show-place").is_displayed())
    assert audit(page, [Keys.END], page.press) == {}


def test_no_page_scrolls_sideways_on_a_phone(page):
    set_viewport(page.driver, 375, 700)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.visit()
    assert [address for address in ADDRESSES if page.go(address).overflow()[0]] == []


def test_each_plot_has_a_description_that_follows_the_data(page):
    page.visit("/?data=florida-2000")
    assert "67 points" in page.find("#scatter").accessible_name
    for plot in ("#residuals", "#qq", "#influence"):
        assert "PALM.BEACH" in page.find(plot).accessible_name
    assert "65 points" in page.click("#leave-out-flagged").find("#scatter").accessible_name
