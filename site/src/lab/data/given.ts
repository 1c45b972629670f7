import { signal } from "@preact/signals";

/** The data file that came with the teacher's assignment. It heads the list in both labs. */
export const givenFile = signal<{ name: string; data: Uint8Array } | null>(null);
