/** One worker, from its start to its end. */
import { Breakdown, forget, isSingleFile, loadPart, manifest, urlOf } from "./parts";
import type { FromWorker, Reply, ToWorker } from "./protocol";
import { unpackPart } from "./unpack";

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
  private readonly listeners = new Map<number, (reply: Reply) => void>();
  private readonly installs = new Map<string, Promise<void>>();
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
    Promise.all([this.relay("wasm"), this.relay("core")]).catch(this.end);
  }

  readonly end = (error: Error): void => {
    this.over = true;
    this.fail(error);
    this.worker.then(
      (worker) => worker.terminate(),
      () => {},
    );
  };

  send(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker.then((worker) => this.over || worker.postMessage(message, transfer), this.end);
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

  /** Adds a part to Python, once. */
  install(part: string): Promise<void> {
    let installed = this.installs.get(part);
    if (!installed) {
      const ask = (id: number): ToWorker => ({ type: "install", id, part });
      installed = this.relay(part).then(() => new Promise((resolve) => this.open(ask, () => resolve())));
      installed.catch(this.end);
      this.installs.set(part, installed);
    }
    return installed;
  }

  private async relay(part: string): Promise<void> {
    const bytes = await unpackPart(part);
    this.send({ type: "part", part, bytes }, [bytes.buffer]);
  }

  private receive(message: FromWorker): void {
    if (message.type === "reply") this.listeners.get(message.id)?.(JSON.parse(message.json));
    else if (message.type === "crashed") {
      this.end(new Breakdown(/^(Compile|Link)Error/.test(message.detail) ? "old" : "crashed", message.detail));
    }
  }
}
