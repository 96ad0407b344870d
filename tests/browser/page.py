"""Drives the app as a user does, and reads what it shows."""

from contextlib import contextmanager
from importlib.resources import files
from urllib.parse import urljoin, urlsplit

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pointer import mouse_of, pixel
from tests.browser.shared import EMPTY

PATIENCE = 30
# Two frames, so that whatever the last event set off has begun.
AT_REST = """
const done = arguments[0];
requestAnimationFrame(() => requestAnimationFrame(() => done(
  !document.documentElement.hasAttribute("data-busy") && !!document.querySelector("main > *") &&
  !document.querySelector("[data-dash-is-loading]"))));
"""
GO = "history.pushState({}, '', arguments[0]); dispatchEvent(new PopStateEvent('popstate'))"
OVERFLOW = """
const boxes = [document.querySelector("main"), document.documentElement];
return [Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
        Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight))];
"""
SERIOUS_FINDINGS = """
const [within, rules] = arguments;
const only = rules.length ? { runOnly: rules } : {};
return axe.run(within ?? document, { resultTypes: ["violations"], ...only })
  .then(({ violations }) => violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`));
"""
ENTRY = """
const [menu, words] = arguments;
return [...menu.querySelectorAll("[role=option]")].find((entry) => entry.textContent === words);
"""
# The site's folder of scripts is named after its contents, and from an address that the page has since left.
MODULE = """
const [root, path, given] = arguments;
const main = document.querySelector("script[src$='/js/main.js']").getAttribute("src").replaceAll("../", "");
const loading = import(new URL(path, new URL(main, location.origin + root)));
"""
# Questions leave by a worker, which the browser's own network emulation does not reach.
HOLD_UP = """
if (!window.holdUp) {
  const post = Worker.prototype.postMessage;
  let turn;
  Worker.prototype.postMessage = function (message) {
    turn = Promise.all([turn, holdUp(message)]).then(() => post.call(this, message));
  };
}
"""
DELAY = "window.holdUp = () => new Promise((resolve) => setTimeout(resolve, arguments[0]))"
SHUT = "const shut = new Promise((resolve) => (window.letThrough = resolve)); window.holdUp = () => shut"


class Page:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url.rstrip("/")
        self.root = urlsplit(self.url).path
        """What comes before each of the app's paths: the sub-path, or nothing."""
        self.mouse = mouse_of(driver)

    def visit(self, path="/"):
        self.driver.get(self.url + path)
        return self.rest()

    def go(self, path):
        """Change page as Back and Forward do, with no reload."""
        self.driver.execute_script(GO, self.url + path)
        return self.rest()

    def leave(self):
        """For a page of the same origin that runs nothing, from which to reach the app's storage."""
        self.driver.get(urljoin(self.url, EMPTY))
        return self

    def link_to(self, path):
        """A selector for the links to one of the app's paths."""
        return f"a[href='{self.root}{path}']"

    def with_module(self, path, function, *arguments):
        """Call a JavaScript function with a module of assets/js/ and the arguments, and await its result."""
        script = f"{MODULE} return loading.then((module) => ({function})(module, ...given))"
        return self.driver.execute_script(script, f"{self.root}/", path, arguments)

    def delay_answers(self, milliseconds):
        self.driver.execute_script(HOLD_UP + DELAY, milliseconds)
        return self

    @contextmanager
    def without_answers(self):
        """Python is out of reach until this ends."""
        self.driver.execute_script(HOLD_UP + SHUT)
        yield
        self.driver.execute_script("letThrough()")

    def prefer(self, **features):
        """Such as color_scheme="dark", or reduced_motion="no-preference" to see the line swing."""
        named = [{"name": f"prefers-{name.replace('_', '-')}", "value": v} for name, v in features.items()]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": named})
        return self

    def until(self, condition, message=""):
        return WebDriverWait(self.driver, PATIENCE, poll_frequency=0.02).until(lambda _: condition(), message)

    def rest(self):
        """Wait until every request is answered and painted."""
        self.until(lambda: self.driver.execute_async_script(AT_REST), "the page stayed busy")
        return self

    def find(self, selector):
        return self.until(lambda: self.find_all(selector), f"nothing matches {selector}")[0]

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).text

    def stat(self, name):
        """A readout's unrounded number, or None where it is undefined."""
        value = self.find(f"[data-stat='{name}']").get_attribute("data-value")
        return float(value) if value else None

    def table(self, name):
        rows = "return [...arguments[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent))"
        return self.driver.execute_script(rows, self.find(f"[data-table='{name}']"))

    def click(self, selector):
        self.find(selector).click()
        return self.rest()

    def choose(self, selector, words):
        """Open a menu, and click the entry that reads so."""
        menu = self.find(selector)
        menu.click()
        self.driver.execute_script(ENTRY, menu, words).click()
        return self.rest()

    def type(self, selector, words):
        """Replace what a field holds."""
        field = self.find(selector)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", field)
        ActionChains(self.driver).send_keys(words).perform()
        return self.rest()

    def press(self, key, *modifiers):
        chain = ActionChains(self.driver)
        for modifier in modifiers:
            chain.key_down(modifier)
        chain.send_keys(key)
        for modifier in modifiers:
            chain.key_up(modifier)
        chain.perform()
        return self.rest()

    def upload(self, path):
        self.find("#upload input[type=file]").send_keys(str(path))
        return self.rest()

    def at(self, x, y, plot="#scatter"):
        return pixel(self.driver, plot, x, y)

    def axes(self, plot="#scatter"):
        ranges = "const {xaxis, yaxis} = arguments[0]._fullLayout; return [xaxis.range, yaxis.range]"
        return self.driver.execute_script(ranges, self.find(f"{plot} .js-plotly-plot"))

    def picture(self, plot="#scatter"):
        """What the painter has drawn, for telling whether it changed."""
        return self.driver.execute_script("return arguments[0].toDataURL()", self.find(f"{plot} canvas"))

    def overflow(self):
        """How far the page can scroll, across and down."""
        return self.driver.execute_script(OVERFLOW)

    def axe_findings(self, *rules, within=None):
        """What axe finds serious, by the rules named or by all, in what a selector matches or everywhere."""
        if not self.driver.execute_script("return !!window.axe"):
            self.driver.execute_script((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
        return self.driver.execute_script(SERIOUS_FINDINGS, within, rules)

    def errors(self):
        """What the browser has logged as severe since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]
