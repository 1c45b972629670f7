/** The messages between the page and the worker. */
import type { Finding } from "../../generated/labs";

export type ToWorker =
  | { type: "part"; id: number; part: string; pieces: string[] }
  | { type: "limit"; bytes: number; forStudent: boolean }
  | { type: "install"; id: number; part: string }
  | {
      type: "call";
      id: number;
      name: string;
      args: string;
      attachments: Record<string, Uint8Array | undefined>;
      helps?: boolean;
    }
  | { type: "tell"; id: number; json: string }
  | { type: "pause" | "resume" | "stop"; id: number };

export type FromWorker =
  { type: "alive" | "up" } | { type: "reply"; id: number; json: string } | { type: "crashed"; detail: string };

/** Between a job and its helpers. The page reads only these fields, and relays the rest. */
export type Sharing = { wanted?: number; helper?: number; over?: boolean; gone?: boolean };

/** What Python's dispatcher says of a call: any number of `progress`, then one of the others. `missing` is the part that holds `name`. */
export type Reply =
  | { progress: unknown[] }
  | { sharing: Sharing }
  | { result: unknown }
  | { refusal: Finding }
  | { missing: string; name: string }
  | { crash: string };
