// A thousand different runs in one page, on every screen and some of them refused: what memory do they leave?
// Usage: npm run bench -- leak [RUNS]

import { printRows } from "../support/figures.js";
import { fragmentTo } from "../support/links.js";
import { launch, PAGE } from "./features/page.js";

const RUNS = Number(process.argv[2] ?? 1000);
const LEARNERS = ["dfa", "table", "frugal"];
const STAGES = ["network", "separators", "polynomial", "exact", "staircase", "result", "explain"];
const VIEWS = ["explore", "explain", "reduce", "combine", "order", "compare"];

function changeFor(run) {
  const pick = (choices) => choices[Math.floor(run / 5) % choices.length];
  const spec = { text: `int x[5]; x % ${3 + (run % 7)} == 1 | x == ${run % 31}` };
  const learners = { watch: pick(LEARNERS), teach: "dfa", secret: "dfa" };
  return [
    ["learn", { target: spec, learners, step: 2 ** 31, counterexamples: "random", seed: run }],
    ["diagrams", { f: spec, view: pick(VIEWS) }],
    ["classifiers", { threshold: 0.3 + run / 10_000, stage: pick(STAGES) }],
    ["games", { target: spec, game: pick(["race", "riddle", "box"]), seed: run }],
    ["diagrams", { f: { text: `a${run} & (b |` } }],
  ][run % 5];
}

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.addInitScript(() => {
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        globalThis.wasmBytes = data.value?.bytes ?? globalThis.wasmBytes;
      });
    }
  };
});
await page.goto(PAGE);
await page.waitForFunction(() => history.state);
const first = await page.evaluate(() => history.state.screens);
const devtools = await page.context().newCDPSession(page);

async function run(number) {
  await page.evaluate(
    async (fragment) => {
      location.hash = fragment;
      // Chromium ignores navigations that come too fast.
      await new Promise((resolve) => setTimeout(resolve, 110));
      while (document.querySelector("[aria-busy=true]")) await new Promise(requestAnimationFrame);
    },
    fragmentTo(first, ...changeFor(number)),
  );
}

async function workerHeap() {
  const { targetInfos } = await devtools.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
  const send = (id, method) =>
    new Promise((resolve) => {
      devtools.on("Target.receivedMessageFromTarget", ({ message }) => {
        if (JSON.parse(message).id === id) resolve(JSON.parse(message).result);
      });
      devtools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) });
    });
  await send(1, "HeapProfiler.collectGarbage");
  return (await send(2, "Runtime.getHeapUsage")).usedSize;
}

async function memory() {
  await run(0);
  await page.waitForTimeout(1000);
  for (let round = 0; round < 3; round++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return {
    pageMegabytes: (await devtools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20,
    workerMegabytes: (await workerHeap()) / 2 ** 20,
    wasmMegabytes: (await page.evaluate(() => wasmBytes)) / 2 ** 20,
    nodes,
    listeners: jsEventListeners,
  };
}

const rows = [];
for (let done = 1; done <= RUNS; done++) {
  await run(done);
  if (done % (RUNS / 5) === 0) rows.push({ runs: done, ...(await memory()) });
}
printRows(rows);
await browser.close();
