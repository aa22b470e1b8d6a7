// Newer versions of Node have web storage of their own, which vitest leaves in the place of the page's.
import { Storage } from "happy-dom";

Object.defineProperties(globalThis, {
  Storage: { value: Storage },
  localStorage: { value: new Storage() },
  sessionStorage: { value: new Storage() },
});
