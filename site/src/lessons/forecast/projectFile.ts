/** The project file. Python states its format and checks it; this only turns bytes into text and back. */
import type { ProjectFile } from "../../generated/labs";
import { python } from "../../python/client";
import { download } from "../../ui/download";
import { currentWork, type Work } from "./workspace";

const PIECE = 0x8000;

function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE) text += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(text);
}

function fromBase64(encoded: string): Uint8Array {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Python hears of it only afterwards, so that work can be saved even when Python has failed. */
export async function saveProject(): Promise<void> {
  const work = currentWork();
  const files = Object.fromEntries([...work.files].map(([key, bytes]) => [key, toBase64(bytes)]));
  const project: ProjectFile = { format: "gatelab-project", version: 1, ...work, files };
  const content = new Blob([JSON.stringify(project)]);
  download("gatelab-project.json", content, "application/json");
  await python.call("forecast.project.admit", { size: content.size });
}

export async function readProject(file: File): Promise<Work> {
  await python.call("forecast.project.admit", { size: file.size });
  const content = new Uint8Array(await file.arrayBuffer());
  const { notes, focus, runs, files } = await python.call("forecast.project.read", { content });
  return { notes, focus, runs, files: new Map(Object.entries(files).map(([key, text]) => [key, fromBase64(text)])) };
}
