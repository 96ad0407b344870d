"""A change of flags, which comes with most clicks, must not make the browser restyle the whole page."""

import re

SELECTORS = """
const within = (rules, parent) => [...rules].flatMap((rule) => {
  const own = rule.selectorText?.replaceAll("&", `:is(${parent})`);
  return [own ?? [], within(rule.cssRules ?? [], own ?? parent)].flat();
});
return [...document.styleSheets].flatMap((sheet) => within(sheet.cssRules));
"""
FEW = "table|th|td|input|canvas"
"""Tags of which a page shows few."""


def parts(selector, separators):
    """Split outside all brackets."""
    found, depth = [""], 0
    for character in selector:
        depth += (character in "([") - (character in ")]")
        if depth == 0 and character in separators:
            found.append("")
        else:
            found[-1] += character
    return [part.strip() for part in found if part.strip()]


def is_narrow(selector):
    """A browser picks the elements to restyle by a selector's last step alone."""
    first, *pseudo_classes = parts("*" + parts(selector, " >+~")[-1], ":")
    lists = [parts(one[3:-1], ",") for one in pseudo_classes if one.startswith("is(")]
    return bool(re.search(rf"[.#\[]|^\*({FEW})$", first)) or any(all(map(is_narrow, one)) for one in lists)


def test_every_rule_on_a_flag_names_what_it_styles(page):
    assert not any(map(is_narrow, [".a > *", ".a span", ".a > :empty", ".a :is(.b > *, .c)"]))
    rules = page.visit().driver.execute_script(SELECTORS)
    on_flags = [one for rule in rules for one in parts(rule, ",") if "[data-flags" in one]
    assert len(on_flags) > 40
    assert [one for one in on_flags if not is_narrow(one)] == []
