"""Works the menus that change the model."""


def rows_by(page, column):
    return page.choose("#rows-menu", column)


def only(page, column, level):
    return rows_by(page, column).click(f"#rows-menu [aria-label='Only {level}']")


def all_rows(page):
    return page.click("#rows-menu").click("#rows-menu .remain button")


def toolbar_lines(page):
    return round(page.find(".toolbar").size["height"] / page.find("#undo").size["height"])
