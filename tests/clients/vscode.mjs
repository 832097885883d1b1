// Types a blocker in code-server, applies a fix and prints what it saw, as JSON.
// Usage: node vscode.mjs URL CHROMIUM SCREENSHOT, with playwright-core on NODE_PATH.
import { createRequire } from "node:module";

const { chromium } = createRequire(import.meta.url)("playwright-core");
const [url, executablePath, screenshot] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
const page = await browser.newPage({ viewport: { width: 1100, height: 680 } });
page.setDefaultTimeout(240_000);
const { keyboard } = page;
const { origin } = new URL(url);
await page.context().route((to) => to.origin !== origin, (route) => route.abort());

const textOf = async (locator) => (await locator.innerText()).replaceAll("\u00a0", " ").trim();
const lineWith = (text) => page.locator(".view-line", { hasText: text });
const errors = (count) =>
  page.locator("#status\\.problems", { hasText: new RegExp(`^\\s*${count}\\s`) }).waitFor();

async function open(name, text) {
  await page.getByRole("treeitem", { name }).first().dblclick();
  await lineWith(text).click();
}

// VS Code drops a request for actions if the diagnostics are renewed before it is answered.
async function chooseAction(start) {
  const action = page.locator(".action-widget .monaco-list-row.focused", { hasText: start });
  for (let tries = 20; ; tries--) {
    await keyboard.press("Control+.");
    try {
      await action.waitFor({ timeout: 10_000 });
      return await keyboard.press("Enter");
    } catch (error) {
      if (!tries) throw error;
      await keyboard.press("Escape");
    }
  }
}

const seen = {};
try {
  await page.goto(url);
  await page.locator("input[name=password]").fill(process.env.PASSWORD);
  await keyboard.press("Enter");

  await open("model.py", "return");
  await keyboard.press("End");
  await keyboard.type(" * torch.lgamma(scores)");
  await errors(1);
  await page.locator(".squiggly-error").waitFor({ state: "attached" });
  await keyboard.press("ArrowLeft");
  await keyboard.press("Control+k");
  await keyboard.press("Control+i");
  const hover = page.locator(".monaco-hover", { hasText: "Not reported" });
  seen.hover = await textOf(hover);
  await page.screenshot({ path: screenshot });
  await keyboard.press("Escape");
  await chooseAction("Ignore");
  await errors(0);
  seen.ignored = await textOf(lineWith("return"));

  await open("export.py", "dynamo_export");
  await keyboard.press("End");
  for (const key of [..."query, key)"].map(() => "Backspace")) await keyboard.press(key);
  await keyboard.type("(query, key))");
  await errors(1);
  await keyboard.press("Escape");
  await chooseAction("Fix");
  await errors(0);
  seen.fixed = await textOf(lineWith("dynamo_export"));
  console.log(JSON.stringify(seen));
} catch (error) {
  await page.screenshot({ path: screenshot });
  throw error;
} finally {
  await browser.close();
}
