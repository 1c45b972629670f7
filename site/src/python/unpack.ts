/** Turns a binary part back into bytes. The page does it, so that the worker can be starting meanwhile. */
import { Breakdown, forget, loadPart, manifest, nextTask } from "./parts";

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function gunzip(base64: string): Promise<ArrayBuffer> {
  const { readable, writable } = new DecompressionStream("gzip");
  const packed = decode(base64);
  const writer = writable.getWriter();
  const [bytes] = await Promise.all([new Response(readable).arrayBuffer(), writer.write(packed), writer.close()]);
  return bytes;
}

let queue: Promise<unknown> = Promise.resolve();

/** One piece at a time, each in a task of its own, so that the page stays responsive. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = queue.then(nextTask).then(work);
  queue = turn.catch(() => {});
  return turn;
}

export function unpackPart(name: string): Promise<ArrayBuffer[]> {
  const pieces = loadPart(name).map(async (load, index) => {
    const base64 = String(await load);
    // gzip's checksum finds any damage.
    return inTurn(() => gunzip(base64)).catch(() => {
      const [file] = manifest.parts[name][index];
      forget(file);
      throw new Breakdown("damaged", file);
    });
  });
  return Promise.all(pieces);
}
