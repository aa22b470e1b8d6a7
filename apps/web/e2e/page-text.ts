// Reads and measures a page's text. These functions run in the page, so each stands alone.

/** Everything that can be seen, heard or printed. */
export function textsOnPage() {
  const attributes = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const texts = [...document.body.querySelectorAll(":not(script, noscript)")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    element.matches("input:not([type])") ? element.value : "",
    ...attributes.map((name) => element.getAttribute(name) ?? ""),
    ...["::before", "::after"].map(
      (part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "",
    ),
  ]);
  return [document.title, ...texts];
}

/** The visible text that is cut off, lies outside its box or under other text, or is split inside a word. */
export function misplacedText() {
  const SLACK = 1.5;
  // Japanese and Chinese may break a line between any two of their characters.
  const WORD = /[\p{L}--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]]+/gv;
  const root = document.querySelector("dialog[open]") ?? document.body;
  // A sheet is a small picture of paper, and a board's own text is for screen readers.
  const exempt = ".board, .paper, select, textarea";
  const isOnlyHeard = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isOnlyHeard(element.parentElement));
  const isMeantToScroll = (element) => element.matches("dialog, .log");
  const isBox = (element) => element.matches(".button, .card, .strip-card, .lid, th, td, dt, dialog");

  const folded = [...root.querySelectorAll("details:not([open])")];
  for (const details of folded) details.open = true;
  // A form scrolls beneath its Start, which is measured where it comes to rest.
  const starts = [...root.querySelectorAll("form > [type=submit]")];
  for (const start of starts) start.style.position = "static";

  const lines = [];
  const faults = new Set();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (node.data.trim() === "" || parent.closest(exempt) || !parent.checkVisibility() || isOnlyHeard(parent))
      continue;
    const report = (fault) => faults.add(`${fault}: ${node.data.slice(0, 40)}`);
    const range = new Range();
    // A player's name may be too long for any line, and may end in an ellipsis.
    const isName = /W{10}/.test(node.data);
    for (const { 0: word, index } of isName ? [] : node.data.matchAll(WORD)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) report("split");
    }
    if (isName && getComputedStyle(parent).textOverflow === "ellipsis") continue;

    range.selectNode(node);
    for (const { left, right, top: high, bottom: low, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      const [top, bottom] = [high + height / 5, low - height / 5];
      if (left < -SLACK || right > document.documentElement.clientWidth + SLACK) report("off the side");
      let scrolls = false;
      let isInSight = true;
      for (let around = parent; around !== document.body; around = around.parentElement) {
        const clips = getComputedStyle(around).overflowY !== "visible";
        if (!clips && !isBox(around)) continue;
        const box = around.getBoundingClientRect();
        const isAboveOrBelow = top < box.top - SLACK || bottom > box.bottom + SLACK;
        scrolls ||= isMeantToScroll(around);
        if (isAboveOrBelow && clips) isInSight = false;
        if (left < box.left - SLACK || right > box.right + SLACK || (isAboveOrBelow && !scrolls))
          report(clips ? "sliced" : "outside its box");
      }
      if (!isInSight) continue;
      const other = lines.find(
        (line) =>
          line.node !== node &&
          Math.min(right, line.right) - Math.max(left, line.left) > SLACK &&
          Math.min(bottom, line.bottom) - Math.max(top, line.top) > SLACK,
      );
      if (other) report(`over "${other.node.data.slice(0, 20)}"`);
      lines.push({ node, left, right, top, bottom });
    }
  }
  // A closed list shows its choice on one line, so each option is measured in a list of its own.
  for (const select of [...root.querySelectorAll("select")].filter((each) => each.checkVisibility())) {
    const { width } = select.getBoundingClientRect();
    for (const { text } of select.options) {
      const alone = select.cloneNode();
      alone.style.cssText = "position: fixed; width: max-content; min-width: 0; max-width: none";
      alone.append(new Option(text));
      select.after(alone);
      if (alone.getBoundingClientRect().width > width + SLACK) faults.add(`cut option: ${text}`);
      alone.remove();
    }
  }
  for (const details of folded) details.open = false;
  for (const start of starts) start.style.position = "";
  return [...faults];
}
