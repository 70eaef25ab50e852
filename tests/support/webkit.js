// As much of a WebDriver client as the tests need.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WEBKIT_DRIVER } from "./browsers.js";

const KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  // Its own process group, so that the X server and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", WEBKIT_DRIVER, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  let session;
  for (let tries = 0; !session; tries++) {
    await sleep(200);
    session = await call("POST", "/session", { capabilities: {} }).catch((error) => {
      if (tries < 100) return;
      process.kill(-driver.pid);
      throw error;
    });
  }
  const command = (name, body = {}) => call("POST", `/session/${session.sessionId}/${name}`, body);
  function press(key) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
    return command("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }
  return {
    keyboard: { press },
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (script, ...args) =>
      command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    close: () =>
      call("DELETE", `/session/${session.sessionId}`).finally(() => process.kill(-driver.pid)),
  };
}
