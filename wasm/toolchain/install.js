// Installs what a fresh machine lacks: npm packages, the C++ toolchain, the C++ linters, a browser.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, npmProgram, root, run, stop } from "./shell.js";

const COMPILER = [
  "emscripten=4.0.9",
  "cmake=4.4",
  "ninja=1.13",
  "doctest=2.5.2",
  "libboost-headers=1.91",
  "magic_enum=0.9.8",
  "nlohmann_json=3.12.0",
  "unordered_dense=4.8.1",
];
const LIBRARY_FOLDERS = ["ankerl", "boost", "doctest", "magic_enum", "nlohmann"];
const LINTERS = ["clang-tools=22.1.0", "clang-format=22.1.0"];

/** @type {(text: string | Buffer) => string} */
const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);

export function installNpmPackages() {
  const stamp = join(root, "node_modules", `.lock-${digest(readFileSync(join(root, "package-lock.json")))}`);
  if (existsSync(stamp)) return;
  console.error("Installing npm packages…");
  // The flags undo settings that an outer `npm install --global` or `npm pack --dry-run` passes down.
  run("npm", [
    "install",
    "--no-save",
    "--ignore-scripts",
    "--include=dev",
    "--global=false",
    "--dry-run=false",
  ]);
  writeFileSync(stamp, "");
}

/**
 * A conda-forge environment in the user's cache, named after its packages so that checkouts share it.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string} its folder
 */
function environment(name, packages) {
  const cache =
    process.env.OBDD_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "obdd-playground");
  const folder = join(cache, `${name}-${digest(packages.join())}`);
  const stamp = join(folder, ".complete");
  if (existsSync(stamp)) return folder;

  const conda =
    findProgram(["micromamba", "mamba", "conda"]) ??
    stop(
      "Building needs micromamba, mamba or conda on PATH. Install micromamba: https://mamba.readthedocs.io",
    );
  console.error(`Installing the ${name} into ${folder}. This happens once.`);
  rmSync(folder, { recursive: true, force: true });
  run(conda, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(stamp, "");
  return folder;
}

/** @returns {{ folder: string, include: string, env: Record<string, string> }} */
export function installCompiler() {
  const folder = environment("compiler", COMPILER);
  // The environment's own include folder also holds native headers, which would shadow Emscripten's.
  const include = join(folder, "libraries");
  mkdirSync(include, { recursive: true });
  for (const name of LIBRARY_FOLDERS) {
    if (!existsSync(join(include, name))) symlinkSync(join(folder, "include", name), join(include, name));
  }
  const env = {
    PATH: [join(folder, "bin"), process.env.PATH].join(delimiter),
    // conda-forge pairs this Emscripten with a Binaryen that is too old for it.
    EM_BINARYEN_ROOT: join(root, "node_modules", "binaryen"),
  };
  return { folder, include, env };
}

/** @returns {string} the folder of clang-format and clang-tidy */
export function installLinters() {
  return join(environment("linters", LINTERS), "bin");
}

/**
 * @param {string[]} packages
 * @returns {boolean} false where we may not, or cannot, install system packages
 */
export function installDebianPackages(packages) {
  if (process.getuid?.() !== 0 || !findProgram(["apt-get"])) return false;
  console.error(`Installing ${packages.join(", ")}…`);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    env: { DEBIAN_FRONTEND: "noninteractive" },
  });
  return true;
}

/** @returns {string} Chromium's path, or "" for the copy that Playwright keeps */
export function installChromium() {
  const find = () => process.env.CHROMIUM || findProgram(["chromium", "chromium-browser", "google-chrome"]);
  if (!find() && !installDebianPackages(["chromium", "fonts-dejavu-core", "fonts-liberation"])) {
    run(npmProgram("playwright"), ["install", "chromium"]);
  }
  return find() ?? "";
}

/** @returns {string} Firefox's path, or "" where there is none and we cannot install one */
export function installFirefox() {
  const find = () => process.env.FIREFOX || findProgram(["firefox-esr", "firefox"]);
  if (!find()) installDebianPackages(["firefox-esr"]);
  return find() ?? "";
}
