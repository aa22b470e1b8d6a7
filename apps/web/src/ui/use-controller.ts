import type { Answer, CommonEvent, ControllerSnapshot, OpenRequest } from "@tinderbox/engine/play";
import { type Coach, type Controller, stopAll } from "@tinderbox/engine/play";
import { useEffectEvent, useLayoutEffect, useState } from "react";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "./announcer.tsx";
import { useWatch } from "./use-watch.ts";

type Spoken = { readonly kind: string; readonly speech: string };

export interface Controls<Action, Scene> extends ControllerSnapshot<Scene> {
  dispatch(action: Action | Answer): void;
}

/** Keeps a controller connected for as long as its screen is up, and reads its events out. */
export function useController<Action extends { readonly kind: string }, Scene, Event extends Spoken>(
  make: (coach: Coach) => Controller<Action, Scene, Event>,
  hear?: (event: Event | CommonEvent) => void,
): Controls<Action, Scene> {
  const { coach, sight, keptHints, language } = useSession();
  const announce = useAnnounce();
  const [controller] = useState(() => make(coach));
  const onEvent = useEffectEvent((event: Event | CommonEvent) => {
    if (event.speech !== "" && event.kind !== "progress") announce(event.speech);
    hear?.(event);
  });
  useLayoutEffect(() => {
    const stop = stopAll(
      controller.onEvent((event) => onEvent(event)),
      controller.connect(),
      sight.show(controller),
      // It drops the notice and the question, and says the scene again.
      language.subscribe(() => controller.dispatch({ kind: "cancel" })),
    );
    return stopAll(controller.keepHint(keptHints), stop);
  }, [controller, sight, keptHints, language]);
  return { ...useWatch(controller), dispatch: (action) => controller.dispatch(action) };
}

/** A form's controller, which goes to whichever game the player sets up. */
export function useSetup<
  Action extends { readonly kind: string },
  Scene,
  Event extends Spoken & { readonly request?: OpenRequest },
>(make: () => Controller<Action, Scene, Event>): Controls<Action, Scene> {
  const session = useSession();
  return useController(make, (event) => "request" in event && event.request && session.open(event.request));
}
