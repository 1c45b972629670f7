/** A file crosses the bridge once. After that a call names it by a handle, for as long as the worker holds it. */

/** The worker holds the files that were last used, up to this size. An older one is sent again when it is needed. */
const HELD_BYTES = 110_000_000;
const HELD_FILES = 64;

const handles = new WeakMap<Uint8Array, string>();

function handleOf(bytes: Uint8Array): string {
  const handle = handles.get(bytes) ?? Math.random().toString(36).slice(2);
  handles.set(bytes, handle);
  return handle;
}

/** JSON in which every `Uint8Array` stands as `{"$file": handle}`, and those arrays by handle. */
export function withHandles(args: unknown): { json: string; files: Map<string, Uint8Array> } {
  const files = new Map<string, Uint8Array>();
  const json = JSON.stringify(args, (_key, value) => {
    if (!(value instanceof Uint8Array)) return value;
    files.set(handleOf(value), value);
    return { $file: handleOf(value) };
  });
  return { json, files };
}

/** What one worker holds. */
export class HeldFiles {
  /** By handle, from the least recently used. */
  private readonly sizes = new Map<string, number>();

  /** What must travel with a call that needs `files`: those that the worker lacks, and `undefined` for each to drop. */
  attachments(files: Map<string, Uint8Array>): Record<string, Uint8Array | undefined> {
    const changes: Record<string, Uint8Array | undefined> = {};
    for (const [handle, bytes] of files) {
      if (!this.sizes.delete(handle)) changes[handle] = bytes;
      this.sizes.set(handle, bytes.length);
    }
    let total = [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
    for (const [handle, size] of this.sizes) {
      if (files.has(handle) || (total <= HELD_BYTES && this.sizes.size <= HELD_FILES)) break;
      this.sizes.delete(handle);
      changes[handle] = undefined;
      total -= size;
    }
    return changes;
  }
}
