/** The number after the highest in use, from 1. */
export const nextNumber = (others: Iterable<{ number: number }>): number =>
  Math.max(0, ...[...others].map((other) => other.number)) + 1;
