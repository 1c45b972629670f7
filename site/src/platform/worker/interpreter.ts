/** Starts Pyodide from the relayed parts, and adds further parts to it. */
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { fromBase64 } from "../base64";
import { type Bytes, take } from "./parts";

type FileSystem = PyodideAPI["FS"];
type Files = Map<string, Bytes>;

const NOWHERE = "https://gatelab.invalid/";
const INLINE_WASM = "data:application/wasm;base64,";
const compiled: Promise<WebAssembly.Module>[] = [];

/** The files of a pack (see py/bundler/parts.py), by path. */
async function takeFiles(part: string): Promise<Files> {
  const pack = await take(part);
  let offset = pack.indexOf(0x0a) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
  const files: Files = new Map();
  for (const [path, size] of index) {
    files.set(path, pack.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

function writeFiles(FS: FileSystem, files: Files): void {
  const folders = [...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/")));
  for (const folder of new Set(folders)) FS.mkdirTree(folder);
  for (const [path, content] of files) FS.writeFile(path, content, { canOwn: true });
}

/** Nothing here can reach the network. Pyodide's two files come another way, and a policy may forbid fetching `data:`. */
async function answerFetch(resource: RequestInfo | URL): Promise<Response> {
  const url = String(resource);
  if (url.startsWith(NOWHERE)) return new Response("");
  if (url.startsWith(INLINE_WASM)) return new Response(fromBase64(url.slice(INLINE_WASM.length)));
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
function compileAhead(files: Files): Files {
  for (const [path, content] of files) if (path.endsWith(".so")) compiled.push(WebAssembly.compile(content));
  return files;
}

/** Python starts while NumPy is still on its way. */
async function load(): Promise<PyodideAPI> {
  const packages = ["numpy", "gatelab"].map((part) => takeFiles(part).then(compileAhead));
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/lib/python3.14" },
    fsInit: async (FS) => writeFiles(FS, await takeFiles("python")),
  });
  for (const files of packages) await add(pyodide, await files);
  return pyodide;
}

async function add(pyodide: PyodideAPI, files: Files): Promise<void> {
  writeFiles(pyodide.FS, files);
  // importlib.invalidate_caches() would import importlib.metadata, which may not be here yet.
  pyodide.pyimport("sys").path_importer_cache.clear();
  for (const wheel of [...files.keys()].filter((path) => path.startsWith("/wheels/"))) {
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  }
}

export const install = async (pyodide: PyodideAPI, part: string): Promise<void> => add(pyodide, await takeFiles(part));

const PAGE_BYTES = 65_536;

/** Left alone, the heap grows to 4 GB, and a small laptop kills the whole tab first. */
export function limitHeap(bytes: number): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("The heap is at its limit");
    return grow.call(this, pages);
  };
}
