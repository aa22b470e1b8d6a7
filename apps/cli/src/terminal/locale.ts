/** By the locale, as other programs decide it. Node writes Unicode to every Windows console. */
export function speaksUtf8(env: Readonly<Record<string, string | undefined>>): boolean {
  return process.platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
}
