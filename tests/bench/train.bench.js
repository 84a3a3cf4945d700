// Training on 100,000 rows of 50 columns, from the text of a CSV file to BIF, each in a fresh process.
// Usage: npm run bench -- train
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { train } from "obdd-playground";
import { scratch } from "../support/command.js";
import { generatedTable } from "../support/tables.js";

const CELLS = {
  "two values": (number) => (number < 0.5 ? "no" : "yes"),
  "eight values": (number) => `level${Math.floor(8 * number)}`,
  "quoted, as R writes": (number) => `"${"abcd"[Math.floor(4 * number)]}"`,
  decimals: (number) => (1000 * number).toFixed(3),
};

async function measureHere(path, structure) {
  const text = readFileSync(path, "utf8");
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await train({ text, class: "class", structure });
  const { user, system } = process.cpuUsage(cpu);
  return {
    ms: Math.round(performance.now() - start),
    cpuMs: Math.round((user + system) / 1000),
    megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

const args = process.argv.slice(2);
if (args[0] === "--one") {
  console.log(JSON.stringify(await measureHere(args[1], args[2])));
} else {
  console.table(
    Object.entries(CELLS).flatMap(([cells, spell]) => {
      const path = scratch("table.csv", generatedTable(100_000, 50, spell));
      return (args.length > 0 ? args : ["tan"]).map((structure) => {
        const figures = execFileSync(process.execPath, [
          fileURLToPath(import.meta.url),
          "--one",
          path,
          structure,
        ]);
        return { cells, structure, ...JSON.parse(figures) };
      });
    }),
  );
}
