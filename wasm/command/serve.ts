import type { Command } from "commander";
import { serve } from "../library/serve.js";
import { wholeNumberUpTo } from "./arguments.js";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the page on this computer (the default command)")
    .option("--port <n>", "default: 8000, or a free one if that is taken", wholeNumberUpTo(65535))
    .action(async (options: { port?: number }) => {
      const { url } = await serve(options);
      console.log(`OBDD Playground is at ${url}`);
    });
}
