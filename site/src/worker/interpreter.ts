/** Starts Pyodide from the relayed parts, and adds further parts to it. */
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { take } from "./parts";

type FileSystem = PyodideAPI["FS"];

/** Writes the files of a pack (see py/bundler/parts.py) and returns their paths. */
function writeFiles(FS: FileSystem, pack: Uint8Array): string[] {
  let offset = pack.indexOf(0x0a) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
  for (const folder of new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) FS.mkdirTree(folder);
  return index.map(([path, size]) => {
    FS.writeFile(path, pack.subarray(offset, offset + size), { canOwn: true });
    offset += size;
    return path;
  });
}

/** Pyodide fetches two files. Both are answered here, and nothing that runs in this worker can fetch another. */
async function answerFetch(resource: RequestInfo | URL): Promise<Response> {
  const url = String(resource);
  if (url.endsWith(".wasm"))
    return new Response(await take("wasm"), { headers: { "Content-Type": "application/wasm" } });
  // The standard library comes unpacked in the core part, which is faster to import from than a zip.
  if (url.endsWith("python_stdlib.zip")) return new Response("");
  throw new TypeError("Gate Lab does not use the network");
}

export function startInterpreter(): Promise<PyodideAPI> {
  self.fetch = answerFetch;
  return Promise.race([instantiationFailure(), load()]);
}

/** When the browser rejects the wasm, Pyodide logs it and waits for ever. */
function instantiationFailure(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

function load(): Promise<PyodideAPI> {
  return loadPyodide({
    indexURL: "https://gatelab.invalid/",
    packageBaseUrl: "https://gatelab.invalid/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/lib/python3.14" },
    fsInit: async (FS) => void writeFiles(FS, await take("core")),
  });
}

export async function install(pyodide: PyodideAPI, part: string): Promise<void> {
  const paths = writeFiles(pyodide.FS, await take(part));
  pyodide.pyimport("importlib").invalidate_caches();
  for (const wheel of paths.filter((path) => path.startsWith("/wheels/"))) {
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  }
}

const PAGE_BYTES = 65_536;

/** Left alone, the heap grows to 4 GB, and a small laptop kills the whole tab first. */
export function limitHeap(bytes: number): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("The heap is at its limit");
    return grow.call(this, pages);
  };
}
