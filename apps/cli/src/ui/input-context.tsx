import { Box, type BoxProps, type DOMElement, useStdin } from "ink";
import {
  createContext,
  type ReactNode,
  type RefObject,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { TerminalSight } from "../sight.ts";
import type { Keypress } from "../terminal/input.ts";
import { type Input, readInput } from "../terminal/input.ts";

type Listener = RefObject<(input: Input) => void>;

const Listeners = createContext(new Set<Listener>());

export const SightContext = createContext(new TerminalSight());

/** For whatever takes the place of a game on the screen. */
export function useCover(isCovering: boolean): void {
  const sight = useContext(SightContext);
  useLayoutEffect(() => (isCovering ? sight.cover() : undefined), [sight, isCovering]);
}

/**
 * Hands out input one key at a time, each after the last one's effects are on screen. So keys that
 * arrive together meet the state, and the screen, that slower ones would. They also wait for
 * a screen that is loading.
 */
export function InputProvider(props: {
  intercept(input: Input): boolean;
  isLoading: boolean;
  children: ReactNode;
}): ReactNode {
  const { stdin } = useStdin();
  const [listeners] = useState(() => new Set<Listener>());
  const [sight] = useState(() => new TerminalSight());
  const [handled, setHandled] = useState(0);
  const [queue] = useState<Input[]>([]);
  const intercept = useRef(props.intercept);
  intercept.current = props.intercept;
  const handleNext = useRef(() => {
    const input = queue[0];
    if (input === undefined) return;
    sight.noteInput();
    for (const listener of [...listeners]) listener.current(input);
    setHandled((count) => count + 1);
  });

  useEffect(
    () =>
      readInput(stdin, (input) => {
        if (!intercept.current(input) && queue.push(input) === 1) handleNext.current();
      }),
    [stdin, queue],
  );

  useEffect(() => {
    if (handled === 0 || props.isLoading) return;
    const next = setImmediate(() => {
      queue.shift();
      handleNext.current();
    });
    return () => clearImmediate(next);
  }, [handled, queue, props.isLoading]);

  return (
    <Listeners value={listeners}>
      <SightContext value={sight}>{props.children}</SightContext>
    </Listeners>
  );
}

function useInputs(handle: (input: Input) => void): void {
  const listeners = useContext(Listeners);
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    listeners.add(latest);
    return () => void listeners.delete(latest);
  }, [listeners]);
}

export function useKeys(handle: (keypress: Keypress) => void): void {
  useInputs((input) => input.kind === "key" && handle(input));
}

/** False under a question, so that a click cannot slip past it. */
export const ClicksAllowed = createContext(true);

/** A click, measured from the top left of the box that was clicked. */
type OnClick = (click: { column: number; row: number; button: "left" | "right" }) => void;

export function Clickable({
  onClick,
  ...box
}: BoxProps & { onClick: OnClick; children: ReactNode }): ReactNode {
  const element = useRef<DOMElement>(null);
  const isAllowed = useContext(ClicksAllowed);
  useInputs((input) => {
    const layout = element.current?.yogaNode;
    if (input.kind !== "click" || !isAllowed || layout === undefined) return;
    let { column, row } = input;
    for (let node: DOMElement | undefined = element.current ?? undefined; node; node = node.parentNode) {
      column -= node.yogaNode?.getComputedLeft() ?? 0;
      row -= node.yogaNode?.getComputedTop() ?? 0;
    }
    const isInside =
      column >= 0 && row >= 0 && column < layout.getComputedWidth() && row < layout.getComputedHeight();
    if (isInside) onClick({ column, row, button: input.button });
  });
  return <Box ref={element} {...box} />;
}
