// The steps behind the npm scripts: `node tasks.js STEP... [-- ARGUMENT...]`. See docs/development.md.
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  installChromium,
  installCompiler,
  installFirefox,
  installLinters,
  installNpmPackages,
} from "./install.js";
import { npmProgram, root, run, stop } from "./shell.js";

const words = process.argv.slice(2);
const split = words.includes("--") ? words.indexOf("--") : words.length;
const extra = words.slice(split + 1);

/** @type {(folders: string[], pattern: RegExp) => string[]} */
const filesIn = (folders, pattern) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, `${name}`)),
    )
    .filter((path) => pattern.test(path))
    .sort();

const cppFiles = () => filesIn(["core", "wasm", "tests"], /\.[ch]pp$/);

/** @type {(into: string, setting: string) => void} */
function configure(into, setting) {
  const { folder, include, env } = installCompiler();
  const settings = [`-DOBDD_LIBRARIES=${include}`, setting];
  run(
    join(folder, "bin", "emcmake"),
    ["cmake", "-B", into, "-G", "Ninja", "--log-level=WARNING", ...settings],
    { env },
  );
}

/** @param {string} target */
function compile(target) {
  const { folder, env } = installCompiler();
  if (!existsSync(join(root, "build", "build.ninja"))) {
    console.error("The first build takes a few minutes: it also compiles Emscripten's system libraries.");
  }
  configure("build", `-DOBDD_QUICK_LINK=${process.env.OBDD_QUICK_LINK ?? 0}`);
  run(join(folder, "bin", "ninja"), ["-C", "build", "-j", `${availableParallelism()}`, target], { env });
}

/**
 * @param {number} level of optimisation, which pays for itself only in a long run
 * @returns {string} the fuzzer's path
 */
function compileFuzzer(level) {
  const { folder, include, env } = installCompiler();
  const into = join(root, "build", `fuzzer-O${level}`);
  const settings = [
    `-DCMAKE_CXX_COMPILER=${join(folder, "bin", "clang++")}`,
    `-DCMAKE_CXX_FLAGS=-O${level}`,
    `-DOBDD_LIBRARIES=${include}`,
  ];
  run(
    join(folder, "bin", "cmake"),
    ["-S", "tests/fuzz", "-B", into, "-G", "Ninja", "--log-level=WARNING", ...settings],
    { env },
  );
  run(join(folder, "bin", "ninja"), ["-C", into, "-j", `${availableParallelism()}`], { env });
  return join(into, "readers");
}

/** @type {Record<string, () => void>} */
const steps = {
  core: () => compile("core"),
  library() {
    run(npmProgram("tsc"), ["-p", "wasm"]);
    chmodSync(join(root, "lib", "command", "main.js"), 0o755);
  },
  page: () => run(npmProgram("vite"), ["build", "web", "--logLevel", "warn"]),
  "test-core"() {
    compile("core_tests");
    run(process.execPath, ["build/core_tests.cjs", ...extra], { output: 1 });
  },
  "test-library": () =>
    run(
      process.execPath,
      ["--test", "--test-reporter=spec", ...extra, ...filesIn(["tests/library"], /\.test\.js$/)],
      {
        output: 1,
      },
    ),
  "test-browser": () =>
    run(npmProgram("playwright"), ["test", "-c", "tests/browser", ...extra], {
      env: { CHROMIUM: installChromium() },
      output: 1,
    }),
  "test-firefox": () =>
    run(process.execPath, ["--test", "--test-reporter=spec", ...extra, "tests/firefox/main-job.test.js"], {
      env: { FIREFOX: installFirefox() },
      output: 1,
    }),
  fuzz() {
    const [times = "1", seed = "1"] = extra;
    const fuzzer = compileFuzzer(Number(times) > 1 ? 1 : 0);
    run(process.execPath, ["tests/fuzz/run.js", fuzzer], {
      env: { FUZZ_TIMES: times, FUZZ_SEED: seed },
      output: 1,
    });
  },
  bench() {
    const chosen = filesIn(["tests/bench"], /\.bench\.js$/).filter((path) => path.includes(extra[0] ?? ""));
    for (const path of chosen) run(process.execPath, [path, ...extra.slice(1)], { output: 1 });
  },
  format() {
    run(npmProgram("biome"), ["check", "--write"]);
    run(join(installLinters(), "clang-format"), ["-i", ...cppFiles()]);
  },
  "lint-scripts"() {
    run(npmProgram("biome"), ["ci", "--error-on-warnings"]);
    for (const project of ["web", "wasm/toolchain"]) run(npmProgram("tsc"), ["-p", project]);
  },
  "lint-cpp"() {
    const linters = installLinters();
    run(join(linters, "clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
    // clang-tidy is newer than the compiler and cannot read its precompiled headers.
    configure("build/lint", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON");
    // em++ adds these flags itself, so the compilation database lacks them.
    const { folder, env } = installCompiler();
    const sysroot = join(folder, "lib", "emscripten-4.0.9", "cache", "sysroot");
    const flags = [
      "--target=wasm32-unknown-emscripten",
      `--sysroot=${sysroot}`,
      `-isystem${sysroot}/include/compat`,
    ];
    const tidy = ["-quiet", "-p", "build/lint", "-clang-tidy-binary", join(linters, "clang-tidy")];
    run(
      "python3",
      [join(linters, "run-clang-tidy"), ...tidy, ...flags.map((flag) => `-extra-arg=${flag}`), ...extra],
      { env },
    );
  },
};

/** @type {Record<string, string[]>} */
const groups = {
  build: ["core", "library", "page"],
  test: ["test-core", "test-library", "fuzz", "test-browser", "test-firefox"],
  lint: ["lint-scripts", "lint-cpp"],
};

installNpmPackages();
for (const name of words.slice(0, split).flatMap((word) => groups[word] ?? word)) {
  const step =
    steps[name] ?? stop(`Unknown step "${name}". Steps: ${Object.keys({ ...groups, ...steps }).join(", ")}.`);
  step();
}
