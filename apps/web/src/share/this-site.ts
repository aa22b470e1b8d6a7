/** The address that links start with. */
export function thisSite(): string {
  return location.origin + location.pathname;
}
