/** Shapes for whatever is read back from storage or from a file, which may hold anything. */

export type Check = (data: unknown) => boolean;

export const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && Object.getPrototypeOf(data) === Object.prototype;

export const is = {
  text: (data: unknown) => typeof data === "string",
  number: (data: unknown) => Number.isFinite(data),
  flag: (data: unknown) => typeof data === "boolean",
  bytes: (data: unknown) => data instanceof Uint8Array,
  object: isObject as Check,
  orNull: (check: Check) => (data: unknown) => data === null || check(data),
  listOf: (check: Check) => (data: unknown) => Array.isArray(data) && data.every((item) => check(item)),
  recordOf: (check: Check) => (data: unknown) => isObject(data) && Object.values(data).every((item) => check(item)),
  /** Further fields are allowed. */
  shape: (fields: Record<string, Check>) => (data: unknown) =>
    isObject(data) && Object.entries(fields).every(([name, check]) => check(data[name])),
};

/** The example's own shape. A null, an empty list and an empty object say nothing about what they may hold. */
export function like(example: unknown): Check {
  if (example === null) return (data) => data !== undefined;
  if (Array.isArray(example)) return is.listOf(like(example[0] ?? null));
  if (!isObject(example)) return (data) => typeof data === typeof example;
  return is.shape(Object.fromEntries(Object.entries(example).map(([name, value]) => [name, like(value)])));
}
