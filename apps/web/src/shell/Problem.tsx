import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { siteWords } from "../words/site.ts";
import { NotFetched } from "./late-screen.tsx";

export function Problem({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Page title={title} isNarrow>
      <p role="alert" className="card problem">
        {message}
      </p>
      <div className="buttons">
        {children}
        <a className={children ? "button" : "button primary"} href="#/">
          {siteWords.goHome()}
        </a>
      </div>
    </Page>
  );
}

/** Shows a way back instead of a blank page. Games live outside React, so a crash here loses none. */
export class CrashGuard extends Component<
  { isSaved(): boolean; children: ReactNode },
  { hasCrashed: boolean }
> {
  #isRetrying = false;
  #wasNotFetched = false;
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  /** Some browsers remember a script that failed until the page is reloaded. */
  override componentDidCatch(error: unknown): void {
    this.#wasNotFetched = error instanceof NotFetched;
    if (this.#isRetrying && navigator.onLine && this.props.isSaved()) location.reload();
    this.#isRetrying = false;
  }

  #tryAgain(): void {
    this.#isRetrying = this.#wasNotFetched;
    this.setState({ hasCrashed: false });
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    const kept = this.props.isSaved() ? ` ${siteWords.gameKept()}` : "";
    return (
      <Problem title={siteWords.crashTitle()} message={siteWords.crash() + kept}>
        <Button look="primary" onClick={() => this.#tryAgain()}>
          {siteWords.tryAgain()}
        </Button>
      </Problem>
    );
  }
}
