// The 24 benchmark functions in tests/targets.
import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../targets/", import.meta.url);

export const targets = readdirSync(folder)
  .filter((file) => file.endsWith(".json"))
  .map((file) => ({
    name: file.replace(".json", ""),
    diagram: JSON.parse(readFileSync(new URL(file, folder), "utf8")),
  }));
