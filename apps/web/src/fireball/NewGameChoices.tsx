import type { SetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { type Controls, useController } from "../ui/use-controller.ts";

type Setup = Controls<
  Parameters<SetupController["dispatch"]>[0],
  ReturnType<SetupController["getSnapshot"]>["scene"]
>;

/** Goes to whichever game the player sets up. */
export function useSetup(make: () => SetupController): Setup {
  const session = useSession();
  return useController(make, (event) => {
    if (event.kind === "chosen") session.open(event.request);
  });
}

export function NewGameChoices({ setup: { scene, dispatch } }: { setup: Setup }): ReactNode {
  return (
    <div className="choices">
      {scene.choices.map((choice) => (
        <button
          key={choice.id}
          type="button"
          className="button choice"
          onClick={() => dispatch({ kind: "choose", choice })}
        >
          {choice.title} <small>{choice.detail}</small>
        </button>
      ))}
    </div>
  );
}
