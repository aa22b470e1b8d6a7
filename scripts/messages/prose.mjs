// Keeps words out of the source, and unused messages out of the catalogues.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "rolldown/utils";
import { OWNERS, readCatalogue, variableOf } from "./catalogue.mjs";

/** A comment that starts so excuses the next line, and says why. */
const EXCUSE = /\/[/*] Not prose: \w/;

/** Names that every language leaves alone. */
const NAMES = /Tinderbox/g;

/** What browsers call their keys, and the like. */
const CODE_WORD = /^(Escape|Enter|Backspace|Delete|Tab|Home|End|Shift|[A-Z][a-z]+([A-Z][a-z]*|\d)+)$/;

/** Where even one lower-case word is for a person. */
const SHOWN =
  /^(aria-(label|description|roledescription|valuetext)|alt|placeholder|label|title|text|summary|speech|caption|note|detail|description)$/;

/** Where even several words are not. */
const NOT_SHOWN =
  /^(className|d|style|transform|viewBox|preserveAspectRatio|rel|key|accept|aria-keyshortcuts)$/;

/** A value in a template. */
const HOLE = "\uFFFC";

function isProse(raw, isShown) {
  const text = raw.replace(NAMES, HOLE).trim();
  if (isShown) return /[a-z]{2}/i.test(text);
  if (CODE_WORD.test(text)) return false;
  const hasCapitalisedWord = /(^|[\s(])[A-Z][a-z]+\b(?!-[A-Z])/.test(text);
  const hasSpacedWord = /(^|\s)\(?[a-z]{2,}[,.:;!?)]?(\s|$)/.test(raw) && /\s/.test(raw);
  return hasCapitalisedWord || hasSpacedWord;
}

function textOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join(HOLE);
  return ["Literal", "JSXText"].includes(node.type) && typeof node.value === "string" ? node.value : null;
}

/** An exception is for whoever mends the bug, and the rest are for the compiler, the browser or the shell. */
function isCode(node) {
  if (node.type === "NewExpression") return /Error$/.test(node.callee.name ?? "");
  if (node.type === "CallExpression")
    return /^(querySelector(All)?|closest|matches|withExamples)$/.test(
      (node.callee.property ?? node.callee).name,
    );
  return node.type === "ImportDeclaration" || NOT_SHOWN.test(nameOf(node));
}

const nameOf = (node) =>
  node.type === "JSXAttribute" ? node.name.name : (node.type === "Property" && node.key.name) || "";

/** Whether a text that is this child of the node becomes its value. */
function passesOn(node, field) {
  if (node.type === "ConditionalExpression") return field !== "test";
  return node.type === "JSXExpressionContainer" || (node.type === "LogicalExpression" && field === "right");
}

/** The `problems` in one file, and the messages that it `uses`, such as "home.title". */
export function checkFile(path, source) {
  const [problems, uses, lines] = [[], [], source.split("\n")];
  const report = (node, problem) => {
    const line = source.slice(0, node.start).split("\n").length;
    if (!EXCUSE.test(lines[line - 2] ?? "")) problems.push(`${path}:${line}: ${problem}`);
  };
  const partOf = (node) => /^(\w+)(Words|Messages)$/.exec(node?.object?.name ?? "");

  function visit(node, { isShown, isInCode, isInFunction }) {
    const text = textOf(node);
    if (text !== null && !isInCode && isProse(text, isShown))
      report(node, `${JSON.stringify(text.trim().slice(0, 60))} belongs in messages/.`);
    if (partOf(node) && !node.computed) uses.push(`${partOf(node)[1]}.${node.property.name}`);
    if (partOf(node.callee)?.[2] === "Words" && !isInFunction)
      report(node, "These words are said as the file loads, which is before the language is known.");
    for (const [field, value] of Object.entries(node))
      for (const child of [value].flat().filter((each) => typeof each?.type === "string"))
        visit(child, {
          isShown:
            field === "children" ||
            (field === "value" && SHOWN.test(nameOf(node))) ||
            (isShown && passesOn(node, field)),
          isInCode: isInCode || isCode(node),
          isInFunction: isInFunction || /Function|PropertyDefinition/.test(node.type),
        });
  }
  visit(parseSync(path, source).program, {});
  return { problems, uses };
}

/** Returns what is wrong. With `paths`, only in the files whose path holds one of them. */
export function checkSource(root, paths = []) {
  const files = Object.values(OWNERS)
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|src\/(words|testing)\//.test(path));
  const checked = files.map((path) => checkFile(path, readFileSync(join(root, path), "utf8")));
  const used = new Set(checked.flatMap(({ uses }) => uses));
  const { parts, missing } = readCatalogue(join(root, "messages"));
  const unused = parts.flatMap(({ name, owner, texts }) =>
    Object.keys(texts.en)
      // The compiler puts this one wherever a cannon is named.
      .filter((id) => `${name}.${id}` !== "names.cannon")
      .filter((id) => !used.has(`${variableOf(name)}.${id}`))
      .map((id) => `messages/en/${owner}/${name}.json: nothing says the message "${id}".`),
  );
  return [...checked.flatMap(({ problems }) => problems), ...unused, ...missing].filter(
    (problem) => paths.length === 0 || paths.some((path) => problem.split(":")[0].includes(path)),
  );
}
