import { capitalised, describeGrade, GRADE_NAMES } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkTo } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { Dialog } from "../ui/Dialog.tsx";

export default function NewRiddleDialog({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  return (
    <Dialog title="New riddle" onClose={onClose}>
      <div className="choices">
        {GRADE_NAMES.map((grade) => (
          <button
            key={grade}
            type="button"
            className="button choice"
            onClick={() => session.go(linkTo("riddle", { grade }), true)}
          >
            {capitalised(grade)} <small>{describeGrade(grade)}</small>
          </button>
        ))}
      </div>
      <p className="muted small">A riddle that you have begun is kept, under Stats.</p>
    </Dialog>
  );
}
