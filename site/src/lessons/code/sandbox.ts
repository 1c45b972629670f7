/**
 * Runs a student's code. A check gets an interpreter that has run nothing before, since no list of things to put back
 * could be complete; the next one starts while the student reads the result. The scratch pad keeps its own.
 */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodeEvent, CodeOutcome, PlottedChart } from "../../generated/labs";
import { type Args, Python, python } from "../../platform/python/client";
import type { Source } from "../../platform/python/hooks";
import { Breakdown, forgetUnfinished, transfer } from "../../platform/python/parts";

const HEAP_BYTES = 512 * 2 ** 20;
const REDRAW_MS = 60;
const LONG_RUN_MS = 3000;
const STALL_MS = 30_000;

class Sandbox {
  readonly python = new Python(HEAP_BYTES);
  private ready: Promise<unknown> | undefined;

  /** Starts the interpreter ahead of need. A failure is reported by the run that needs it. */
  warmUp = (): Promise<unknown> => {
    this.ready ??= this.python.call("code.warm_up", {});
    this.ready.catch(() => {});
    return this.ready;
  };

  discard(): void {
    this.ready = undefined;
    this.python.end();
  }
}

const [checks, pad] = [new Sandbox(), new Sandbox()];
const sandboxOf = (name: Call) => (name === "code.run" ? pad : checks);
let stopLatest = () => {};
let views = 0;

type Call = "code.run" | "code.attempt" | "code.read" | "code.trace";
type Phase = "idle" | "starting" | "running" | "long" | "stopped" | "broken" | "done";
type Ending = { outcome?: CodeOutcome; error?: unknown };
type Status = Ending & { phase: Phase; printed: string; cut: boolean; charts: PlottedChart[] };
export type CodeRun = Omit<ReturnType<typeof useCodeRun>, "start">;

const BLANK: Status = { phase: "idle", printed: "", cut: false, charts: [] };

/** One run, in place of any other. `show` gets its status at the page's own pace, however fast the program prints. */
function launch(name: Call, args: Args<Call>, show: (status: Status) => void, settle: (outcome?: CodeOutcome) => void) {
  stopLatest();
  const sandbox = sandboxOf(name);
  if (sandbox.python.breakdown.peek()) sandbox.discard();
  const status: Status = { ...BLANK, phase: "starting" };
  let [over, used, dirty] = [false, false, false];
  let [since, progress] = [performance.now(), transfer.peek()];

  function end(phase: Phase, found: Ending = {}): void {
    if (over) return;
    over = true;
    clearInterval(clock);
    // An interpreter that is still starting has run nothing, so an impatient second click does not set it back.
    if (found.error || (used && (sandbox !== pad || phase !== "done"))) sandbox.discard();
    if (!found.error) sandbox.warmUp();
    show({ ...status, phase, ...found });
    settle(found.outcome);
  }

  const clock = setInterval(() => {
    if (status.phase === "starting" && progress !== transfer.peek()) {
      [since, progress] = [performance.now(), transfer.peek()];
    }
    const waited = performance.now() - since;
    if (status.phase === "starting" && waited > STALL_MS) {
      // Retrying then asks afresh for a download that hangs, unless the lessons' worker is waiting for it too.
      if (!python.busy.peek()) forgetUnfinished();
      return end("broken", { error: new Breakdown("stalled") });
    }
    if (status.phase === "running" && waited > LONG_RUN_MS) [status.phase, dirty] = ["long", true];
    if (dirty) show({ ...status });
    dirty = false;
  }, REDRAW_MS);

  function absorb(events: CodeEvent[]): void {
    for (const { began, printed = "", cut = false, chart } of events) {
      if (began) [status.phase, since] = ["running", performance.now()];
      if (chart) status.charts = [...status.charts.slice(0, chart.number), chart];
      status.printed += printed;
      status.cut ||= cut;
      dirty = true;
    }
  }

  show({ ...status });
  sandbox
    .warmUp()
    .then(async () => {
      if (over) return;
      used = true;
      end("done", { outcome: await sandbox.python.start(name, args, absorb).result });
    })
    .catch((error) => end("broken", { error }));
  stopLatest = () => end("stopped");
  return { stop: stopLatest };
}

export function useCodeRun<Name extends Call>(name: Name) {
  const sandbox = sandboxOf(name);
  const shown = useSignal(BLANK);
  const current = useRef<{ stop(): void } | null>(null);

  /** Ends any other run on the page. Gives `undefined` if this one was stopped or broke down. */
  function start(args: Args<Name>) {
    return new Promise<CodeOutcome | undefined>((settle) => {
      current.current = launch(name, args, (status) => (shown.value = status), settle);
    });
  }

  const stop = () => current.current?.stop();
  function clear() {
    stop();
    shown.value = BLANK;
  }

  /** Forgets every variable. */
  function restart() {
    clear();
    sandbox.discard();
    sandbox.warmUp();
  }

  useLayoutEffect(() => {
    views++;
    return () => {
      clear();
      if (--views === 0) checks.discard();
    };
  }, []);

  const { phase } = shown.value;
  const busy = phase === "starting" || phase === "running" || phase === "long";
  const state = busy ? "running" : phase === "broken" ? "failed" : "done";
  const source: Source = { state, error: undefined, waiting: false };
  return { ...shown.value, busy, source, start, stop, clear, restart, warmUp: sandbox.warmUp };
}
