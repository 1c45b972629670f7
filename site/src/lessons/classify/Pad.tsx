/** Draw or move: teach a few examples of each class, then watch each new one being recognised. */
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Action, PadSample } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { FileButton } from "../../lab/data/FileButton";
import { fileDataset } from "../../lab/data/files";
import { python } from "../../platform/python/client";
import { type Answer as Called, useCall } from "../../platform/python/hooks";
import { newId, owner } from "../../platform/state/visit";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { download } from "../../platform/ui/download";
import { Figure } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { showFigure } from "../../platform/ui/reveal";
import { paint } from "./describe";
import { actionsOf, classesOf, type Form, keep, type Points, type Taught, taught } from "./gestures";
import { Answer, Lane } from "./Lane";
import { type NoMotion, recordMotion, SECONDS } from "./motion";
import { ReadPath, Surface, Thumbnail } from "./Surface";
import { endHandicaps, settings } from "./settings";
import { METHODS, NO_MOTION, PADS, t } from "./strings";
import { work } from "./workspace";
import "./pad.css";

const limit = limits["classify.pad"];
const SHORTEST_STROKE = 12; // of the surface's side; anything shorter is a tap
const isStroke = (points: Points) =>
  points.some(([x, y]) => Math.hypot(x - points[0][0], y - points[0][1]) > SHORTEST_STROKE);

type Own = { form: Form; classes: Taught[] };
type Teaching = Own & { chosen?: string; onChoose(id: string): void; tone(name: string): string };

function OwnClasses({ form, classes, chosen, onChoose, tone }: Teaching) {
  const undos = useSignal<(() => unknown)[]>([]);
  const names = actionsOf(classes).map(({ name }) => name);
  function removeExample(one: Taught, at: number) {
    const undo = () => {
      const now = classesOf(form).find(({ id }) => id === one.id) ?? { ...one, recordings: [] };
      return keep({ ...now, recordings: now.recordings.toSpliced(at, 0, one.recordings[at]) });
    };
    undos.value = [...undos.value, undo];
    keep({ ...one, recordings: one.recordings.toSpliced(at, 1) });
  }
  function removeClass(one: Taught) {
    undos.value = [...undos.value, () => keep(one)];
    taught.remove(one.id);
  }
  function addClass() {
    const added = { id: newId(), form, name: "", order: Date.now(), recordings: [] };
    for (const one of [...classes, added]) keep(one);
    onChoose(added.id);
  }
  function undo() {
    undos.value.at(-1)?.();
    undos.value = undos.value.slice(0, -1);
  }
  return (
    <>
      {classes.map((one, index) => (
        <div key={one.id} class="row pad-class" data-testid="pad-class" style={{ color: tone(names[index]) }}>
          <div class="pad-name">
            <input
              type="text"
              aria-label={t.className({ number: index + 1 })}
              maxLength={30}
              key={one.name}
              defaultValue={one.name}
              placeholder={names[index]}
              onChange={({ currentTarget }) => keep({ ...one, name: currentTarget.value })}
            />
            <Button
              label={t.teachHere()}
              testId="teach-class"
              aria-pressed={one.id === chosen}
              onClick={() => onChoose(one.id)}
            />
            {taught.items.has(one.id) && (
              <Button
                bare
                label={t.removeClass({ name: names[index] })}
                class="quiet"
                testId="remove-class"
                onClick={() => removeClass(one)}
              >
                ×
              </Button>
            )}
          </div>
          <div class="row pad-examples">
            {one.recordings.map((points, at) => (
              <Button
                key={at}
                bare
                label={t.removeExample({ name: names[index], number: at + 1 })}
                testId="pad-example"
                onClick={() => removeExample(one, at)}
              >
                <Thumbnail points={points} />
              </Button>
            ))}
          </div>
        </div>
      ))}
      <div class="row">
        <Button
          label={t.addClass()}
          testId="add-class"
          disabled={classes.length >= limit.classes.max}
          onClick={addClass}
        />
        {undos.value.length > 0 && <Button label={t.undoRemoval()} testId="undo-removal" onClick={undo} />}
      </div>
    </>
  );
}

function Files({ form, classes, ready }: Own & { ready: boolean }) {
  const { perform, busy, notice } = useAction();
  const own = actionsOf(classes);
  const file = () => python.call("classify.pad.to_file", { gestures: { form, actions: own } });
  async function pool(chosen: File[]) {
    await python.call("data.admit", { size: chosen.reduce((sum, { size }) => sum + size, 0) });
    const read = chosen.map(async (one) => ({ name: one.name, data: new Uint8Array(await one.arrayBuffer()) }));
    const pooled = await python.call("classify.pad.pool", { form, own, files: await Promise.all(read) });
    for (const [index, action] of pooled.entries()) {
      const { id = newId(), order = Date.now() + index } = classes[index] ?? {};
      if (action.recordings.length > 0) await keep({ ...action, form, id, order });
    }
  }
  async function toLab() {
    work.open(fileDataset(`${PADS[form]()}.json`, new TextEncoder().encode(await file())));
    endHandicaps();
    settings.tab.value = "data";
    await showFigure("lab");
  }
  return (
    <>
      <div class="row">
        <SaveButton
          label={t.saveGestures()}
          testId="save-gestures"
          disabled={busy || own.every(({ recordings }) => recordings.length === 0)}
          onClick={() => perform(async () => download(`gatelab-${form}.json`, await file(), "application/json"))}
        />
        <FileButton
          label={t.poolGestures()}
          testId="pool-gestures"
          multiple
          onFiles={(files) => perform(() => pool(files))}
        />
        <Button label={t.toLab()} testId="to-lab" disabled={busy || !ready} onClick={() => perform(toLab)} />
      </div>
      {notice}
    </>
  );
}

type Trial = {
  title: string;
  prompt: string;
  form: Form;
  sample: Called<PadSample>;
  trained: Called<string>;
  drawn: Signal<Points | null>;
  onExample(points: Points): void;
  children: ComponentChildren;
};

/** All that follows the finger. The examples are its children, so that hundreds of them cost nothing at each move. */
function Board({ title, prompt, form, sample, trained, drawn, onExample, children }: Trial) {
  const picked = useSignal<number | null>(null);
  const motion = useSignal<NoMotion | "recording" | null>(null);
  const isRecording = motion.value === "recording";
  const points = drawn.value ?? sample.data?.trial ?? [];

  const model = useMemo(() => trained.data && new TextEncoder().encode(trained.data), [trained.data]);
  const asks = model && trained.state === "done" && points.length > 1;
  const answer = useCall("classify.pad.recognise", asks ? { model, points } : null);
  const { reading, path = [] } = (asks && answer.data) || {};

  function take(next: Points, done: boolean) {
    if (form === "strokes" && !isStroke(next)) return; // so the last answer stays in place until there is another
    [drawn.value, picked.value] = [next, null];
    if (done) onExample(next);
  }
  async function record() {
    [motion.value, drawn.value] = ["recording", []];
    const recorded = await recordMotion((soFar) => take(soFar, false));
    motion.value = typeof recorded === "string" ? recorded : null;
    if (typeof recorded !== "string") take(recorded, true);
  }
  const [gate, step] = [settings.gate.value, picked.value ?? reading?.labels.length ?? 0];
  const sources = [sample, trained, answer].filter(({ state }) => state !== "idle");

  return (
    <Figure
      title={title}
      class="classify"
      tools={<Control setting={settings.pad} bare />}
      sources={sources.map((source) => ({ ...source, waiting: source === sample && sample.waiting }))}
    >
      <div class="pad split" hidden={sample.waiting}>
        <div class="stack">
          <Surface label={prompt} points={points} onDraw={form === "strokes" ? take : undefined}>
            {reading && path.length > 0 && <ReadPath {...{ reading, path, gate, step }} />}
          </Surface>
          {form === "motion" && (
            <Button
              label={isRecording ? t.recording() : t.record({ seconds: SECONDS })}
              testId="record"
              disabled={isRecording}
              onClick={record}
            />
          )}
          {motion.value && motion.value !== "recording" && <Notice kind="warning">{NO_MOTION[motion.value]()}</Notice>}
        </div>
        <div class="stack">
          {reading && (
            <div class="stack">
              <Lane
                cell="lstm"
                prefix="pad-"
                colour={gate}
                {...{ reading, step }}
                onStep={(at) => (picked.value = at)}
              />
              <p class="row">
                {METHODS.unordered()}
                <Answer classes={reading.classes} chances={reading.unordered} testId="pad-chance-unordered" />
              </p>
              <div class="row">
                <Control setting={settings.gate} compact bare />
                {form === "strokes" && <span class="hint">{t.pathHelp()}</span>}
              </div>
            </div>
          )}
          {children}
        </div>
      </div>
    </Figure>
  );
}

function PadOf({ pad }: { pad: keyof typeof PADS }) {
  const [isOwn, form] = [pad !== "circles", pad === "motion" ? pad : ("strokes" as const)];
  const sample = useCall("classify.pad.sample", isOwn ? null : { names: [t.clockwise(), t.anticlockwise()] });
  const classes = isOwn ? classesOf(form) : [];
  const actions: Action[] = sample.data?.actions ?? actionsOf(classes);
  const filled = actions.filter(({ recordings }) => recordings.length > 0);
  const enough = filled.filter(({ recordings }) => recordings.length >= limit.examples.min);
  const ready = new Set(enough.map(({ name }) => name.toLowerCase())).size >= limit.classes.min;

  // The class that a new example goes to. With "" it is recognised instead. A pad that is ready opens that way.
  const choice = useSignal<string | null>(null);
  const teaching = ready && !choice.value ? undefined : (classes.find(({ id }) => id === choice.value) ?? classes[0]);
  const drawn = useSignal<Points | null>(null);
  const trained = useCall("classify.pad.teach", ready && !teaching ? { gestures: { form, actions: filled } } : null);
  const known: string[] = useMemo(() => (trained.data ? JSON.parse(trained.data).classes : []), [trained.data]);
  const tone = (name: string) => (!teaching && known.includes(name) ? paint(known, known.indexOf(name)) : "var(--ink)");

  function onExample(points: Points) {
    const now = teaching && classesOf(form).find(({ id }) => id === teaching.id);
    if (!now || now.recordings.length >= limit.examples.max) return;
    choice.value = now.id;
    keep({ ...now, recordings: [...now.recordings, points] });
  }
  function choose(id: string) {
    [choice.value, drawn.value] = [id, []];
  }
  function prompt(): string {
    if (!teaching) return trained.state !== "done" ? t.learning() : form === "motion" ? t.recordNow() : t.drawNow();
    const told = { name: actions[classes.indexOf(teaching)].name, count: teaching.recordings.length };
    return told.count >= limit.examples.max ? t.padFull() : (form === "motion" ? t.recordClass : t.drawClass)(told);
  }

  return (
    <Board
      title={isOwn ? t.ownPadTitle() : t.padTitle()}
      prompt={prompt()}
      {...{ form, sample, trained, drawn, onExample }}
    >
      {isOwn ? (
        <>
          <OwnClasses {...{ form, classes, tone }} chosen={teaching?.id} onChoose={choose} />
          {teaching && (
            <p class="row">
              <Button
                label={t.trainAndTry()}
                class="primary"
                testId="teach"
                disabled={!ready}
                onClick={() => choose("")}
              />
              {!ready && <span class="hint">{t.needsExamples({ count: limit.examples.min })}</span>}
            </p>
          )}
          <Files {...{ form, classes, ready }} />
        </>
      ) : (
        actions.map(({ name, recordings }) => (
          <div key={name} class="row pad-examples" style={{ color: tone(name) }}>
            <b>{name}</b>
            {recordings.map((one) => (
              <Thumbnail key={one} points={one} />
            ))}
          </div>
        ))
      )}
    </Board>
  );
}

/** Nothing of one pad or one pupil stays for the next. */
export const Pad = () => <PadOf key={`${settings.pad.value} ${owner.value}`} pad={settings.pad.value} />;
