import { createHash } from "node:crypto";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Lets the page run its own script and nothing else: no network, and no `eval`. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, { "index.html": page }) {
      const [, script] = page.source.match(/<script type="module"[^>]*>(.*)<\/script>/s);
      const policy = [
        "default-src 'none'",
        `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
        "worker-src blob:",
        "img-src data: blob:",
        "style-src 'unsafe-inline'",
        "base-uri 'none'",
        "form-action 'none'",
      ].join("; ");
      page.source = page.source.replace(
        "<title>",
        `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`,
      );
    },
  },
};

export default defineConfig({
  plugins: [viteSingleFile(), contentSecurityPolicy],
  envPrefix: "OBDD_PUBLIC_",
  // A page opened from file:// may start only a classic worker.
  worker: { format: "iife" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    modulePreload: false,
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
  },
});
