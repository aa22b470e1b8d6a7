import type { Answer, CommonEvent, ControllerSnapshot } from "@tinderbox/engine/play";
import { type Coach, type Controller, stopAll } from "@tinderbox/engine/play";
import { useEffectEvent, useLayoutEffect, useState } from "react";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "./announcer.tsx";
import { useWatch } from "./use-watch.ts";

export interface Controls<Action, Scene> extends ControllerSnapshot<Scene> {
  dispatch(action: Action | Answer): void;
}

/** Keeps a controller connected for as long as its screen is up, and reads its events out. */
export function useController<
  Action extends { readonly kind: string },
  Scene,
  Event extends { readonly kind: string; readonly speech: string },
>(
  make: (coach: Coach) => Controller<Action, Scene, Event>,
  hear: (event: Event | CommonEvent) => void,
): Controls<Action, Scene> {
  const { coach, sight } = useSession();
  const announce = useAnnounce();
  const [controller] = useState(() => make(coach));
  const onEvent = useEffectEvent((event: Event | CommonEvent) => {
    if (event.speech !== "" && event.kind !== "progress") announce(event.speech);
    hear(event);
  });
  useLayoutEffect(
    () =>
      stopAll(
        controller.onEvent((event) => onEvent(event)),
        controller.connect(),
        sight.show(controller),
      ),
    [controller, sight],
  );
  return { ...useWatch(controller), dispatch: (action) => controller.dispatch(action) };
}
