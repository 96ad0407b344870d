"""The Export menu: each file as the browser saves it."""

import csv
import io
import re
import struct
from xml.etree import ElementTree

import pytest
from PIL import Image
from selenium.webdriver import Keys

SVG = "{http://www.w3.org/2000/svg}"
ACCENT, WHITE = "rgb(185, 68, 10)", "rgb(255, 255, 255)"
BORDER = 12
BOXES = "return [...document.querySelectorAll(arguments[0])].map((one) => one.getBoundingClientRect())"


def export(page, name):
    return page.click("#export").click(f"#export-{name}")


def texts(svg):
    return {"".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")}


def styles(svg, kind):
    paths = ElementTree.fromstring(svg).iter(f"{SVG}path")
    return [path.get("style") for path in paths if kind in path.get("class", "").split()]


def test_an_svg_has_every_mark_but_the_selection_and_is_light_in_any_theme(page, saved):
    page.visit("/?data=florida-2000")
    page.mouse.click(*page.at(152846, 3407))
    page.rest().click("#leave-out-point").click("#outlier-toggle").click("#theme")
    page.mouse.click(*page.at(289456, 561))
    assert page.rest().text("[data-text=point-name]") == "DADE"
    export(page, "plot-scatter-svg")
    svg = saved("florida-2000-scatter.svg")
    assert {"PALM.BEACH", "Outlier", "least squares", "without the outlier"} <= texts(svg)
    assert "DADE" not in texts(svg)
    # 66 rows, one left out, and the outlier with its halo.
    points = styles(svg, "point")
    assert (len(points), sum(ACCENT in style for style in points)) == (69, 2)
    assert any("dasharray" in style for style in styles(svg, "js-line"))
    assert WHITE.encode() in svg
    assert b"data:font/woff2;base64," in svg
    assert b"var(--" not in svg


def test_residual_squares_are_square_and_each_is_shaded_by_itself(page, saved):
    page.visit("/?data=advertising-6")
    page.driver.execute_script("document.querySelector('[data-setting=\"explore.squares\"]').click()")
    export(page.rest(), "plot-scatter-svg")
    paths = ElementTree.fromstring(saved("*.svg")).iter(f"{SVG}path")
    outlines = [path.get("d") for path in paths if path.get("class") == "js-fill"]
    squares = [re.findall(r"([-\d.]+),([-\d.]+)", outline) for outline in outlines]
    assert len(squares) == 6
    for corners in squares:
        xs, ys = ([float(value) for value in values] for values in zip(*corners, strict=True))
        assert max(xs) - min(xs) == pytest.approx(max(ys) - min(ys), abs=0.03)


def test_each_plot_saves_as_a_large_png(page, saved):
    page.visit("/?data=stopping-distance")
    for name in ("scatter", "residuals", "qq", "influence"):
        export(page, f"plot-{name}-png")
        png = saved(f"stopping-distance-{name}.png")
        assert png.startswith(b"\x89PNG")
        assert min(struct.unpack(">II", png[16:24])) > 1200
        assert len(png) > 50_000


def test_no_picture_is_saved_without_its_font(page, downloads):
    page.visit().driver.execute_script("window.fetch = async () => new Response('Gone', { status: 404 })")
    for kind in ("png", "svg"):
        assert "font could not be downloaded" in export(page, f"plot-scatter-{kind}").text("[role=alert]")
    assert not list(downloads.iterdir())


def test_rows_and_code_agree_with_the_page(page, saved):
    page.visit("/?data=stopping-distance").click("#leave-out-flagged")
    export(page, "r")
    code = page.find("#code-text").get_attribute("textContent")
    assert f"slope {page.stat('slope'):.10g}" in code
    page.click("#code-save")
    assert saved("*.R").decode() == code
    page.click("#code-rows")
    file = saved(re.search(r'read\.csv\("(.*?)"', code)[1])
    assert file.startswith(b"\xef\xbb\xbfrow,speed,dist,")
    assert sum(row["in_fit"] == "1" for row in csv.DictReader(file.decode().splitlines())) == page.stat("n")
    page.press(Keys.ESCAPE)
    assert page.driver.switch_to.active_element.get_attribute("id") == "export"


def test_the_report_stands_alone_and_keeps_names_as_text(page, saved, tmp_path):
    x, y = "<b>x</b> ]]> & $a$", "<img src=x onerror=alert(1)>"
    lines = [f"who,{x},{y}", *(f"<script>{n}</script>,{n},{n * n % 11 + 40 * (n == 9)}" for n in range(10))]
    (tmp_path / "odd.csv").write_text("\n".join(lines))
    page.visit("/").upload(tmp_path / "odd.csv")
    export(page, "plot-scatter-svg")
    assert {x, y} <= texts(saved("odd-scatter.svg"))

    page.visit("/?data=blank").upload(tmp_path / "odd.csv").click("#pages a[href$=lessons]")
    export(page, "report")
    (tmp_path / "report.html").write_bytes(saved("odd-report.html"))
    page.driver.get((tmp_path / "report.html").as_uri())
    assert page.text("h1") == f"{y} against {x}"
    assert len(page.find_all("figure svg[role=img][aria-label]")) == 4
    assert "<script>9</script>" in page.find("[data-plot=influence]").get_attribute("textContent")
    assert page.find_all("script, img, b, link") == []
    assert page.driver.execute_script("return performance.getEntriesByType('resource')") == []
    fonts = "return document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))"
    assert page.driver.execute_script(fonts) == ["loaded"]


def test_a_blank_canvas_says_why_there_is_nothing_to_export(page):
    page.visit("/?data=blank")
    for name in ("rows", "python", "plot-scatter-png"):
        assert "no points yet" in export(page, name).text("[role=alert]")


def export_here(page, form):
    page.click("#export").click(f"#export-here button[aria-label$={form}]")


def test_a_lessons_image_has_the_words_and_numbers_that_are_round_its_plot(page, saved):
    export_here(page.visit("/lessons/line-up"), "SVG")
    before = texts(saved("line-up-*.svg"))
    assert {"Line-up · step 1: Generated data", "Fault: A curve", "Strength: 0.70", *"123456789"} <= before
    export_here(page.click("#lesson-next"), "SVG")
    assert {"the data", f"The data: {page.stat('place'):.0f}"} <= texts(saved("line-up-*.svg")) - before

    export_here(page.go("/lessons/regression-to-the-mean"), "SVG")
    written = ElementTree.fromstring(saved("regression-to-the-mean-*.svg")).iter(f"{SVG}text")
    colours = {text.text: text.get("fill") for text in written}
    assert colours["Tallest tenth → children: 72.5 → ?"] == ACCENT


def test_the_matrix_image_is_the_screen_under_a_caption_with_its_key(page, saved):
    export_here(page.visit("/matrix?data=penguins"), "PNG")
    image = Image.open(io.BytesIO(saved("scatter-matrix.png"))).convert("RGB")
    screen = Image.open(io.BytesIO(page.driver.get_screenshot_as_png())).convert("RGB")
    cells = page.driver.execute_script(BOXES, "#matrix :is(th, td)")
    left, bottom = min(box["left"] for box in cells), max(box["bottom"] for box in cells)
    across, down = BORDER - left, image.height - BORDER - bottom

    shades = set()
    for box in page.driver.execute_script(BOXES, "#matrix td"):
        x, y = box["left"] + 0.6 * box["width"], box["top"] + 4
        shades.add(shade := screen.getpixel((x, y)))
        assert image.getpixel((x + across, y + down)) == pytest.approx(shade, abs=1)
    assert len(shades) > 5

    caption = image.crop((0, 0, image.width, min(box["top"] for box in cells) + down))
    swatches = page.driver.execute_script(BOXES, ".matrix-key .swatch")
    key = {screen.getpixel((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)) for box in swatches}
    assert len(key) == 3
    assert key <= {colour for _, colour in caption.getcolors(caption.width * caption.height)}
