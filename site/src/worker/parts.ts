/** Holds each binary part from when the page relays it until Python takes it. */

export type Bytes = Uint8Array<ArrayBuffer>;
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

export const receive = (part: string, bytes: Bytes): void => arrival(part).finish(bytes);

export async function take(part: string): Promise<Bytes> {
  const bytes = await arrival(part).whole;
  arrivals.delete(part);
  return bytes;
}
