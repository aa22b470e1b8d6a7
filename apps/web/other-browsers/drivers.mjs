// Firefox and WebKit behind the same five calls: go, evaluate, click, drag and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import which from "which";

/** Firefox would otherwise call home as it starts. */
const OFFLINE_PREFERENCES = {
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,",
};

export async function firefox() {
  const executablePath =
    process.env.FIREFOX_PATH ?? which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox");
  // Outside test builds Firefox obeys the preference for its settings server only with this set.
  const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env,
    extraPrefsFirefox: OFFLINE_PREFERENCES,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  return {
    go: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    async drag([start, ...rest]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The value once `attempt` gives one, or its last error. */
export async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300) throw error;
      await setTimeout(100);
    }
  }
}

export async function webkit() {
  const port = await freePort();
  const command = ["-a", "dbus-run-session", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", command, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" },
  });
  const stopDriver = () => process.kill(-driver.pid);

  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await eventually(() => send("/status", undefined, "GET"))
    .then(() => send("/session", { capabilities: {} }))
    .catch((error) => {
      stopDriver();
      throw error;
    });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 1200, height: 900 });
  return {
    go: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(xpath) {
      const [element] = Object.values(await send(`${session}/element`, { using: "xpath", value: xpath }));
      await send(`${session}/element/${element}/click`, {});
    },
    drag(points) {
      const [start, ...rest] = points.map((point) => ({ type: "pointerMove", ...point }));
      const actions = [start, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send(session, undefined, "DELETE").finally(stopDriver),
  };
}
