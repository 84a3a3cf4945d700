// The Diagrams screen in Chromium: the time to lay out and draw 500 nodes, and the longest pause that a
// diagram of a million nodes causes.
import { chromium } from "@playwright/test";
import { loadCore } from "../../lib/library/core.js";
import { installChromium } from "../../wasm/toolchain/install.js";

const FIVE_HUNDRED = ["majority(x1..x43)", "int x[6], y[6]; (x * y)[5] & x > 2"];
const A_MILLION = "int x[18]; int y[18]; (x + y)[18] | x == y - 5";

const browser = await chromium.launch({ executablePath: installChromium() || undefined });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(new URL("../../dist/index.html", import.meta.url).href);
await page.getByRole("button", { name: "Diagrams" }).click();
await page.getByRole("button", { name: "Order", exact: true }).click();

/** Runs in the page: types `text`, and waits for the first frame that shows `size` nodes. */
async function timeTyping({ text, size }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  let longestFrame = 0;
  for (let shown = false; !shown; ) {
    shown = document
      .querySelector("figcaption .grow")
      .textContent.startsWith(`${size.toLocaleString("en")} node`);
    const before = performance.now();
    await frame();
    longestFrame = Math.max(longestFrame, performance.now() - before);
  }
  return { ms: performance.now() - start, longestFrame };
}

// Processor time says more than the clock on a busy machine.
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
const mainThreadMs = async () =>
  1000 *
  (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

async function show(text) {
  const core = await loadCore();
  const { diagram } = core.understand({ text });
  const start = process.cpuUsage();
  core.pictureOf(diagram, { form: "reduced" });
  const { user, system } = process.cpuUsage(start);
  await page.getByRole("textbox").press("ControlOrMeta+a");
  const size = diagram.nodes.length / 3;
  const before = await mainThreadMs();
  const times = await page.evaluate(timeTyping, { text, size });
  return { size, ...times, layoutMs: (user + system) / 1000, drawMs: (await mainThreadMs()) - before };
}

for (const text of FIVE_HUNDRED) {
  const runs = [];
  for (let round = 0; round < 5; round++) {
    await show("a");
    runs.push(await show(text));
  }
  const median = (key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[2]);
  console.log(
    `${text}: ${median("size")} nodes, painted ${median("ms")} ms after the paste; ` +
      `processor time ${median("layoutMs")} ms to lay out and ${median("drawMs")} ms to draw (medians of 5)`,
  );
}
const { size, ms, longestFrame } = await show(A_MILLION);
console.log(`${size} nodes: shown after ${Math.round(ms)} ms, longest frame ${Math.round(longestFrame)} ms`);
await browser.close();
