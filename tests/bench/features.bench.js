// Every feature at its usual and at a large size, through the library, the command and the page.
// Usage: npm run bench -- features [PATTERN] [--seed N] [--only library|command|page]
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as library from "obdd-playground";
import { commandPath, scratch } from "../support/command.js";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, only: { type: "string" }, call: { type: "string" } },
  allowPositionals: true,
});

function node(...args) {
  const options = { encoding: "utf8", maxBuffer: 2 ** 30, timeout: 90_000, killSignal: "SIGKILL" };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { ms: performance.now() - start, stdout, problem: status === 0 ? undefined : stderr || "timed out" };
}

/** A first call in a fresh process that has loaded the module. */
async function callHere([name, ...args]) {
  await library.build({ formula: "a" });
  const start = performance.now();
  const problem = await { ...library }[name](...args).then(() => undefined, String);
  return { problem, ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1024 };
}

function inLibrary(call) {
  const file = scratch("call.json", JSON.stringify(call));
  const { stdout, problem } = node(fileURLToPath(import.meta.url), "--call", file);
  return problem ? { problem: problem.match(/^\w*Error.*/m)?.[0] ?? problem } : JSON.parse(stdout);
}

/** The whole process. Each option of the library is the command's option of the same name. */
function byCommand([name, { text, classify, instance, ...options }, format]) {
  if (name === "compare") return undefined;
  if (name === "exportDiagram") {
    const file = scratch("diagram.json", JSON.stringify(options));
    return node(commandPath, "build", file, "--export", scratch(`out.${format}`));
  }
  if (classify) options.classify = scratch("rows.csv", classify);
  if (instance) options.instance = Object.entries(instance).map((pair) => pair.join("="));
  const flags = Object.entries(options).flatMap(([option, value]) => [`--${option}`, `${value}`]);
  return node(commandPath, name, scratch("input", text), ...flags, ...(name === "train" ? [] : ["--json"]));
}

async function measureAll() {
  const { JOBS } = await import("./features/jobs.js");
  const { launch, onPage } = await import("./features/page.js");
  const browser = await launch();
  const wanted = (way) => (values.only ?? way) === way;
  const spell = (number) => (number === undefined ? "" : Math.round(number).toLocaleString("en"));
  const openings = [];
  console.log("| Job | Size | Library, ms | MB | Command, ms | Page, ms | Longest task, ms |");
  for (const [name, [[unit, ...sizes], jobOf]] of Object.entries(JOBS)) {
    if (!new RegExp(positionals[0] ?? "", "i").test(name)) continue;
    const runs = [];
    for (const size of sizes) {
      const job = await jobOf(size, Number(values.seed));
      const run = {
        library: job.call && wanted("library") && inLibrary(job.call),
        command: job.call && wanted("command") && byCommand(job.call),
        page: job.screen && wanted("page") && (await onPage(browser, job).catch((problem) => ({ problem }))),
      };
      for (const [way, outcome] of Object.entries(run))
        if (outcome && Boolean(outcome.problem) !== Boolean(job.refused))
          console.error(`  ${name}, ${size} ${unit}, ${way}: ${outcome.problem ?? "not refused"}`);
      if (run.page?.opening) openings.push(run.page.opening);
      runs.push(run);
    }
    const both = (way, figure) =>
      runs
        .map((run) => spell(run[way]?.[figure]))
        .filter(Boolean)
        .join(" / ");
    const times = [both("library", "ms"), both("library", "megabytes"), both("command", "ms")];
    const cells = [name, `${sizes.map(spell).join(" / ")} ${unit}`, ...times, both("page", "ms")];
    console.log(`| ${cells.join(" | ")} | ${both("page", "longest")} |`);
  }
  openings.sort((a, b) => a - b);
  console.log(
    `The page opened in ${spell(openings[openings.length >> 1])} ms (median of ${openings.length}).`,
  );
  await browser.close();
}

if (values.call) console.log(JSON.stringify(await callHere(JSON.parse(readFileSync(values.call, "utf8")))));
else await measureAll();
