import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";

const textOf = (node) => node.nodeValue ?? node.childNodes.map(textOf).join("");
const squeezed = (text) => stripVTControlCharacters(text).replace(/\s/g, "");

/** A wide character is in the second of its two columns, so that half of one does not count as shown. */
const columnsOf = (row) =>
  [...row].flatMap((character) =>
    character > "~" && stringWidth(character) === 2 ? ["", character] : character,
  );

/** The texts in Ink's tree that the frame does not show whole in their places: truncated, clipped or drawn over. */
export function cutTexts(root, frame) {
  const rows = frame
    .split("\n")
    .slice(0, 24)
    .map((row) => columnsOf(row).slice(0, 80));
  function visit(node, parentLeft, parentTop) {
    if (node.style.display === "none") return [];
    const box = node.yogaNode.getComputedLayout();
    const [left, top] = [parentLeft + box.left, parentTop + box.top];
    if (node.nodeName !== "ink-text") return node.childNodes.flatMap((child) => visit(child, left, top));
    const shown = rows
      .slice(Math.max(0, top), top + box.height)
      .flatMap((row) => row.slice(Math.max(0, left), left + box.width));
    return squeezed(shown.join("")) === squeezed(textOf(node))
      ? []
      : [stripVTControlCharacters(textOf(node))];
  }
  return visit(root, 0, 0);
}
