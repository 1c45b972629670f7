/** Unpacks each binary part that the page relays, and holds it until Python takes it. */
import { ZSTDDecoder } from "zstddec";
import { fromBase64 } from "../base64";

export type Bytes = Uint8Array<ArrayBuffer>;
type Arrival = { whole: Promise<Bytes>; finish(bytes: Bytes): void };

const arrivals = new Map<string, Arrival>();
const zstd = new ZSTDDecoder();

function arrival(part: string): Arrival {
  let finish: Arrival["finish"] = () => {};
  const whole = new Promise<Bytes>((resolve) => {
    finish = resolve;
  });
  const entry = arrivals.get(part) ?? { whole, finish };
  arrivals.set(part, entry);
  return entry;
}

/** The decoder tells of damage, which the frame's checksum finds, by giving no bytes. */
function unpack(pieces: string[]): Bytes | undefined {
  try {
    const bytes = zstd.decode(fromBase64(pieces.join(""))) as Bytes;
    return bytes.length > 0 ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** False if the part is damaged. */
export async function receive(part: string, pieces: string[]): Promise<boolean> {
  await zstd.init();
  const bytes = unpack(pieces);
  if (bytes) arrival(part).finish(bytes);
  return bytes !== undefined;
}

export async function take(part: string): Promise<Bytes> {
  const bytes = await arrival(part).whole;
  arrivals.delete(part);
  return bytes;
}
