/** What the cells read: a typed sentence, an example, or a test window. */
import { signal } from "@preact/signals";
import limits from "../../generated/limits.json";
import messages from "../../generated/messages.json";
import { applySettings } from "../../platform/state/links";
import { isHidden } from "../../platform/state/page";
import { Select, TextField } from "../../platform/ui/inputs";
import { LineChart } from "../../platform/ui/LineChart";
import { settings } from "./settings";
import { EXAMPLES, t } from "./strings";
import type { Run, Summary } from "./workspace";

type Example = Summary["mistakes"][number];
export type Input = string | number[][];
const LONGEST = limits["classify.inside"].typed.max;
const MOST_CHIPS = 4;
const CHANNEL_TONES = ["ink", "z", "r", "edge", "candidate"];

const pickedWindow = signal<string | undefined>(undefined);
/** What the student had typed is set aside, with a way back. */
const replaceText = (values: { text: string | null; example?: string }) =>
  applySettings({ route: "classify", settings }, values);
const keyOf = ({ text, readings }: Example) => text || String(readings);
export function showExample(example: Example): void {
  if (example.readings) pickedWindow.value = keyOf(example);
  else replaceText({ text: example.text.slice(0, LONGEST) });
}

/** The lesson's own sentences, in the language of the school sample. */
function lessonSentences({ source, loaded }: Run) {
  const [, language] = (source.kind === "sample" && !loaded && /^school_(ko|en)$/.exec(source.name)) || [];
  const names = language ? (Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]) : [];
  return names.map((name) => ({ name, text: messages[`classify_lesson.${name}`][language as "ko" | "en"] }));
}

const windowsOf = ({ summary }: Run): Example[] => [
  ...new Map([...(summary?.showcase ?? []), ...(summary?.mistakes ?? [])].map((one) => [keyOf(one), one])).values(),
];

export function inputFor(run: Run): Input {
  const windows = windowsOf(run);
  if (run.kind === "sensors")
    return (windows.find((one) => keyOf(one) === pickedWindow.value) ?? windows[0])?.readings ?? "";
  const example = lessonSentences(run).find(({ name }) => name === settings.example.value) ?? windows[0];
  return settings.text.value ?? example?.text.slice(0, LONGEST) ?? "";
}

function SentenceBox({ run, text }: { run: Run; text: string }) {
  const own = lessonSentences(run);
  const chips = own.length
    ? own.map((one) => ({ ...one, label: EXAMPLES[one.name]() }))
    : windowsOf(run)
        .slice(0, MOST_CHIPS)
        .map((one) => ({ name: "test", text: one.text.slice(0, LONGEST), label: one.text }));
  return (
    <div class="stack inside-input">
      {!isHidden(settings.text.name) && (
        <TextField
          name="text"
          label={t.text()}
          value={text}
          limit={LONGEST}
          // An empty setting means its default, which would refill the box.
          onChange={(typed) => (settings.text.value = typed || " ")}
        />
      )}
      {!isHidden(settings.example.name) && (
        <div class="row">
          {chips.map((chip) => (
            <button
              key={chip.text}
              type="button"
              data-testid={`example-${chip.name}`}
              aria-pressed={chip.text === text}
              onClick={() => replaceText(own.length ? { text: null, example: chip.name } : { text: chip.text })}
            >
              <span>{chip.label}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function WindowBox({ run, readings }: { run: Run; readings: number[][] }) {
  const [windows, classes] = [windowsOf(run), run.summary?.classes ?? []];
  return (
    <>
      <Select
        label={t.testWindow()}
        name="test-window"
        value={windows.find((one) => one.readings === readings) ?? windows[0]}
        options={windows.map((one, index) => [one, t.windowNumber({ number: index + 1, label: classes[one.actual] })])}
        onChange={showExample}
      />
      <LineChart
        title={t.channels()}
        height={130}
        x={readings.map((_, at) => at + 1)}
        xLabel={t.position()}
        yLabel={t.reading()}
        lines={(run.overview?.channels ?? []).map((label, channel) => ({
          label,
          tone: CHANNEL_TONES[channel % CHANNEL_TONES.length],
          dash: channel % 2 ? [5, 3] : undefined,
          values: readings.map((row) => row[channel]),
        }))}
      />
    </>
  );
}

export function InputBox({ run, input }: { run: Run; input: Input }) {
  if (typeof input !== "string") return <WindowBox run={run} readings={input} />;
  return run.kind === "sentences" && <SentenceBox run={run} text={input === " " ? "" : input} />;
}
