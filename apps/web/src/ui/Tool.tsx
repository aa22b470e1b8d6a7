import type { ComponentProps, ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Icon, type IconName } from "./Icon.tsx";

interface Props extends Omit<ComponentProps<typeof Button>, "children"> {
  readonly icon: IconName;
  readonly label: string;
}

/** One of the row of tools: a picture over its name. */
export function Tool({ icon, label, ...rest }: Props): ReactNode {
  return (
    <Button className="tool" {...rest}>
      <Icon name={icon} />
      {label}
    </Button>
  );
}
