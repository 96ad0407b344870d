"""Remakes the README's pictures by using the real app: python -m scripts.capture"""

import io
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from tests.benchmarks.servers import serve
from tests.browser.chrome import open_chrome
from tests.browser.page import Page

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PATH = [(24, 120), (31, 100), (34, 40), (31, 8), (16, 12), (8, 90), (15, 115), (24, 120)]
STEPS_A_LEG = 8
FRAME_MS = 70


def drag_frames(page: Page) -> list[Image.Image]:
    legs = np.arange(0, len(PATH) - 1, 1 / STEPS_A_LEG)
    xs, ys = (np.interp(legs, range(len(PATH)), values) for values in zip(*PATH, strict=True))
    page.mouse.press(*page.at(*PATH[0]))
    frames = []
    for x, y in zip(xs, ys, strict=True):
        page.mouse.move(*page.at(x, y))
        frames.append(Image.open(io.BytesIO(page.rest().driver.get_screenshot_as_png())).convert("RGB"))
    page.mouse.release()
    return frames


def main() -> None:
    program = Path(sys.executable).with_name("regression-explorer")
    with serve([program, "--no-browser"]) as url, open_chrome(1280, 720) as driver:
        page = Page(driver, url).visit().click("#outlier-toggle")
        page.mouse.move(0, 0)
        driver.save_screenshot(IMAGES / "explore.png")

        frames = drag_frames(page.click("#outlier-toggle"))
        # One palette for all, or colours would flicker and every frame would be stored whole.
        palette = frames[len(frames) // 2].quantize(128, Image.Quantize.FASTOCTREE)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
        first.save(IMAGES / "drag.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
