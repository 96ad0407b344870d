"""`data-busy`, on which every browser test waits."""

from tests.browser.page import GO

ONCE_IDLE = f"""
{GO};
const root = document.documentElement;
const shown = () => !!document.querySelector(arguments[1]);
if (!root.hasAttribute("data-busy")) return shown();
return new Promise((resolve) => new MutationObserver(() => root.hasAttribute("data-busy") || resolve(shown()))
  .observe(root, {{ attributeFilter: ["data-busy"] }}));
"""


def test_a_change_of_page_is_pending_until_the_new_page_is_there(page):
    page.visit()
    pages = [("/worksheet", "#pins"), ("/", "#scatter canvas"), ("/nowhere", ".lost"), ("/nowhere", ".lost")]
    for path, part in pages:
        assert page.driver.execute_script(ONCE_IDLE, page.url + path, part), path
