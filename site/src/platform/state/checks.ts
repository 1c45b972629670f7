/** Shapes for whatever is read back from storage or from a file, which may hold anything. */
import * as v from "valibot";

export const isFinding = v.object({ code: v.string(), values: v.object({}) });

export const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && Object.getPrototypeOf(data) === Object.prototype;

/** The example's own shape. A null, an empty list and an empty object say nothing about what they may hold. */
export function like(example: unknown): v.GenericSchema {
  if (example === null) return v.unknown();
  if (Array.isArray(example)) return v.array(like(example[0] ?? null));
  if (!isObject(example)) return v.custom((data) => typeof data === typeof example);
  return v.object(Object.fromEntries(Object.entries(example).map(([name, value]) => [name, like(value)])));
}
