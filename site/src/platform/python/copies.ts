/** The site copies itself, with changes to its manifest: as one file, or as the files of a package. */
import { DownloadFailed, isSingleFile, loadPart, type Manifest, manifest, urlOf } from "./parts";

/** A folder opened from `file://` can run its scripts, but not read them. */
export const canCopy = isSingleFile || location.protocol !== "file:";

type Piece = [file: string, bytes?: number];
const pieces: Piece[] = Object.values(manifest.parts).flat();

async function read([file, bytes]: Piece): Promise<[string, string]> {
  const fetched = async () => {
    const response = await fetch(urlOf(file));
    return response.ok && !response.headers.get("Content-Type")?.includes("html") ? response.text() : undefined;
  };
  const text = isSingleFile ? document.getElementById(file)?.textContent : await fetched().catch(() => undefined);
  if (!text) throw new DownloadFailed("missing", file);
  // A login page or half a file would go unnoticed until the class opens the copy.
  if (bytes && new Blob([text]).size !== bytes) throw new DownloadFailed("damaged", file);
  return [file, text];
}

const readAll = (files: Piece[]) => Promise.all(files.map(read));
const pageFiles = () => readAll(manifest.page.map((file) => [file]));

/** Fills the slots of one of the shells that py/bundler/page.py writes. */
async function html(shell: "site" | "single", extra: Partial<Manifest>, slots: Record<string, string> = {}) {
  const shells = (await loadPart("shells")[0]) as Record<string, string>;
  const copied = {
    ...manifest,
    scorm: undefined,
    downloads: undefined,
    lessons: undefined,
    assignment: undefined,
    ...extra,
  };
  const filled: typeof slots = { ...slots, manifest: JSON.stringify(copied).replaceAll("<", "\\u003c") };
  return shells[shell].replace(/\{\{([\w.]+)\}\}/g, (_, name) => filled[name]);
}

/** The text of gatelab.html. */
export async function singleFile(extra: Partial<Manifest>): Promise<string> {
  const inert = (await readAll(pieces)).map(
    ([file, text]) => `\n<script type="text/plain" id="${file}">${text}</script>`,
  );
  return html("single", extra, { ...Object.fromEntries(await pageFiles()), pieces: inert.join("") });
}

/** The site's files by path, as the SCORM package holds them. */
export async function siteFiles(extra: Partial<Manifest>): Promise<Record<string, string>> {
  const assets = [...(await pageFiles()), ...(await readAll(pieces))];
  return {
    "index.html": await html("site", extra),
    "NOTICES.txt": (await loadPart("notices")[0]) as string,
    ...Object.fromEntries(assets.map(([file, text]) => [`assets/${file}`, text])),
  };
}
