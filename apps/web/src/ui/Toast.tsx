import type { ReactNode } from "react";

/** News that lies over the foot of the page, so that its coming moves nothing. */
export function Toast({
  role,
  text,
  children,
}: {
  role: "alert" | "status";
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`card toast ${role}`}>
      <p role={role} className="small">
        {text}
      </p>
      {children}
    </div>
  );
}
