// `node scripts/messages/index.mjs` compiles the catalogues. With `check`, it looks for prose in the source instead.
import { root } from "../workspace.mjs";

const [task, ...paths] = process.argv.slice(2);
const problems =
  task === "check"
    ? (await import("./prose.mjs")).checkSource(root, paths)
    : (await import("./compile.mjs")).compileMessages(root);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length === 0 ? 0 : 1;
