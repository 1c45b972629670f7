/** Starts Pyodide from the relayed parts, and adds further parts to it. */
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Bytes, take } from "./parts";

type FileSystem = PyodideAPI["FS"];

const NOWHERE = "https://gatelab.invalid/";
const compiled: Promise<WebAssembly.Module>[] = [];

/** Writes the files of a pack (see py/bundler/parts.py), and returns them by path. */
function writeFiles(FS: FileSystem, pack: Bytes): Map<string, Bytes> {
  let offset = pack.indexOf(0x0a) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
  for (const folder of new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) FS.mkdirTree(folder);
  const files = new Map<string, Bytes>();
  for (const [path, size] of index) {
    const content = pack.subarray(offset, offset + size);
    FS.writeFile(path, content, { canOwn: true });
    files.set(path, content);
    offset += size;
  }
  return files;
}

/** Pyodide's two fetches get an empty answer, as both files come another way. Nothing here can fetch anything else. */
async function answerFetch(resource: RequestInfo | URL): Promise<Response> {
  if (String(resource).startsWith(NOWHERE)) return new Response("");
  throw new TypeError("Gate Lab does not use the network");
}

export function startInterpreter(): Promise<PyodideAPI> {
  self.fetch = answerFetch;
  return Promise.race([supplyWasm(), load()]);
}

/** Hands Pyodide its wasm. Rejects if the browser refuses it, where Pyodide itself would wait for ever. */
function supplyWasm(): Promise<never> {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instance = take("wasm").then((bytes) => WebAssembly.instantiate(bytes, imports));
      instance.catch(reject);
      return instance;
    };
  });
}

/** Python compiles an extension when it imports it, and waits. The engine reuses a compilation begun earlier. */
function compileAhead(files: Map<string, Bytes>): void {
  for (const [path, content] of files) if (path.endsWith(".so")) compiled.push(WebAssembly.compile(content));
}

function load(): Promise<PyodideAPI> {
  return loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/lib/python3.14" },
    fsInit: async (FS) => compileAhead(writeFiles(FS, await take("core"))),
  });
}

export async function install(pyodide: PyodideAPI, part: string): Promise<void> {
  const paths = [...writeFiles(pyodide.FS, await take(part)).keys()];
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
