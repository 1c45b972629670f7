// Bundles the page, the worker and each lazy part (*.lazy.ts) into the folder given as the argument.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { terms } from "./glossary.mjs";
import { patches } from "./patches.mjs";
import { renderPlans } from "./plans.mjs";
import { renderParts, renderProse, renderSentences } from "./prose.mjs";

const site = fileURLToPath(new URL("..", import.meta.url));
const outdir = process.argv[2];
const snippets = JSON.parse(readFileSync(join(site, "src/generated/snippets.json"), "utf8"));

const prose = {
  name: "prose",
  setup(bundler) {
    bundler.onLoad({ filter: /\.plans\.md$/ }, ({ path }) => ({
      contents: JSON.stringify(renderPlans(readFileSync(path, "utf8"))),
      loader: "json",
    }));
    bundler.onLoad({ filter: /glossary\.md$/ }, () => ({ contents: JSON.stringify(terms), loader: "json" }));
    bundler.onLoad({ filter: /\.md$/ }, ({ path }) => ({
      contents: JSON.stringify(
        (path.endsWith(".parts.md") ? renderParts : renderProse)(
          readFileSync(path, "utf8"),
          snippets,
          basename(dirname(path)),
        ),
      ),
      loader: "json",
    }));
    bundler.onLoad({ filter: /generated.sentences\.json$/ }, ({ path }) => ({
      contents: JSON.stringify(renderSentences(JSON.parse(readFileSync(path, "utf8")))),
      loader: "json",
    }));
  },
};

// What src/boot.ts shares is left out of the page's bundle.
const fromBoot = {
  name: "from-boot",
  setup(bundler) {
    const shared = (path) => ({ path, namespace: "boot" });
    bundler.onResolve({ filter: /^(preact|preact\/hooks|@preact\/signals)$/ }, ({ path }) => shared(path));
    bundler.onResolve({ filter: /\/(client|parts)$/ }, ({ path, resolveDir }) =>
      dirname(join(resolveDir, path)) === join(site, "src/platform/python") ? shared(basename(path)) : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "boot" }, ({ path }) => ({
      contents: `module.exports = gatelabShared(${JSON.stringify(path)})`,
    }));
  },
};

const common = {
  absWorkingDir: site,
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  preserveSymlinks: true,
  charset: "utf8",
  format: "iife",
  legalComments: "none",
  logLevel: "warning",
  target: ["chrome112", "firefox125", "safari16.4"],
};
const lazy = readdirSync(join(site, "src"), { recursive: true })
  .filter((path) => /^[^.].*\.lazy\.ts$/.test(basename(path)))
  .map((path) => [basename(path, ".lazy.ts"), join("src", path)]);

const results = await Promise.all([
  build({ ...common, entryPoints: { boot: "src/boot.ts", sw: "src/platform/offline/serviceWorker.ts" } }),
  build({
    ...common,
    entryPoints: { app: "src/main.tsx" },
    plugins: [prose, patches("uPlot.esm.js"), fromBoot],
    loader: { ".woff2": "dataurl" },
  }),
  build({
    ...common,
    entryPoints: { worker: "src/platform/worker/main.ts" },
    plugins: [patches("pyodide.mjs", "pyodide.asm.mjs", "zstddec.mjs")],
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://gatelab.invalid/"' },
    logOverride: { "direct-eval": "silent" },
  }),
  build({ ...common, entryPoints: Object.fromEntries(lazy), globalName: "exported" }),
]).catch(() => process.exit(1));

const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
const packages = inputs.flatMap((path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
writeFileSync(join(outdir, "packages.json"), JSON.stringify([...new Set(packages)].sort()));
