// The root's npm scripts. Each does its own set-up first.
import { join } from "node:path";
import { buildApps, install, manifest, pnpm, root, runNode, turbo } from "./workspace.mjs";

const [task, ...args] = process.argv.slice(2);

const tasks = {
  start() {
    buildApps();
    // Not through turbo, which would keep the keys from the game.
    runNode([join(root, manifest.bin.tinderbox), ...args], { env: process.env, cwd: process.env.INIT_CWD });
  },
  build: () => turbo(["build", ...args]),
  test() {
    runNode(["--test", join(root, "scripts", "messages", "messages.test.mjs")]);
    turbo(["test", "--concurrency=1", ...args]);
  },
  "test:browser"() {
    buildApps();
    pnpm(["--filter", "@tinderbox/web", "run", "test:browser", ...args]);
  },
  "test:other-browsers"() {
    buildApps();
    pnpm(["--filter", "@tinderbox/web", "run", "test:other-browsers", ...args]);
  },
  "test:terminal": () => pnpm(["--filter", "@tinderbox/cli", "run", "test:terminal", ...args]),
  bench() {
    buildApps();
    pnpm(["--filter", "@tinderbox/cli", "run", "bench", ...args]);
  },
  book() {
    pnpm(["--filter", "@tinderbox/cli", "run", "book", ...args]);
    if (args.length === 0) pnpm(["exec", "biome", "format", "--write", "packages/engine/src/fireball/hints"]);
  },
  "riddle-book": () => pnpm(["--filter", "@tinderbox/cli", "run", "riddle-book", ...args]),
  course: () => pnpm(["--filter", "@tinderbox/cli", "run", "course", ...args]),
  pictures() {
    buildApps();
    runNode([join(root, "apps", "web", "scripts", "pictures.mjs")]);
  },
  "test:package": () =>
    runNode([
      "--test",
      "--test-concurrency=1",
      ...["set-up", "package"].map((name) => join(root, "scripts", `${name}.test.mjs`)),
    ]),
  lint: () => pnpm(["exec", "biome", "check", "--error-on-warnings", ...args]),
  // Setting up has compiled them.
  messages() {},
  prose: () => runNode([join(root, "scripts", "messages", "index.mjs"), "check", ...args]),
  typecheck: () => turbo(["typecheck", ...args]),
  pnpm: () => pnpm(args),
};

install();
tasks[task]();
