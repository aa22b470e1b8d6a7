// A page translator swaps text nodes for elements of its own. React goes on writing to the nodes that
// it made, which are then off the page, unless the text is an element's only child. So every element
// in this app is given its text that way: as one string, or in spans beside its other children.
import { closeGaps } from "@tinderbox/engine/play";
import { createElement, type ReactNode } from "react";

const isText = (child: unknown): child is string | number =>
  typeof child === "string" || typeof child === "number";
const isNothing = (child: unknown): boolean =>
  child === null || child === undefined || typeof child === "boolean";

function wholeText(children: readonly ReactNode[]): ReactNode {
  if (children.every((child) => isText(child) || isNothing(child)))
    return closeGaps(children.filter(isText).join(""));
  // A run of text takes the place of its first piece, so that no other child moves.
  return children.map((child, at) => {
    if (!isText(child)) return child;
    if (isText(children[at - 1])) return null;
    const end = children.findIndex((other, index) => index > at && !isText(other));
    const text = closeGaps(children.slice(at, end < 0 ? undefined : end).join(""));
    return text.trim() === "" ? text : createElement("span", { key: `text ${at}` }, text);
  });
}

/** Wraps one of React's functions that JSX compiles to. */
export function withWholeText<Create extends (type: never, props: never, ...rest: never[]) => ReactNode>(
  create: Create,
): Create {
  const wrapped = (type: unknown, props: { children?: unknown }, ...rest: never[]): ReactNode => {
    const { children } = props;
    const hasText =
      typeof type !== "function" &&
      (Array.isArray(children) ? children.some(isText) : typeof children === "string");
    const whole = hasText ? wholeText(Array.isArray(children) ? children : [children]) : children;
    // In development React is told whether the children are a fixed list, and one string is not.
    if (typeof whole === "string" && rest.length > 1) rest[1] = false as never;
    return create(type as never, (hasText ? { ...props, children: whole } : props) as never, ...rest);
  };
  return wrapped as unknown as Create;
}
