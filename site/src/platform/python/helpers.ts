/** Further workers on the spare cores, for a long job's independent runs. py/gatelab/course/sharing.py directs them. */
import type { Job } from "./client";
import type { Sharing } from "./protocol";

export const HELPER_HEAP_BYTES = 256 * 2 ** 20;
/** A helper's heap at its limit, and its runtime. */
const HELPER_MEGABYTES = 340;
const MOST_HELPERS = 3;
const IDLE_MS = 60_000;

/** Helpers together may take an eighth of the memory. A browser that does not tell is taken to have 4 GB. */
function mostHelpers(): number {
  const { deviceMemory = 4, hardwareConcurrency = 1 } = navigator as Navigator & { deviceMemory?: number };
  return Math.min(hardwareConcurrency - 1, Math.floor((deviceMemory * 1024) / 8 / HELPER_MEGABYTES), MOST_HELPERS);
}

type Worker = { end(): void };

/** The helpers that exist, each at work for one job or waiting a minute for the next. */
export class Helpers<W extends Worker> {
  private readonly idle = new Map<W, ReturnType<typeof setTimeout>>();
  private working = 0;

  constructor(private readonly create: () => W) {}

  /** Relays between one job and its helpers. `help` makes that job's call on a helper, and `tell` reaches the job. */
  crew(help: (worker: W, hear: (message: Sharing) => void) => Job<unknown>, tell: (message: Sharing) => void) {
    const calls: Job<unknown>[] = [];
    const hire = (helper: number) => {
      const [worker = this.create()] = this.idle.keys();
      clearTimeout(this.idle.get(worker));
      this.idle.delete(worker);
      this.working++;
      calls[helper] = help(worker, (message) => tell({ ...message, helper }));
      const dismiss = (error?: unknown) => {
        tell({ helper, gone: true });
        this.working--;
        if (error instanceof Error && error.name === "Stopped") this.rest(worker);
        else worker.end();
      };
      calls[helper].result.then(dismiss, dismiss);
    };
    return {
      hear: (message: Sharing) => {
        for (let count = message.wanted ?? 0; count > 0 && this.working < mostHelpers(); count--) hire(calls.length);
        const call = calls[message.helper ?? -1];
        if (message.over) call?.stop();
        else call?.tell(message);
      },
      all(action: "pause" | "resume" | "stop") {
        for (const call of calls) call[action]();
      },
    };
  }

  private rest(worker: W): void {
    const end = () => this.idle.delete(worker) && worker.end();
    this.idle.set(worker, setTimeout(end, IDLE_MS));
  }
}
