/** Holds each binary part from when the page relays it until Python takes it. */

type Bytes = Uint8Array<ArrayBuffer>;
type Arrival = { whole: Promise<Bytes>; finish(bytes: Bytes): void };

const arrivals = new Map<string, Arrival>();

function arrival(part: string): Arrival {
  let finish: Arrival["finish"] = () => {};
  const whole = new Promise<Bytes>((resolve) => {
    finish = resolve;
  });
  const entry = arrivals.get(part) ?? { whole, finish };
  arrivals.set(part, entry);
  return entry;
}

export function receive(part: string, pieces: ArrayBuffer[]): void {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.byteLength, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(new Uint8Array(piece), offset);
    offset += piece.byteLength;
  }
  arrival(part).finish(whole);
}

export async function take(part: string): Promise<Bytes> {
  const bytes = await arrival(part).whole;
  arrivals.delete(part);
  return bytes;
}
