import limits from "../../generated/limits.json";
import { choice, defineSettings, number, text } from "../../platform/state/settings";
import { stored } from "../../platform/state/storage";
import { verbatim } from "../../platform/state/words";
import { t } from "./strings";

export const { min: SHORTEST_TEXT, max: LONGEST_TEXT } = limits.shapes.text;

export const settings = defineSettings({
  task: choice(t.task, "writing", { writing: t.writing, spacing: t.spacing, numbers: t.numbers }),
  source: choice(t.source, "sample", { sample: t.sampleText, own: t.ownText }),
  prompt: text(t.prompt, "" as string, 20),
  temperature: number(t.temperature, 0.6, 0, 3, 0.1),
  sentence: text(t.sentence, "동생이 학교 앞에서 떡국을 먹었다" as string, limits.shapes.sentence.max),
  number: number(t.number, 123, limits.shapes.number.min, limits.shapes.number.max),
  cell: choice(t.cell, "lstm", { rnn: verbatim("RNN"), lstm: verbatim("LSTM"), gru: verbatim("GRU") }),
  layers: choice(t.layers, "1", { 1: t.oneLayer, 2: t.twoLayers } as Record<"1" | "2", typeof t.layers>),
  seed: number(t.seed, 0, 0, 999_999),
});

/** Too long for a link, and the student's own business. */
export const ownText = stored("shapes-text", "");
