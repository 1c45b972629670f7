/** The worker: relays calls to Python's dispatcher, and runs jobs in slices so that messages get through. */
import type { FromWorker, ToWorker } from "../python/protocol";
import { install, limitHeap, startInterpreter } from "./interpreter";
import { receive } from "./parts";

type Dispatcher = {
  begin(id: number, name: string, args: string, attachments: unknown, helps: boolean): boolean;
  tell(id: number, json: string): void;
  advance(id: number): boolean;
  stop(id: number): void;
};

const post = (message: FromWorker) => self.postMessage(message);
const reply = (id: number, json: string) => post({ type: "reply", id, json });
const crash = (error: unknown) => post({ type: "crashed", detail: String(error) });

/** A student's code has its whole library from the start, and no optional wheel. */
let forStudent = false;

const started = startInterpreter().then((pyodide) => {
  const later = forStudent ? "{}" : pyodide.FS.readFile("/later.json", { encoding: "utf8" });
  const dispatcher: Dispatcher = pyodide.pyimport("gatelab.course.dispatch").Dispatcher(reply, later);
  post({ type: "up" });
  return { pyodide, dispatcher };
});
started.catch(crash);

const running = new Set<number>();
const paused = new Set<number>();
// Unlike a timer, a message is not slowed down in a background tab.
const clock = new MessageChannel();
let ticking = false;

function keepRunning(id?: number): void {
  if (id !== undefined) running.add(id);
  if (ticking || running.size === 0) return;
  ticking = true;
  clock.port2.postMessage(null);
}

async function runSlice(): Promise<void> {
  const { dispatcher } = await started;
  ticking = false;
  const [id] = running;
  // A job goes to the back of the line after each slice.
  keepRunning(running.delete(id) && dispatcher.advance(id) ? id : undefined);
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "part") return reply(message.id, `{"result":${await receive(message.part, message.pieces)}}`);
  if (message.type === "limit") {
    forStudent = message.forStudent;
    return limitHeap(message.bytes);
  }
  const { pyodide, dispatcher } = await started;
  const { id } = message;
  if (message.type === "install") {
    await install(pyodide, message.part);
    reply(id, '{"result":null}');
  } else if (message.type === "call") {
    const attachments = pyodide.toPy(message.attachments);
    if (dispatcher.begin(id, message.name, message.args, attachments, message.helps ?? false)) keepRunning(id);
    attachments.destroy();
  } else if (message.type === "tell") {
    dispatcher.tell(id, message.json);
  } else if (message.type === "pause") {
    if (running.delete(id)) paused.add(id);
  } else if (message.type === "resume") {
    if (paused.delete(id)) keepRunning(id);
  } else {
    running.delete(id);
    paused.delete(id);
    dispatcher.stop(id);
  }
}

clock.port1.onmessage = () => runSlice().catch(crash);
self.onmessage = (event: MessageEvent<ToWorker>) => handle(event.data).catch(crash);
post({ type: "alive" });
