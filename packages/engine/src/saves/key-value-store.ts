/**
 * Where an app keeps text by key: files in the terminal, local storage in the browser. A key is
 * "name" or "folder/name". A write is all or nothing, and any method throws if storage fails.
 */
export interface KeyValueStore {
  read(key: string): string | null;
  write(key: string, text: string): void;
  /** Writes only if the key still holds `expected`, whatever other processes are doing. False if it did not. */
  swap(key: string, expected: string | null, text: string): boolean;
  remove(key: string): void;
  /** The names in a folder. */
  list(folder: string): string[];
}
