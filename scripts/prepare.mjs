// Builds the apps before the root package is packed or installed from git.
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { buildApps, compileMessages, install, manifest, root } from "./workspace.mjs";

const { env } = process;

/** pnpm runs "prepare" after each of its installs, including the one made below. */
const isPnpmInstall =
  basename(env.npm_execpath ?? "").startsWith("pnpm") && !["pack", "publish"].includes(env.npm_command);

/** A git install prepares twice. The first time is a nested `npm install` whose result is not packed. */
const isNestedInstall = Boolean(env._PACOTE_NO_PREPARE_);

/**
 * Under `npm install -g git+…` that nested install is global too, and replaces the package's folder
 * with a link to the temporary clone, which npm is about to delete.
 */
function restoreGlobalFolder() {
  if (!env.npm_config_global_prefix || !basename(root).startsWith("git-clone")) return;
  const library = process.platform === "win32" ? "" : "lib";
  const folder = join(env.npm_config_global_prefix, library, "node_modules", manifest.name);
  if (
    existsSync(folder) &&
    lstatSync(folder).isSymbolicLink() &&
    realpathSync(folder) === realpathSync(root)
  ) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}

if (isPnpmInstall) compileMessages();
else if (!isNestedInstall) {
  restoreGlobalFolder();
  install();
  // Turbo restores a cached build over whatever is there, and strays would be packed.
  for (const app of ["cli", "web"]) rmSync(join(root, "apps", app, "dist"), { recursive: true, force: true });
  buildApps();
}
