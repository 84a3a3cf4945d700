import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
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
