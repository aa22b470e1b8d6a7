import type { MarkPlace } from "@tinderbox/engine/play";

const NAME = "tinderbox-unsaved";
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

function markIn(text: string): string {
  return new RegExp(`${NAME}=([\\w-]*)`).exec(text)?.[1] ?? "";
}

/** It outlasts its tab, and has room when local storage has none. */
const cookie: MarkPlace = {
  read: () => markIn(document.cookie),
  write(text) {
    // biome-ignore lint/suspicious/noDocumentCookie: the mark must be written before the page can close.
    document.cookie = `${NAME}=${text}; max-age=${text === "" ? 0 : YEAR_IN_SECONDS}; samesite=strict`;
  },
};

/** It outlasts a reload even where the browser blocks cookies and all storage. */
const tabName: MarkPlace = {
  read: () => markIn(window.name),
  write(text) {
    window.name = text && `${NAME}=${text}`;
  },
};

export const MARK_PLACES: readonly MarkPlace[] = [cookie, tabName];
