import type { Answer, CommonEvent, ControllerSnapshot } from "@tinderbox/engine/play";
import { type Controller, stopAll } from "@tinderbox/engine/play";
import { useContext, useLayoutEffect, useRef, useState } from "react";
import { SightContext } from "./input-context.tsx";
import { useWatch } from "./use-watch.ts";

/** Keeps a controller connected for as long as its screen is up, and redraws with each snapshot. */
export function useController<Action extends { readonly kind: string }, Scene, Event>(
  make: () => Controller<Action, Scene, Event>,
  hear?: (event: Event | CommonEvent) => void,
): ControllerSnapshot<Scene> & { dispatch(action: Action | Answer): void } {
  const [controller] = useState(make);
  const sight = useContext(SightContext);
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(
    () =>
      stopAll(
        controller.onEvent((event) => latest.current?.(event)),
        controller.connect(),
        sight.show(controller),
      ),
    [controller, sight],
  );
  return { ...useWatch(controller), dispatch: (action) => controller.dispatch(action) };
}
