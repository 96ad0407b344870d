"""Works a lesson's controls."""

from tests.browser.sliders import slider_ends

OVERFLOWING = """
return [...document.querySelectorAll(arguments[0])]
  .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.className || e.tagName);
"""


def slide(page, setting, share):
    (left, y), (right, _) = slider_ends(page.driver, f"input[data-setting$='.{setting}']")
    page.mouse.drag(((left + right) / 2, y), (left + share * (right - left), y), steps=3)
    return page.rest()


def open_step(page, step):
    return page.click(f".lesson-step[value='{step}']")
