"""The page on the static site, where questions go to a worker and not over the network."""

from contextlib import contextmanager

from tests.browser.page import Page

HOLD_UP = """
if (!window.holdUp) {
  const post = Worker.prototype.postMessage;
  let turn;
  Worker.prototype.postMessage = function (message) {
    turn = Promise.all([turn, holdUp()]).then(() => post.call(this, message));
  };
}
"""
DELAY = "window.holdUp = () => new Promise((resolve) => setTimeout(resolve, arguments[0]))"
SHUT = "const shut = new Promise((resolve) => (window.letThrough = resolve)); window.holdUp = () => shut"


class SitePage(Page):
    def delay_answers(self, milliseconds):
        self.driver.execute_script(HOLD_UP + DELAY, milliseconds)
        return self

    @contextmanager
    def without_answers(self):
        self.driver.execute_script(HOLD_UP + SHUT)
        yield
        self.driver.execute_script("letThrough()")
