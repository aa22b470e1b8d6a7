import type { ComponentProps, ReactNode } from "react";

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  readonly look?: "primary" | "quiet";
  readonly onClick: () => void;
}

/** A disabled one keeps its place in the tab order, so focus is not lost when it turns off. */
export function Button({ look, disabled, onClick, className = "", ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look ?? ""} ${className}`}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
      {...rest}
    />
  );
}
