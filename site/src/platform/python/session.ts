/** One worker, from its start to its end. */
import { HeldFiles } from "./handles";
import { Breakdown, DownloadFailed, forget, isSingleFile, loadPart, manifest, urlOf } from "./parts";
import type { FromWorker, Reply, ToWorker } from "./protocol";

/** What Python needs to start, in the order in which it uses them. */
const FIRST_PARTS = ["wasm", "python", "numpy", "gatelab"];

function spawn(url: string): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(url);
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => reject(new Error(event.message));
  });
}

async function startWorker(): Promise<Worker> {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function" || !Intl.Segmenter) {
    throw new Breakdown("old");
  }
  const source = await loadPart("worker")[0];
  const blob = URL.createObjectURL(new Blob([`(${source})()`], { type: "text/javascript" }));
  const [[file]] = manifest.parts.worker;
  try {
    // A content security policy may forbid blob workers.
    return await spawn(blob).catch((error) => (isSingleFile ? Promise.reject(error) : spawn(urlOf(file))));
  } catch (error) {
    forget(file);
    throw new Breakdown("blocked", String(error));
  } finally {
    URL.revokeObjectURL(blob);
  }
}

export class Session {
  private readonly worker = startWorker();
  /** Resolves once the worker runs, or has failed to. */
  readonly spawned = Promise.allSettled([this.worker]);
  readonly held = new HeldFiles();
  private readonly listeners = new Map<number, (reply: Reply) => void>();
  private readonly installs = new Map<string, Promise<unknown>>();
  private nextId = 1;
  private fail: (error: Error) => void = () => {};
  private over = false;
  /** Rejects when the session ends, and never resolves. */
  readonly ended = new Promise<never>((_, reject) => {
    this.fail = reject;
  });

  constructor(onUp: () => void) {
    this.worker.then((worker) => {
      worker.onerror = (event) => this.end(new Breakdown("crashed", event.message));
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => (data.type === "up" ? onUp() : this.receive(data));
    }, this.end);
    Promise.all(FIRST_PARTS.map((part) => this.relay(part))).catch(this.end);
  }

  readonly end = (error: Error): void => {
    this.over = true;
    this.fail(error instanceof DownloadFailed ? new Breakdown(error.reason, error.detail) : error);
    this.worker.then(
      (worker) => worker.terminate(),
      () => {},
    );
  };

  send(message: ToWorker): void {
    this.worker.then((worker) => this.over || worker.postMessage(message), this.end);
  }

  /** Sends a message that Python answers. `listener` gets the replies until `close` is called with the id. */
  open(message: (id: number) => ToWorker, listener: (reply: Reply) => void): number {
    const id = this.nextId++;
    this.listeners.set(id, listener);
    this.send(message(id));
    return id;
  }

  close(id: number): void {
    this.listeners.delete(id);
  }

  /** Adds a part to Python, once. If it fails to arrive, Python goes on without it, and it can be asked for again. */
  install(part: string): Promise<unknown> {
    let installed = this.installs.get(part);
    if (!installed) {
      installed = this.relay(part).then(() => this.ask((id) => ({ type: "install", id, part })));
      installed.catch(() => this.installs.delete(part));
      this.installs.set(part, installed);
    }
    return installed;
  }

  private ask(message: (id: number) => ToWorker): Promise<unknown> {
    return new Promise((resolve) => {
      const id = this.open(message, (reply) => {
        this.close(id);
        resolve("result" in reply && reply.result);
      });
    });
  }

  /** Pieces that were fetched ahead may be from before the network was mended, so damaged ones are fetched once more. */
  private async relay(part: string, again = true): Promise<void> {
    const pieces = (await Promise.all(loadPart(part))) as string[];
    if (await this.ask((id) => ({ type: "part", id, part, pieces }))) return;
    for (const [file] of manifest.parts[part]) forget(file);
    if (again) return this.relay(part, false);
    throw new DownloadFailed("damaged", part);
  }

  private receive(message: FromWorker): void {
    if (message.type === "reply") this.listeners.get(message.id)?.(JSON.parse(message.json));
    else if (message.type === "crashed") {
      this.end(new Breakdown(/^(Compile|Link)Error/.test(message.detail) ? "old" : "crashed", message.detail));
    }
  }
}
