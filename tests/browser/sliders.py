"""Where to put a pointer to work a slider."""

BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
HALF_A_THUMB = 7


def slider_ends(driver, selector):
    """The viewport pixels at which the slider takes its least and its greatest value."""
    box = driver.execute_script(BOX, selector)
    y = box["top"] + box["height"] / 2
    return (box["left"] + HALF_A_THUMB, y), (box["right"] - HALF_A_THUMB, y)
