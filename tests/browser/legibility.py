"""Measures whether the back of a room could read the page: all of its words, on canvases too."""

PROJECTORS = [(1024, 768), (1280, 720), (1920, 1080)]
LEAST_TYPE = 16

MEASURE = """
const [least, done] = arguments;
const faults = [];
const say = (fault, words) => faults.push(`${fault}: ${words.trim().slice(0, 40)}`);
const within = (box, frame) =>
  box.left > frame.left - 1 && box.right < frame.right + 1 &&
  box.top > frame.top - 1 && box.bottom < frame.bottom + 1;
// A line's box is taller than its letters.
const inked = ({ left, right, top, bottom, height }) =>
  ({ left, right, top: top + 0.2 * height, bottom: bottom - 0.2 * height });

const lines = [];
const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT);
for (let node; (node = walker.nextNode()); ) {
  const element = node.parentElement;
  const size = parseFloat(getComputedStyle(element).fontSize);
  let holder = element;
  while (getComputedStyle(holder).display === "contents") holder = holder.parentElement;
  const shown = holder.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  if (!node.data.trim() || !size || !shown) continue;
  // The exponent of a power of ten is part of a number that is large enough.
  if (size < least - 0.01 && element.tagName !== "tspan") say(`${size.toFixed(1)} px`, node.data);
  const range = new Range();
  range.selectNodeContents(node);
  const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
  for (let above = element; above; above = above.parentElement) {
    const clips = getComputedStyle(above).overflow !== "visible" || above.matches(".card");
    if (clips) frames.push(above.getBoundingClientRect());
  }
  const boxes = [...range.getClientRects()].filter(({ width }) => width > 0).map(inked);
  if (!boxes.every((box) => frames.every((frame) => within(box, frame)))) say("clipped", node.data);
  lines.push(...boxes.map((box) => ({ ...box, words: node.data })));
}
lines.forEach((a, index) => {
  const over = (b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
  const other = lines.slice(0, index).find(over);
  if (other) say(`under ${other.words.trim().slice(0, 20)}`, a.words);
});

// A change of theme has every plot painted again.
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (words, left, top) {
  const size = parseFloat(this.font.match(/[\\d.]+px/)[0]);
  if (size < least - 0.01) say(`${size.toFixed(1)} px on a plot`, words);
  if (left + this.measureText(words).width > this.canvas.clientWidth + 1) say("clipped on a plot", words);
  fillText.call(this, words, left, top);
};
dispatchEvent(new Event("themechange"));
CanvasRenderingContext2D.prototype.fillText = fillText;
done([...new Set(faults)]);
"""


def unreadable(page):
    """Each piece of text that is too small, cut off by a card or the screen, or lying over another."""
    return page.rest().driver.execute_async_script(MEASURE, LEAST_TYPE)
