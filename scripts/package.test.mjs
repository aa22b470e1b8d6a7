// Packs the project, installs the tarball away from the checkout, and uses it as a player would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { manifest, pnpm, root } from "./workspace.mjs";

const folder = mkdtempSync(join(tmpdir(), "tinderbox-package-"));
after(() => rmSync(folder, { recursive: true }));

const npm = (args, cwd) => execFileSync("npm", args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
npm(["pack", "--pack-destination", folder], root);
const tarball = `./${manifest.name}-${manifest.version}.tgz`;

for (const [kind, flags, bin] of [
  ["local", [], "node_modules/.bin"],
  ["global", ["--global"], "bin"],
]) {
  test(`a ${kind} install plays both games and serves the site`, async (context) => {
    const prefix = join(folder, kind);
    npm(["install", ...flags, "--prefix", prefix, "--no-audit", tarball], folder);
    const command = join(prefix, bin, "tinderbox");
    const options = { cwd: folder, env: { ...process.env, TINDERBOX_HOME: join(prefix, "data") } };
    const play = (args, input) => execFileSync(command, args, { ...options, input, encoding: "utf8" });

    assert.match(play(["elimination", "--rolls", "6 6,6 6"], "s\nq\nn\n"), /^Score = 66/m);
    assert.match(play(["fireball", "--layout", "F4"], "fire l3\nmark F4\ncheck\n"), /^Solved/m);

    const server = spawn(command, ["web", "--port", "0", "--no-open"], options);
    context.after(() => server.kill());
    const [address] = /http\S+/.exec(await once(server.stdout, "data"));
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
    assert.match((await fetch(new URL(script, address))).headers.get("content-type"), /javascript/);
  });
}

test("every example of the command in the docs runs from an installed package", () => {
  const pages = [
    "README.md",
    ...readdirSync(join(root, "docs"))
      .filter((name) => name.endsWith(".md"))
      .map((name) => join("docs", name)),
  ];
  const blocks = pages.flatMap((page) => [
    ...readFileSync(join(root, page), "utf8").matchAll(/```sh\n(.*?)```/gs),
  ]);
  const examples = blocks
    .flatMap(([, block]) => block.split("\n"))
    .filter((line) => /(^|\| )tinderbox /.test(line));
  const env = {
    ...process.env,
    PATH: `${join(folder, "global", "bin")}:${process.env.PATH}`,
    TINDERBOX_HOME: join(folder, "docs-data"),
  };
  assert.ok(examples.length >= 10);
  for (const example of examples)
    assert.notEqual(
      execFileSync("sh", ["-c", example], { cwd: folder, env, input: "", encoding: "utf8" }),
      "",
      example,
    );
});

test("the engine installs as a library, and its page's example prints what the page says", () => {
  const prefix = join(folder, "library");
  pnpm(["--filter", "@tinderbox/engine", "pack", "--out", join(folder, "engine.tgz")], { stdio: "pipe" });
  npm(["install", "--prefix", prefix, "--no-audit", "./engine.tgz"], folder);
  const page = readFileSync(join(root, "docs", "library.md"), "utf8");
  const [, example, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(page);
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module"], {
      cwd: prefix,
      input: example,
      encoding: "utf8",
    }),
    printed,
  );
});

test("every licence notice that is shipped has its text, Workbox's included", () => {
  const command = readFileSync(join(root, "apps", "cli", "dist", "licences.txt"), "utf8");
  for (const notice of command.split(/^(?=# \S+ \(.*\)$)/m)) assert.match(notice, /copyright/i);
  assert.match(
    readFileSync(join(root, "apps", "web", "dist", "licences.txt"), "utf8"),
    /## workbox.*Copyright 2018 Google/s,
  );
});
