// The first `npm start`, in a folder that has only what set-up reads.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { isInRange } from "./node-range.mjs";
import { manifest, root } from "./workspace.mjs";

function bareClone(context) {
  const folder = mkdtempSync(join(tmpdir(), "tinderbox-set-up-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["scripts", "package.json"])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  return folder;
}

const setUp = (cwd, nodeFlags, env) =>
  spawnSync(process.execPath, [...nodeFlags, "scripts/run.mjs", "start"], {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });

test("the Node range has its gaps", () => {
  const versions = [
    "18.20.0",
    "20.18.3",
    "20.19.0",
    "21.7.0",
    "22.11.0",
    "22.12.0",
    "23.11.0",
    "24.0.0",
    "27.1.0",
  ];
  assert.deepEqual(
    versions.filter((version) => isInRange(version, manifest.engines.node)),
    ["20.19.0", "22.12.0", "24.0.0", "27.1.0"],
  );
});

test("any other Node is told so before anything is installed", (context) => {
  const folder = bareClone(context);
  writeFileSync(
    join(folder, "older.cjs"),
    'Object.defineProperty(process.versions, "node", { value: "22.9.0" });',
  );
  const { status, stderr } = setUp(folder, ["--require", "./older.cjs"]);
  assert.deepEqual([status, existsSync(join(folder, ".tools"))], [1, false]);
  assert.match(stderr, /needs Node \^20\.19/);
});

test("pnpm is fetched although npm passes on the user's allow-scripts", (context) => {
  const folder = bareClone(context);
  setUp(folder, [], { npm_config_allow_scripts: "esbuild" });
  assert.ok(
    existsSync(join(folder, ".tools", manifest.packageManager.replace("@", "-"), "node_modules", "pnpm")),
  );
});

test("another Node version does not use this one's cached results", () => {
  const hashWith = (version) => {
    const turbo = [join(root, "node_modules", "turbo", "bin", "turbo"), "run", "test", "--dry=json"];
    const env = { ...process.env, TINDERBOX_NODE: version };
    return JSON.parse(spawnSync(process.execPath, turbo, { cwd: root, env, encoding: "utf8" }).stdout)
      .tasks[0].hash;
  };
  assert.notEqual(hashWith("20.19.0"), hashWith("24.0.0"));
});

test("no workflow uses an action that runs on the retired Node 20", () => {
  const firstOnNode24 = {
    checkout: 5,
    "setup-node": 5,
    "configure-pages": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
  };
  for (const name of ["ci", "pages"]) {
    const workflow = readFileSync(join(root, ".github", "workflows", `${name}.yml`), "utf8");
    for (const [use, action, major] of workflow.matchAll(/actions\/([\w-]+)@v(\d+)/g))
      assert.ok(Number(major) >= firstOnNode24[action], use);
  }
});
