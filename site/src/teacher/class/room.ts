/** The class that the teacher has open. It lives in this tab's memory, and reaches no storage. */
import { batch, computed, signal } from "@preact/signals";
import type { ClassFile, Classroom, Received } from "../../generated/labs";
import { lessons } from "../../lessons";
import { labels } from "../../pages/labels";
import { fromBase64 } from "../../platform/base64";
import { python } from "../../platform/python/client";
import { wordCode, wordError } from "../../platform/python/wording";
import { defineSettings, list } from "../../platform/state/settings";
import { language } from "../../platform/state/words";
import { download } from "../../platform/ui/download";
import { bytesOf } from "../../student/notebook/file";
import { COURSE } from "../../student/progress/record";
import { t } from "./strings";

const course = lessons.map(({ route }) => route);

export const settings = defineSettings({
  lessons: list(t.counted, [] as string[], course.length, (route) => (course.includes(route) ? route : undefined)),
});

export const received = signal<Received[]>([]);
export const rejected = signal<{ source: string; why(): string }[]>([]);
export const roll = signal("");
export const grades = signal<ClassFile["grades"]>({});
/** How many files are still to be read. */
export const waiting = signal(0);
let savedGrades = grades.value;

export const room = computed<Classroom>(() => ({
  submissions: received.value.map(({ submission }) => submission),
  roll: roll.value,
  course,
  core: COURSE,
  lessons: settings.lessons.value,
  grades: grades.value,
}));

/** The very same file or code, given again, is no second hand-in. */
function add(more: Received[]): void {
  const identity = ({ submission: { work, whole, source } }: Received) =>
    JSON.stringify([work, whole, work.name || source]);
  received.value = [...new Map([...received.value, ...more].map((one) => [identity(one), one])).values()];
}

async function takeOne(source: string, file: Blob): Promise<void> {
  const others = () => rejected.value.filter((one) => one.source !== source);
  try {
    const intake = await python.call("classroom.read", { content: await bytesOf(file), source });
    const saved = intake.saved_class;
    batch(() => {
      add([...(saved?.received ?? []), ...intake.received]);
      rejected.value = [
        ...others(),
        ...intake.rejected.map(({ source, code, values }) => ({ source, why: () => wordCode(code, values) })),
      ];
      if (!saved) return;
      roll.value ||= saved.roll;
      const both = Object.entries(saved.grades).map(([key, levels]) => [key, { ...levels, ...grades.value[key] }]);
      grades.value = { ...grades.value, ...Object.fromEntries(both) };
    });
  } catch (error) {
    rejected.value = [...others(), { source, why: () => wordError(error) }];
  }
}

/** One at a time, since a file with its data may be 100 MB. */
export async function take(files: [source: string, file: Blob][]): Promise<void> {
  waiting.value += files.length;
  for (const [source, file] of files) {
    await takeOne(source, file);
    waiting.value--;
  }
}

export function grade(key: string, levels: Record<string, string>): void {
  grades.value = { ...grades.value, [key]: { ...grades.value[key], ...levels } };
}

export function clearRoom(): void {
  batch(() => {
    [received.value, rejected.value, roll.value] = [[], [], ""];
    grades.value = savedGrades = {};
  });
}

export async function saveWorkbook(): Promise<void> {
  const book = await python.call("classroom.export", {
    room: room.value,
    language: language.value,
    labels: labels.value,
  });
  download(
    `${t.fileName()}.xlsx`,
    fromBase64(book),
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  );
}

export function saveClass(): void {
  const file: ClassFile = {
    format: "gatelab-class",
    version: 1,
    received: received.value,
    roll: roll.value,
    grades: grades.value,
  };
  download(`${t.fileName()}.json`, JSON.stringify(file), "application/json");
  savedGrades = grades.value;
}

addEventListener("beforeunload", (event) => grades.value !== savedGrades && event.preventDefault());
