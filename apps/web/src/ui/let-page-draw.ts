/** A pause in long work. A timer would crawl while the tab is out of sight. */
export function letPageDraw(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
