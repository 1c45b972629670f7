/** Turns a binary part back into bytes. The page does it, so that the worker can be starting meanwhile. */
import { Breakdown, forget, loadPart, manifest, nextTask } from "./parts";

type Piece = { gzip: string; offset: number; total: number };

function decode(base64: string): Uint8Array<ArrayBuffer> {
  // Much faster, but newer than many school browsers.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Straight into place, as copying megabytes again would be felt at start-up. */
async function gunzipInto(whole: Uint8Array, { gzip, offset }: Piece): Promise<void> {
  const packed = decode(gzip);
  const { readable, writable } = new DecompressionStream("gzip");
  const write = (chunk: Uint8Array) => {
    whole.set(chunk, offset);
    offset += chunk.length;
  };
  const writer = writable.getWriter();
  await Promise.all([readable.pipeTo(new WritableStream({ write })), writer.write(packed), writer.close()]);
}

let queue: Promise<unknown> = Promise.resolve();

/** One piece at a time, each in a task of its own, so that the page stays responsive. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = queue.then(nextTask).then(work);
  queue = turn.catch(() => {});
  return turn;
}

export async function unpackPart(name: string): Promise<Uint8Array<ArrayBuffer>> {
  let whole = new Uint8Array();
  const pieces = loadPart(name).map(async (load, index) => {
    const piece = (await load) as Piece;
    if (whole.length === 0) whole = new Uint8Array(piece.total);
    // gzip's checksum finds any damage.
    await inTurn(() => gunzipInto(whole, piece)).catch(() => {
      const [file] = manifest.parts[name][index];
      forget(file);
      throw new Breakdown("damaged", file);
    });
  });
  await Promise.all(pieces);
  return whole;
}
