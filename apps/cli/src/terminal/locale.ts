/** By the locale, as other programs decide it. Node writes Unicode to every Windows console. */
export function speaksUtf8(env: Readonly<Record<string, string | undefined>>): boolean {
  return process.platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
}

/** The languages that the locale asks for, best first, in gettext's order. */
export function localeTags(env: Readonly<Record<string, string | undefined>>): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^(C|POSIX)(\.|$)/.test(locale) ? [] : [...(env.LANGUAGE ?? "").split(":"), locale];
}
