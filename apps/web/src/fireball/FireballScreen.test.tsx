import { cleanup, fireEvent, screen } from "@testing-library/react";
import { FIREBALL_GAMES } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { cell, fire, more, press, visit } from "../../test/site.tsx";
import { linkTo } from "../shell/address.ts";

test.each(FIREBALL_GAMES)("$name ends as recorded", ({ options, shots, answer, headline, line }) => {
  visit(linkTo("fireball", options));
  for (const { cannon } of shots) fire(cannon);
  for (const post of answer ?? []) fireEvent.click(cell(post));
  if (answer === null) more();
  press(answer === null ? "Give up" : "Answer");
  press(/^Yes/);

  expect(screen.getByText(/^(Solved|Not solved)/).textContent).toBe(headline);
  expect(screen.getByLabelText("Status").textContent).toContain(line);
  const listed = [...screen.getByLabelText("Shots").querySelectorAll("span")].map((shot) => shot.textContent);
  expect(listed).toEqual(shots.map(({ cannon, result }) => `${cannon} → ${result}`));
});

test("a contradiction is named before the answer counts", () => {
  visit("#/fireball?layout=F4");
  fire("left-3");
  fireEvent.click(cell("F5"));
  press("Answer");
  expect(screen.getByRole("dialog").textContent).toContain("left-3 → top-E, but your posts give right-3");
  press("Keep thinking");
  expect(screen.queryByText(/^Not solved/)).toBeNull();
});

function boardAfterShot(hash) {
  const { container } = visit(hash);
  fire("top-F");
  const html = container.querySelector(".board").outerHTML;
  cleanup();
  return html;
}

test("boards that look the same are the same, animation included; the tutorial shows the difference", () => {
  expect(boardAfterShot("#/fireball?layout=F2")).toBe(boardAfterShot("#/fireball?layout=F9"));
  const tutorial = boardAfterShot("#/fireball?layout=F9&tutorial");
  expect(tutorial).toContain("F9, a post");
  expect(tutorial).toContain("ball flying");
});
