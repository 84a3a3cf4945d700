// The Diagrams screen in Chromium: the time to lay out and draw 500 nodes, and the longest pause that a
// diagram of a million nodes causes.
import { chromium } from "@playwright/test";
import { loadCore } from "../../lib/library/core.js";
import { installChromium } from "../../wasm/toolchain/install.js";

const FIVE_HUNDRED = [
  "majority(x1..x43)",
  "int x[6], y[6]; (x * y)[5] & x > 2",
  "int x[5]; int y[5]; x * y % 11 == 3",
];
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

async function show(text) {
  const { diagram } = (await loadCore()).understand({ text });
  await page.getByRole("textbox").press("ControlOrMeta+a");
  const size = diagram.nodes.length / 3;
  return { size, ...(await page.evaluate(timeTyping, { text, size })) };
}

for (const text of FIVE_HUNDRED) {
  const runs = [];
  for (let round = 0; round < 5; round++) {
    await show("a");
    runs.push(await show(text));
  }
  const { size, ms } = runs.sort((a, b) => a.ms - b.ms)[2];
  console.log(
    `${text}: ${size} nodes, from the paste to the painted frame in ${Math.round(ms)} ms (median of 5)`,
  );
}
const { size, ms, longestFrame } = await show(A_MILLION);
console.log(`${size} nodes: shown after ${Math.round(ms)} ms, longest frame ${Math.round(longestFrame)} ms`);
await browser.close();
