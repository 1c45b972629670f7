// Runs a Python script in Pyodide. Arguments: checkout, cache, compiled runtime or "", script, the script's arguments.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { loadPyodide } from "pyodide";

const [checkout, cache, runtime, script, ...args] = process.argv.slice(2);

function copyInto(FS, from, to) {
  FS.mkdirTree(to);
  for (const name of readdirSync(from)) {
    const [source, target] = [join(from, name), posix.join(to, name)];
    if (statSync(source).isDirectory()) copyInto(FS, source, target);
    else FS.writeFile(target, readFileSync(source));
  }
}

const compiled = {
  // The library lies unpacked, as in the browser, so the usual zip has to be one that holds nothing.
  stdLibURL: join(checkout, "site/tools/empty.txt"),
  fsInit: async (FS) => copyInto(FS, runtime, "/"),
};
const pyodide = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONPATH: "/lib/python3.14:/repo/py",
    PYTHONNODEBUGRANGES: process.env.PYTHONNODEBUGRANGES ?? "",
  },
  ...(runtime ? compiled : {}),
});
pyodide.mountNodeFS("/repo", realpathSync(checkout));
pyodide.mountNodeFS("/cache", realpathSync(cache));
const sys = pyodide.pyimport("sys");
sys.argv = pyodide.toPy([script, ...args]);
sys.path_importer_cache.clear();
try {
  await pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  const status = error.type === "SystemExit" ? sys.last_exc.code : error.message;
  if (typeof status === "string") console.error(status);
  process.exitCode = typeof status === "string" ? 1 : status;
}
