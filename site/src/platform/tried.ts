/** Undefined if it throws, as storage and history do wherever the browser forbids them. */
export function tried<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
