/** The page's end of the bridge: typed calls to `gatelab.course`, on a worker that can be replaced. */
import { batch, signal } from "@preact/signals";
import type { Calls, Finding } from "../../generated/labs";
import { withHandles } from "./handles";
import { HELPER_HEAP_BYTES, Helpers } from "./helpers";
import { Breakdown, forgetUnfinished, manifest } from "./parts";
import type { Reply, Sharing, ToWorker } from "./protocol";
import { Session } from "./session";

export type CallName = keyof Calls;
export type Args<Name extends CallName> = Calls[Name]["args"];
export type Result<Name extends CallName> = Calls[Name]["result"];
export type Progress<Name extends CallName> = NonNullable<Calls[Name]["progress"]>;

/** The library refused its input. */
export class Refused extends Error {
  constructor(readonly refusal: Finding) {
    super(refusal.code);
  }
}

/** The page itself ended the call. */
export class Stopped extends Error {
  override name = "Stopped";
}

export type Job<Value> = {
  result: Promise<Value>;
  pause(): void;
  resume(): void;
  stop(): void;
  tell(message: Sharing): void;
};

/** What any lab but the core labs needs. */
export const LAB_PARTS = ["course", "labs"];
/** Each of these may import from those before it, and an optional wheel from all but the last. */
const LATER_PARTS = [...LAB_PARTS, "micropip", "rest"];

async function installUpTo(session: Session, part: string): Promise<void> {
  const isWheel = !LATER_PARTS.includes(part);
  const parts = LATER_PARTS.slice(0, LATER_PARTS.indexOf(isWheel ? "micropip" : part) + 1);
  await Promise.all(parts.map((one) => session.install(one)));
  if (isWheel) await session.install(part);
}

export class Python {
  readonly up = signal(false);
  readonly breakdown = signal<Breakdown | null>(null);
  /** Counts restarts. Whatever Python held is gone after one. */
  readonly generation = signal(0);
  /** True while any call is open. */
  readonly busy = signal(false);
  private session?: Session;
  private readonly aborts = new Set<(error: unknown) => void>();

  /** It raises MemoryError past `heapBytes`. One `forStudent` runs a student's code, and has the whole library. */
  constructor(
    private readonly heapBytes?: number,
    private readonly forStudent = heapBytes !== undefined,
  ) {}

  /** Starts the worker unless it is there. The first call does so too. */
  boot(): Session {
    if (!this.session) {
      const session = new Session(() => {
        this.up.value = true;
      });
      if (this.heapBytes) session.send({ type: "limit", bytes: this.heapBytes, forStudent: this.forStudent });
      session.ended.catch((error) => this.session === session && this.abortAll(error));
      this.session = session;
    }
    return this.session;
  }

  /** Ends the worker, whatever it is doing. The next call starts another. */
  end(): void {
    const stopped = new Stopped();
    this.session?.end(stopped);
    this.session = undefined;
    batch(() => {
      this.abortAll(stopped);
      this.generation.value++;
    });
  }

  /** Ends the worker and starts another. All workers share the downloads, so only the lessons' own gives up on them. */
  restart(): void {
    if (this === python) forgetUnfinished();
    this.end();
    this.boot();
  }

  call<Name extends CallName>(name: Name, args: Args<Name>): Promise<Result<Name>> {
    return this.start(name, args).result;
  }

  /** Starts a call. `onProgress` gets what a job has yielded, a slice at a time. With `onSharing`, it helps another worker's job. */
  start<Name extends CallName>(
    name: Name,
    args: Args<Name>,
    onProgress: (items: Progress<Name>[]) => void = () => {},
    onSharing?: (message: Sharing) => void,
  ): Job<Result<Name>> {
    const session = this.boot();
    const { json, files } = withHandles(args);
    const message = (id: number): ToWorker => ({
      type: "call",
      id,
      name,
      args: json,
      attachments: session.held.attachments(files),
      helps: onSharing !== undefined,
    });
    const tell = (told: Sharing) => over || session.send({ type: "tell", id, json: JSON.stringify(told) });
    const newCrew = () => helpers.crew((worker, hear) => worker.start(name, args, undefined, hear), tell);
    let crew: ReturnType<typeof newCrew> | undefined;
    const tried = new Set<string>();
    let [id, paused, over] = [0, false, false];
    let [heard, toSkip] = [0, 0];
    let abort: (error: unknown) => void = () => {};

    const result = new Promise<Result<Name>>((resolve, reject) => {
      const close = () => {
        over = true;
        crew?.all("stop");
        session.close(id);
        this.aborts.delete(abort);
        this.busy.value = this.aborts.size > 0;
      };
      abort = (error) => {
        close();
        reject(error);
      };
      const ask = async (part?: string) => {
        if (part) await installUpTo(session, part);
        if (over) return;
        id = session.open(message, listen);
        if (paused) session.send({ type: "pause", id });
      };
      const listen = (reply: Reply) => {
        if ("progress" in reply) {
          const fresh = reply.progress.slice(toSkip) as Progress<Name>[];
          toSkip -= reply.progress.length - fresh.length;
          heard += fresh.length;
          onProgress(fresh);
        } else if ("sharing" in reply) {
          if (onSharing) return onSharing(reply.sharing);
          // A student's code is kept to one worker, whose memory is limited.
          if (!this.forStudent) crew ??= newCrew();
          crew?.hear(reply.sharing);
          if (paused) crew?.all("pause");
        } else if ("result" in reply) {
          close();
          resolve(reply.result as Result<Name>);
        } else if ("refusal" in reply) abort(new Refused(reply.refusal));
        else if ("crash" in reply) abort(new Error(reply.crash));
        else if (tried.has(reply.missing)) abort(new Error(`${reply.name} is not in the part ${reply.missing}`));
        else {
          // The call starts over. A job is seeded, so it first yields again what the page already has.
          tried.add(reply.missing);
          crew?.all("stop");
          crew = undefined;
          session.close(id);
          toSkip = heard;
          ask(reply.missing).catch(abort);
        }
      };
      this.aborts.add(abort);
      this.busy.value = true;
      const broken = this.breakdown.peek();
      if (broken) abort(broken);
      else if (this.forStudent) ask("rest").catch(session.end);
      else ask(manifest.coreLabs.includes(name.slice(0, name.lastIndexOf("."))) ? undefined : "labs").catch(abort);
    });

    const order = (type: "pause" | "resume" | "stop") => {
      paused = type === "pause";
      if (id && !over) session.send({ type, id });
      crew?.all(type);
      if (type === "stop") abort(new Stopped());
    };
    return { result, pause: () => order("pause"), resume: () => order("resume"), stop: () => order("stop"), tell };
  }

  private abortAll(error: unknown): void {
    this.up.value = false;
    this.breakdown.value = error instanceof Breakdown ? error : null;
    for (const abort of this.aborts) abort(error);
  }
}

const helpers: Helpers<Python> = new Helpers(() => new Python(HELPER_HEAP_BYTES, false));

/** The worker that all lessons share. */
export const python = new Python();
