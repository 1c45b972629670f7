/** Collects the pieces of each binary part as the page relays them, and unpacks them. */

type Bytes = Uint8Array<ArrayBuffer>;
type Arrival = { pieces: Bytes[]; received: number; whole: Promise<Bytes>; finish: (bytes: Bytes) => void };

const arrivals = new Map<string, Arrival>();

function arrival(part: string): Arrival {
  let entry = arrivals.get(part);
  if (!entry) {
    let finish: Arrival["finish"] = () => {};
    const whole = new Promise<Bytes>((resolve) => {
      finish = resolve;
    });
    entry = { pieces: [], received: 0, whole, finish };
    arrivals.set(part, entry);
  }
  return entry;
}

function decode(base64: string): Bytes {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function join(pieces: Bytes[]): Bytes {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** Rejects if the piece is damaged: gzip carries a checksum. */
export async function receive(part: string, index: number, count: number, base64: string): Promise<void> {
  const unzip = new DecompressionStream("gzip");
  const writer = unzip.writable.getWriter();
  const [unpacked] = await Promise.all([
    new Response(unzip.readable).arrayBuffer(),
    writer.write(decode(base64)),
    writer.close(),
  ]);
  const entry = arrival(part);
  entry.pieces[index] = new Uint8Array(unpacked);
  if (++entry.received === count) entry.finish(join(entry.pieces));
}

/** A part's bytes, once they are all here. */
export async function take(part: string): Promise<Bytes> {
  const bytes = await arrival(part).whole;
  arrivals.delete(part);
  return bytes;
}
