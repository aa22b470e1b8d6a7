// Sets the workspace up with nothing but Node and npm, by fetching the pinned pnpm into .tools/.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isInRange } from "./node-range.mjs";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const toolsFolder = join(root, ".tools", manifest.packageManager.replace("@", "-"));
const pnpmScript = join(toolsFolder, "node_modules", "pnpm", "bin", "pnpm.cjs");
const installStamp = join(root, "node_modules", ".installed-lockfile");

/** An outer `npm install -g` or `npm pack --dry-run` must not steer the installs made here. Nor may `allow-scripts`, which npm passes on and then refuses. */
const OUTER_NPM_SETTING =
  /^npm_config_(global|prefix|global_prefix|local_prefix|location|force|dry_run|omit|production|allow_scripts)$/i;

function toolEnvironment() {
  const kept = Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTING.test(name));
  const environment = { ...Object.fromEntries(kept), TURBO_TELEMETRY_DISABLED: "1" };
  // turbo.json puts it in every cache key.
  environment.TINDERBOX_NODE = process.versions.node;
  // Turbo finds pnpm on the path, which Windows spells "Path".
  const pathName = Object.keys(environment).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  environment[pathName] = [join(toolsFolder, "node_modules", ".bin"), environment[pathName]].join(delimiter);
  return environment;
}

/** Set-up prints to standard error and leaves standard input alone, so pipes reach the game. */
const SET_UP = { stdio: ["ignore", 2, 2] };

/** Runs a program, and ends this process with its status if it fails. */
function run(program, args, options) {
  const defaults = { cwd: root, env: toolEnvironment(), stdio: "inherit" };
  const { status, error, stdout, stderr } = spawnSync(program, args, { ...defaults, ...options });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ""}${stderr ?? ""}${error ? `${error.message}\n` : ""}`);
  process.exit(status ?? 1);
}

export function runNode(args, options) {
  run(process.execPath, args, options);
}

export function pnpm(args, options) {
  runNode([pnpmScript, ...args], options);
}

export function turbo(args, options) {
  runNode([join(root, "node_modules", "turbo", "bin", "turbo"), "run", ...args], options);
}

function installPackages() {
  if (!isInRange(process.versions.node, manifest.engines.node)) {
    console.error(
      `Tinderbox needs Node ${manifest.engines.node}, and this is ${process.version}. Nothing was installed.`,
    );
    process.exit(1);
  }
  if (!existsSync(pnpmScript)) {
    mkdirSync(toolsFolder, { recursive: true });
    // Through a shell, because npm is a .cmd file on Windows.
    const command = `npm install --prefix . --no-save --no-audit --no-fund ${manifest.packageManager}`;
    run(command, [], { ...SET_UP, cwd: toolsFolder, shell: true });
  }
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"));
  const wanted = createHash("sha256").update(lockfile).update(root).digest("hex");
  if (existsSync(installStamp) && readFileSync(installStamp, "utf8") === wanted) return;
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"], SET_UP);
  writeFileSync(installStamp, wanted);
}

/** The source imports the compiled catalogues, so nothing runs without them. */
export function compileMessages() {
  runNode([join(root, "scripts", "messages", "index.mjs")], SET_UP);
}

export function install() {
  installPackages();
  compileMessages();
}

/** Builds both apps, from turbo's cache if nothing changed. Silent unless it fails. */
export function buildApps() {
  turbo(["build", "--filter=./apps/*"], { stdio: ["ignore", "pipe", "pipe"] });
}
