import type { ComponentType } from "preact";
import type { Setting } from "../platform/state/settings";
import type { Language, Phrase } from "../platform/state/words";

/** Its words are HTML. With no options it asks for a number, in `unit`. */
export type Prediction = {
  name: string;
  ask: string;
  options: { name: string; html: string }[];
  unit?: string;
  reason: string;
};

/** What site/tools/prose.mjs makes of a lesson's Markdown. A fold is 심화 unless it is `core`. */
export type Block =
  | { html: string }
  | { figure: string; predictions: Prediction[] }
  | { advanced: string; core: boolean; blocks: Block[] };

/** A figure, and what a link or an embed must know of it. */
type LessonFigure = {
  View: ComponentType;
  title: Phrase;
  /** The settings whose controls it holds. The main lab holds all that no other names. */
  settings?: string[];
  /** The figure whose result it shows, which an embed therefore shows too. */
  needs?: string;
};

export type Lesson = {
  number: number;
  route: string;
  title: Phrase;
  /** The question that opens it. */
  question: Phrase;
  minutes: number;
  /** 심화 as a whole. */
  advanced?: boolean;
  prose: Record<Language, Block[]>;
  settings: Record<string, Setting>;
  /** Controls that are no setting but that `hide=` removes, with their labels. */
  otherControls?: Record<string, Phrase>;
  /** By the name that `::figure` gives. The first is the main lab, which `embed=1` shows. */
  figures: Record<string, LessonFigure>;
  /** Values that stand for something kept on this computer, which no link can carry. */
  local?: Record<string, string>;
};

/** A figure's own settings. The main lab's are those that no other figure names. */
export function settingsOfLab({ figures, settings }: Lesson, figure: string): Setting[] {
  const names = Object.keys(figures);
  const home = ({ name }: Setting) => names.find((other) => figures[other].settings?.includes(name)) ?? names[0];
  return Object.values(settings).filter((setting) => home(setting) === figure);
}
