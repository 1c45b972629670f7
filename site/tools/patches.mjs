// Our changes to the source of npm packages. One that no longer applies fails the build.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

// iPadOS 18 crashes on Pyodide's two wasm-gc modules (pyodide#5428, #5670), and both have a fallback in JavaScript.
// A worker cannot tell an iPad from a Mac, so every WebKit browser takes the fallback.
const IN_WEBKIT = String.raw`/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)`;

/** By file name: what must occur exactly once, and what takes its place. `$&` alone only checks that it is there. */
const PATCHES = {
  // uPlot throws as it loads if the browser's language is no valid tag, such as WebKit's "C". We format numbers ourselves.
  "uPlot.esm.js": [[/nav\.language/g, '"en"']],
  "pyodide.asm.mjs": [
    [/function getPyEMTrampolinePtr\(\)\{/g, `$&if(${IN_WEBKIT})return 0;`],
    [/wasmMemory\.grow\(/g, "$&"], // limitHeap in src/platform/worker/interpreter.ts
  ],
  "pyodide.mjs": [
    [/try\{let \w+=await WebAssembly\.compile\(/g, `if(${IN_WEBKIT})return;$&`],
    [/await WebAssembly\.instantiateStreaming\(/g, "$&"], // supplyWasm in src/platform/worker/interpreter.ts
    [/globalThis\.importScripts\("data:/g, "$&"], // worker_part in py/bundler/parts.py
  ],
  "zstddec.mjs": [[/fetch\(`data:application\/wasm;base64,/g, "$&"]], // answerFetch in src/platform/worker/interpreter.ts
};

export function patched(name, source) {
  return PATCHES[name].reduce((text, [pattern, replacement]) => {
    if (text.match(pattern)?.length !== 1) throw new Error(`A patch no longer applies to ${name}: ${pattern}`);
    return text.replace(pattern, replacement);
  }, source);
}

/** An esbuild plugin for a bundle that must hold these files. */
export const patches = (...names) => ({
  name: "patches",
  setup(bundler) {
    const unseen = new Set(names);
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = basename(path);
      return unseen.delete(name) ? { contents: patched(name, readFileSync(path, "utf8")) } : undefined;
    });
    bundler.onEnd(({ errors }) => {
      if (errors.length === 0 && unseen.size > 0) throw new Error(`A patch no longer applies: no ${[...unseen]}`);
    });
  },
});
