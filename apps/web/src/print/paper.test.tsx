import { cleanup, render } from "@testing-library/react";
import { expect, onTestFinished, test } from "vitest";
import { PaperPage } from "./PaperPage.tsx";

test.each([
  ["https://tinderbox.example/play/#/print", "at https://tinderbox.example/play/"],
  ["http://localhost:8463/#/print", "in Tinderbox."],
])("a page printed from %s says to open a code %s", (address, words) => {
  window.happyDOM.setURL(address);
  onTestFinished(cleanup);
  expect(render(<PaperPage title="" />).container.textContent).toBe(
    `For a hint, choose “Open a code” ${words}`,
  );
});
