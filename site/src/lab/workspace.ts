/** A lab's data, runs, comparisons, models and notes. They live in the notebook, so every tab sees the same. */
import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import type { Keeps } from "../platform/state/entries";
import type { Setting } from "../platform/state/settings";
import { shelf } from "../platform/state/shelf";
import { stored } from "../platform/state/storage";
import { newId } from "../platform/state/visit";
import { isCell, keepCell, type OwnCell, ownCells, sameFormulas } from "./cells";
import { DataFiles, type Dataset, isPlace, keyOf, NO_BYTES, type Place, type Source, samePlace } from "./data/files";

/** What every run and comparison holds. `prediction` is the student's, as it stood when the training began. */
export type Made<S extends Source = Source> = Place<S> & { id: string; number: number; prediction?: string };
/** `view` holds results that can be computed again. It is stored apart, and a hand-in without data leaves it out. */
export type Run<S extends Source = Source> = Made<S> & { view?: unknown };
/** A run or comparison before the workspace has given it a place, an id and a number. */
export type Fresh<Item, S extends Source> = Omit<Item, keyof Made> & Partial<Made<S>>;
type ModelFile = { name: string; data: Uint8Array };

/** The open data and what is chosen. `earlier` is the student's own data that was open before. */
type Focus<S extends Source> = Place<S> & {
  run: string | null;
  comparison?: string;
  earlier?: Place<S>;
  /** What "Use a model" was given: the id of a run or the key of a model file, and data. */
  use?: { model?: string; data?: Place<S> };
};

type Options<S extends Source, R, C> = {
  name: "forecast" | "classify";
  settings: Record<string, Setting> & { sample: Setting<string>; tab: Setting<string> };
  samples: Dataset<S>[];
  sampleTitle(source: S): string;
  /** The sample that stands open until the student picks data. */
  opening(): string;
  /** Turns a value of `sample=` into a sample's name, where the two differ. */
  linked?(value: string): string;
  /** By setting, the values that made a run or comparison. Choosing it brings them back. */
  controls(made: R | C): Record<string, unknown>;
  /** What a kept item must hold for the page to list it. Python checks the rest when it is used. */
  checks: { run: v.ObjectEntries; comparison: v.ObjectEntries };
  views?: { version: number; check: v.GenericSchema; keep: Keeps<never> };
  /** A run that quotes its data is as private as the file. */
  quotesData?(run: R): boolean;
  /** The shelves whose names differ between the labs. */
  kinds: { comparison: string; box: string; pastes?: string };
};

export const isOwnCell = (value: unknown): value is OwnCell => typeof value === "object" && v.is(isCell, value);

const isWords = v.record(v.string(), v.string());
const privacy = ({ file, prediction }: Made) => (file || prediction ? "personal" : "work");
const placeIn = <S extends Source>({ source, file }: Place<S>): Place<S> => ({ source, file });
const nextNumber = (others: Iterable<{ number?: number }>) =>
  Math.max(0, ...[...others].map((one) => one.number ?? 0)) + 1;

/** In order, each under its name on the shelf. Joined notebooks may each have had a run 1, and the later gets a free number. */
function numbered<Item extends Made>(items: ReadonlyMap<string, Item>): Item[] {
  const all = [...items].sort(([a], [b]) => (a < b ? -1 : 1));
  const [wanted, given] = [new Set(all.map(([, item]) => item.number)), new Set<number>()];
  const distinct = all.map(([id, item]) => {
    let { number } = item;
    if (!number || given.has(number)) for (number = 1; wanted.has(number) || given.has(number); ) number++;
    given.add(number);
    return id === item.id && number === item.number ? item : { ...item, id, number };
  });
  return distinct.sort((a, b) => a.number - b.number);
}

export class Workspace<S extends Source = Source, R extends Run<S> = Run<S>, C extends Made<S> = Made<S>> {
  /** Every lab's, for the scratch pad. */
  static readonly all: Workspace[] = [];
  private readonly shelves;
  private readonly predicted;
  readonly files: DataFiles;
  /** What stands in the boxes for typing or pasting data. */
  readonly boxes;
  readonly notes;

  constructor(readonly options: Options<S, R, C>) {
    const { name, checks, kinds, views } = options;
    Workspace.all.push(this as unknown as Workspace);
    const made = (entries: v.ObjectEntries) =>
      v.object({ ...isPlace.entries, number: v.optional(v.number()), ...entries });
    this.shelves = {
      runs: shelf<Run>(`${name}-run`, 1, {
        keep: (run) => (options.quotesData?.(run as R) ? "data" : privacy(run)),
        check: made(checks.run),
      }),
      views: shelf<unknown>(`${name}-view`, views?.version ?? 1, views as { keep?: Keeps<unknown> }),
      comparisons: shelf<Made>(kinds.comparison, 1, { keep: privacy, check: made(checks.comparison) }),
      models: shelf<ModelFile>(`${name}-model`, 1, {
        keep: "data",
        check: v.object({ name: v.string(), data: v.instance(Uint8Array) }),
      }),
      focus: shelf<Focus<Source>>(`${name}-focus`, 1, {
        keep: ({ file, earlier, use }) => (file || earlier || use?.data?.file ? "personal" : "work"),
        check: v.object({
          ...isPlace.entries,
          earlier: v.optional(isPlace),
          use: v.optional(v.object({ data: v.optional(isPlace) })),
        }),
      }),
    };
    this.files = new DataFiles(name, kinds.pastes, () => this.users());
    this.boxes = shelf<string>(kinds.box, 1, { keep: "data", check: v.string() });
    this.notes = stored<Record<string, string>>(`${name}-notes`, {}, { check: isWords });
    // By `dataKey`, the prediction as it stood at the first training.
    this.predicted = stored<Record<string, string>>(
      `${name}-predicted`,
      {},
      { check: isWords, keep: (all) => (Object.values(all).some(Boolean) ? "personal" : "work") },
    );
  }

  /** False until the browser has handed back what it kept. */
  readonly restored = computed(() =>
    [this.files, ownCells, ...Object.values(this.shelves)].map((one) => one.loaded).every(Boolean),
  );

  readonly runs = computed(() =>
    numbered(this.shelves.runs.items)
      .filter((run) => this.has(run))
      .map((run) => {
        const view = this.shelves.views.items.get(run.id);
        return (view ? { ...run, view } : run) as R;
      }),
  );
  readonly comparisons = computed(() => numbered(this.shelves.comparisons.items).filter((one) => this.has(one)) as C[]);
  readonly models = computed(() => this.shelves.models.items);

  /** A link's sample stands open without being written down, so following a link changes nothing in the notebook. */
  readonly focus = computed((): Focus<S> => {
    const kept = this.shelves.focus.items.get("") as Focus<S> | undefined;
    const [usable, linked] = [kept && this.has(kept) ? kept : undefined, this.linkedSample()];
    if (usable && (!linked || (!usable.file && usable.source.name === linked.source.name))) return usable;
    const at = { source: (linked ?? this.sample(this.options.opening()) ?? this.options.samples[0]).source, file: "" };
    return { ...at, run: this.newestAt(at), earlier: usable?.file ? placeIn(usable) : kept?.earlier, use: kept?.use };
  });
  readonly dataset = computed(() => this.datasetOf(this.focus.value));
  readonly chosen = computed(() => this.runs.value.find(({ id }) => id === this.focus.value.run));
  readonly chosenComparison = computed(() => {
    const here = this.comparisons.value.filter((one) => samePlace(one, this.focus.value));
    return here.find(({ id }) => id === this.focus.value.comparison) ?? here.at(-1);
  });

  has({ source, file }: Place): boolean {
    return file ? this.files.all.value.has(file) : this.sample(source.name)?.source.kind === source.kind;
  }

  datasetOf({ source, file }: Place<S>): Dataset<S> {
    return { source, data: this.files.all.value.get(file)?.data ?? NO_BYTES };
  }

  title({ source, file }: Place<S>): string {
    return source.kind === "file" ? this.files.title(source, file) : this.options.sampleTitle(source);
  }

  /** Its newest run comes back with it. `from` is the file that it was made from, as by a join, and which it replaces. */
  open(dataset: Dataset<S>, from?: Uint8Array): void {
    batch(() => {
      const [at, replaced] = [this.files.keep(dataset, from), from?.length ? this.files.keyOf(from) : undefined];
      if (!samePlace(at, this.focus.value)) this.setFocus(at, { run: this.newestAt(at) }, replaced);
      if (replaced && !this.users().some(({ file }) => file === replaced)) this.files.remove(replaced);
    });
  }

  /** A run brings its data and its settings along. */
  choose(run: R): void {
    batch(() => {
      this.setFocus(run, { run: run.id });
      this.adopt(run);
    });
  }

  chooseComparison(comparison: C): void {
    batch(() => {
      const run = samePlace(comparison, this.focus.value) ? this.focus.value.run : this.newestAt(comparison);
      this.setFocus(comparison, { run, comparison: comparison.id });
      this.adopt(comparison);
    });
  }

  /** An own cell that the notebook no longer lists comes back too. */
  adopt(made: R | C): void {
    for (const [setting, value] of this.controlsOf(made, keepCell)) setting.value = value;
  }

  isAdopted(made: R | C): boolean {
    const listed = (cell: OwnCell) => [...ownCells.items].find(([, other]) => sameFormulas(cell, other))?.[0];
    return this.controlsOf(made, listed).every(([setting, value]) => String(setting.value) === String(value));
  }

  /** Sets what "Use a model" works on. */
  use({ model, dataset }: { model?: string | ModelFile; dataset?: Dataset<S> }): void {
    batch(() => {
      const use = { ...this.focus.value.use };
      if (model) use.model = typeof model === "string" ? model : keyOf(model.data);
      if (typeof model === "object") this.shelves.models.put(keyOf(model.data), model);
      if (dataset) use.data = this.files.keep(dataset, undefined, false);
      this.shelves.focus.put("", { ...this.focus.value, use });
    });
  }

  write(name: string, text: string): void {
    this.notes.value = { ...this.notes.value, [name]: text };
  }

  /** Data keeps one name through every change to it, so that a prediction cannot be made afresh after a join. */
  dataKey({ source, file }: Place): string {
    return this.files.all.value.get(file)?.origin ?? (file || source.name);
  }

  /** Undefined if the data has not been trained on, or was before predictions were recorded. */
  firstPrediction(place: Place): string | undefined {
    return this.predicted.value[this.dataKey(place)];
  }

  wasTrainedOn(place: Place): boolean {
    const made = [...this.runs.value, ...this.comparisons.value];
    return this.firstPrediction(place) !== undefined || made.some((one) => this.dataKey(one) === this.dataKey(place));
  }

  /** Call it as a training starts. */
  recordPrediction(place: Place): void {
    if (this.wasTrainedOn(place)) return;
    this.predicted.value = { ...this.predicted.value, [this.dataKey(place)]: this.notes.value.prediction ?? "" };
  }

  /** With `shows`, it becomes the chosen run, unless the student has moved on from the data that it began on. */
  async addRun(record: Fresh<R, S>, dataset: Dataset<S>, shows = true): Promise<void> {
    const [id, at, { view, ...rest }] = [newId(), this.files.keep(dataset, undefined, false), record as Partial<Run>];
    if (view) this.shelves.views.put(id, view);
    const shown = this.runs.value;
    const run = await this.shelves.runs.putAfter(id, (others) => ({
      ...at,
      ...rest,
      id,
      number: nextNumber([...shown, ...others.values()]),
    }));
    if (shows && samePlace(at, this.focus.value)) this.setFocus(run as R, { run: id });
  }

  /** Writes a run that is there again, as after another question was put to it. */
  updateRun({ view, ...run }: R): void {
    if (!this.shelves.runs.items.has(run.id)) return;
    batch(() => {
      if (view) this.shelves.views.put(run.id, view);
      if (JSON.stringify(run) !== JSON.stringify(this.shelves.runs.items.get(run.id)))
        this.shelves.runs.put(run.id, run);
    });
  }

  /** A comparison is one record, however often it is kept. */
  async keepComparison(id: string, record: Fresh<C, S>, dataset: Dataset<S>): Promise<void> {
    const [at, shown] = [this.files.keep(dataset, undefined, false), this.comparisons.value];
    const isNew = !this.shelves.comparisons.items.has(id);
    await this.shelves.comparisons.putAfter(id, (others) => ({
      ...at,
      ...record,
      id,
      number: others.get(id)?.number ?? nextNumber([...shown, ...others.values()]),
    }));
    if (isNew && samePlace(at, this.focus.value)) this.setFocus(at, { run: this.focus.value.run, comparison: id });
  }

  /** Removes a run, a comparison or a model by its id, or a file with all that was made from it. Returns an undo function. */
  remove(key: string): () => void {
    const { runs, comparisons, views, models } = this.shelves;
    const doomed = [...runs.items, ...comparisons.items].filter(([id, { file }]) => id === key || file === key);
    const datasets = doomed.map(([, made]) => this.datasetOf(made as Made<S>));
    const undos = batch(() => {
      const undos = [this.files.remove(key)];
      for (const shelf of [runs, comparisons, views, models]) {
        for (const [name, item] of shelf.items) {
          if (name !== key && !doomed.some(([id]) => id === name)) continue;
          shelf.remove(name);
          undos.push(() => shelf.put(name, item as never));
        }
      }
      return undos;
    });
    return () =>
      batch(() => {
        for (const undo of undos) undo();
        for (const dataset of datasets) this.files.keep(dataset, undefined, false);
      });
  }

  /** A setting holds an own cell by its key. */
  private controlsOf(made: R | C, keyOf: (cell: OwnCell) => unknown): [Setting, unknown][] {
    const held = (value: unknown): unknown =>
      Array.isArray(value) ? value.map(held) : isOwnCell(value) ? keyOf(value) : value;
    const { controls, settings } = this.options;
    return Object.entries(controls(made)).map(([name, value]) => [settings[name], held(value)]);
  }

  private sample(name: string): Dataset<S> | undefined {
    return this.options.samples.find(({ source }) => source.name === name);
  }

  private linkedSample(): Dataset<S> | undefined {
    const { value } = this.options.settings.sample;
    return this.sample(this.options.linked?.(value) ?? value);
  }

  private newestAt(place: Place): string | null {
    return this.runs.value.findLast((run) => samePlace(run, place))?.id ?? null;
  }

  /** Everything that names a file. */
  private users(): Place[] {
    const { runs, comparisons, focus } = this.shelves;
    const open = focus.items.get("");
    const all = [open, open?.earlier, open?.use?.data, ...runs.items.values(), ...comparisons.items.values()];
    return all.filter((one) => one !== undefined);
  }

  private setFocus(at: Place<S>, chosen: Pick<Focus<S>, "run" | "comparison">, replaced?: string): void {
    const [now, linked] = [this.focus.value, this.linkedSample()];
    const left = now.file && now.file !== at.file && now.file !== replaced ? placeIn(now) : now.earlier;
    const earlier = left?.file === at.file ? undefined : left;
    batch(() => {
      this.shelves.focus.put("", { ...placeIn(at), comparison: now.comparison, ...chosen, earlier, use: now.use });
      // Left in the address, the link's sample would stay in front of the data that was just opened.
      if (linked && (at.file || at.source.name !== linked.source.name)) this.options.settings.sample.value = "kept";
    });
  }
}
