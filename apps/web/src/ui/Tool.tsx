import type { ComponentProps, ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Icon, type IconName } from "./Icon.tsx";

/** One of the row of tools: a picture over its name. */
export function Tool({
  icon,
  children,
  ...rest
}: ComponentProps<typeof Button> & { icon: IconName }): ReactNode {
  return (
    <Button className="tool" {...rest}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}
