/** A report is plain data (py/gatelab/course/report). These make its blocks and read it. */
import type { ChartBlock, Report, ReportSection, WrittenBlock } from "../../generated/labs";
import { manifest } from "../../platform/python/parts";
import { language } from "../../platform/state/words";
import { brief } from "../../platform/ui/format";
import type { ChartProps } from "../../platform/ui/plotOptions";
import { t } from "./strings";

export type Block = ReportSection["blocks"][number];
/** What a lab has nothing to say about is left out. */
export type Maybe<T> = T | false | null | undefined;

const today = () => new Date().toLocaleDateString(language.value, { dateStyle: "long" });

/** A copy on a USB stick has no address to cite. */
export const citation = (): string =>
  manifest.publicUrl ? t.citationAt({ place: manifest.publicUrl, date: today() }) : t.citation({ date: today() });

/** A section with no blocks is left out. */
export function reportOf(title: string, author: string, sections: [heading: string, blocks: Maybe<Block>[]][]): Report {
  return {
    format: "gatelab-report",
    version: 2,
    language: language.value,
    title,
    byline: [author, today()].filter(Boolean).join(" · "),
    sections: sections
      .map(([heading, blocks]) => ({ heading, blocks: blocks.flatMap((block) => block || []) }))
      .filter(({ blocks }) => blocks.length > 0),
  };
}

export function sentences(...all: Maybe<string>[]): Maybe<Block> {
  const said = all.flatMap((sentence) => sentence || []);
  return said.length > 0 && { kind: "sentences", sentences: said };
}

/** Several values stand under one name. */
export function facts(...all: [name: string, value: Maybe<string> | string[]][]): Block {
  const rows = all.flatMap(([name, value]) => [value || []].flat().map((one, index) => [index ? "" : name, one]));
  return { kind: "facts", rows };
}

export const blocksOf = (report: Report): Block[] => report.sections.flatMap((section) => section.blocks);

export const writtenIn = (report: Report): WrittenBlock[] =>
  blocksOf(report).filter((block) => block.kind === "written");

export const isBlank = (block: WrittenBlock): boolean => block.text.trim() === "";

export function chartProps({ kind: _, x_label, y_label, time_length, ...chart }: ChartBlock): ChartProps {
  const { ticks } = chart;
  const showTime = (at: number) => new Date(at * 1000).toISOString().slice(0, time_length).replace("T", " ");
  const showTick = (at: number) => ticks?.[Math.round(at)]?.label.replaceAll("\n", " ") ?? "";
  return {
    ...chart,
    xLabel: x_label,
    yLabel: y_label,
    time: time_length !== undefined,
    xRange: ticks && [-0.5, ticks.length - 0.5],
    showX: time_length ? showTime : ticks ? showTick : (at) => brief(at, 7),
    showY: (value) => brief(value, 5),
  };
}
