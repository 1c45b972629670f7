/** All that one lab tells the shared parts about itself. */
import type { RunOutcome } from "../generated/labs";
import type { Phrase } from "../platform/state/words";
import type { Place, Source } from "./data/files";
import type { Experiment } from "./experiments/blocks";
import type { Job } from "./jobs";
import type { Block, Maybe } from "./report/report";
import type { NOTES } from "./report/strings";
import type { Made, Run, Workspace } from "./workspace";

type Blocks = Maybe<Block>[];

/** The figures and facts of a report's main run. The skeleton adds the comparisons, the other runs and the student's words. */
export type ReportParts = {
  title?: string;
  data: Blocks;
  method: Blocks;
  results: [heading: string, blocks: Blocks][];
  credit?: Maybe<string>;
  outcome: RunOutcome | null;
};

/** What a report holds whether or not it has a main run. `background` stands between the question and the data. */
export type ReportFrame = Partial<Pick<ReportParts, "data" | "results" | "credit">> & {
  background?: ReportParts["results"];
};

export type Lab<S extends Source = Source, R extends Run<S> = Run<S>, C extends Made<S> = Made<S>> = {
  work: Workspace<S, R, C>;

  /** For typed data: the words over its box, an example, and what tells pasted data from a stray word. */
  typing: { label: Phrase; example: Phrase; looksLikeData: RegExp };

  /** The data with its preparation. */
  subject(made: R | C): string;
  /** The start of a run's name. Every setting that is off its default follows, but for those in `named`. */
  network(run: R): string;
  named: string[];
  badges?(run: R): string[];
  validation: { label: Phrase; of(run: R): number | null; show(score: number): string };
  /** The run's model file. The same run must give the same array. */
  model(run: R): Uint8Array;
  hasKeras(run: R): boolean;
  /** The text of the run's Keras notebook. */
  keras(job: Job<S, R, C>, run: R): Promise<string>;

  /** Trains with the settings as they stand, on `job.dataset`. */
  train(job: Job<S, R, C>): Promise<unknown>;
  /** Trains one of a comparison's groups as a run of its own. The comparison's settings have been brought back. */
  trainGroup(job: Job<S, R, C>, comparison: C, index: number): Promise<unknown>;
  experiment(comparison: C): Experiment;

  /** Whether a run lacks its results. `complete` computes them, as soon as they are wanted. */
  lacks(run: R): boolean;
  complete?(job: Job<S, R, C>, run: R): Promise<unknown>;

  reportTitle: Phrase;
  prompts: Record<keyof typeof NOTES, Phrase>;
  reportParts(run: R): ReportParts;
  reportFrame?(runs: R[], comparisons: C[]): ReportFrame;
  /** Called when other data is opened than was open before. */
  onOpen?(place: Place<S>): void;
};
