/** The main lab of lessons 5 and 6. */
import { batch, signal } from "@preact/signals";
import type { Reading } from "../../../generated/labs";
import { useCall } from "../../../platform/python/hooks";
import { address } from "../../../platform/state/address";
import { isLinked } from "../../../platform/state/links";
import { go, isHidden, page, queryLeftAt } from "../../../platform/state/page";
import { Control } from "../../../platform/ui/Control";
import { Figure } from "../../../platform/ui/Figure";
import { Fold } from "../../../platform/ui/Fold";
import { Segments } from "../../../platform/ui/inputs";
import { Notice } from "../../../platform/ui/Notice";
import { charactersOf } from "../characters";
import { memoryOf, visible } from "../moment";
import { Stepper } from "../Stepper";
import { StepperText } from "../StepperText";
import type { Comparison } from "../Timeline";
import { type Gated, stepperSettings as settings } from "./settings";
import { t } from "./strings";
import { Vectors } from "./Vectors";
import { EditedWeights, Presets, WeightEditor } from "./WeightEditor";
import "./lab.css";

/** Kept here, since the other cell is another lesson's page. */
const editorOpen = signal(false);

/** Marks stay on their characters when text is typed or deleted elsewhere. With none left, Python picks one. */
function carryMarks(marks: number[], before: string[], after: string[]): number[] | null {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const kept = marks.flatMap((at) =>
    at < head ? at : at >= before.length - tail ? at + after.length - before.length : [],
  );
  return kept.length > 0 ? kept.filter((at) => at < after.length) : null;
}

function comparison({ walk, marks, rnn, effect }: Reading, unit: number): Comparison {
  const plain = { tone: "rnn", dash: [5, 3] };
  const states = { title: t.states(), curves: [{ ...plain, label: "RNN h", values: rnn }] };
  if (marks.length === 0) return states;
  const state = `${walk.cell.toUpperCase()} ${memoryOf(walk.cell)}`;
  const curves = [
    { label: t.effectOf({ state }), tone: "c", values: effect.gated[unit], stairs: true },
    { ...plain, label: t.effectOf({ state: "RNN h" }), values: effect.rnn },
  ];
  return { ...states, panels: [{ title: t.effect({ character: visible(walk.labels[marks[0]]) }), curves }] };
}

function CellSwitch({ cell }: { cell: Gated }) {
  if (isHidden("cell")) return null;
  const onChange = (next: Gated) => {
    const top = () => document.querySelector('[data-testid="lab"]')?.getBoundingClientRect().top ?? 0;
    const before = top();
    // The stepper's settings come along, and the other lesson's own stay as they were left.
    const comesAlong = (name: string) => name in settings || name in page;
    const left = Object.entries(queryLeftAt(next)).filter(([name]) => !comesAlong(name));
    const carried = Object.entries(address.value.query).filter(([name]) => comesAlong(name));
    go(next, { ...Object.fromEntries([...left, ...carried]), ...(next === "lstm" && { stage: "full" }) });
    // The other lesson opens with its figure, and the focus, where they were.
    requestAnimationFrame(() => {
      scrollBy({ top: top() - before, behavior: "instant" });
      document.querySelector<HTMLElement>(".cell-switch :checked")?.focus({ preventScroll: true });
    });
  };
  const options = (["lstm", "gru"] as const).map((name): [Gated, string] => [name, name.toUpperCase()]);
  return (
    <div class="cell-switch">
      <Segments bare label={t.cell()} value={cell} options={options} onChange={onChange} />
    </div>
  );
}

export function StepperLab({ cell }: { cell: Gated }) {
  const text = settings.text.value ?? t.sample();
  const characters = charactersOf(text);
  const [marks, holds, edits] = [settings.marks.value, settings.hold.value, settings.weights.value];
  const units = Number(settings.units.value);
  const reading = useCall("stepper.read", { cell, characters, marks, units, edits, holds });
  const { data } = reading;

  const retype = (next: string) =>
    batch(() => {
      // A gate that an experiment held for its own example is freed for the student's sentence.
      if (isLinked("text") && isLinked("hold")) settings.hold.value = {};
      settings.marks.value &&= carryMarks(settings.marks.value, characters, charactersOf(next));
      settings.text.value = next;
    });
  const toggleMark = (position: number) => {
    const marked = marks ?? data?.marks ?? [];
    settings.marks.value = marked.includes(position) ? marked.filter((at) => at !== position) : [...marked, position];
  };
  const input = <StepperText label={t.text()} value={text} onChange={retype} />;
  const tools = (
    <>
      <Presets cell={cell} />
      <Control setting={settings.units} bare />
      <CellSwitch cell={cell} />
    </>
  );

  return (
    <Figure title={t.stepperTitle()} sources={[reading]} tools={tools} class="stepper-lab">
      {data && (
        <Stepper
          walk={data.walk}
          step={settings.step}
          unit={settings.unit}
          marks={data.marks}
          onMark={isHidden("marks") ? undefined : toggleMark}
          holds={holds}
          input={input}
          compare={(unit) => comparison(data, unit)}
        >
          {(step, unit) => (
            <>
              {characters.length === 0 && <Notice>{t.empty()}</Notice>}
              <Vectors reading={data} step={step} unit={unit} />
              {!isHidden("weights") && (
                <>
                  <Fold class="weight-fold" summary={t.editor()} state={editorOpen}>
                    <WeightEditor reading={data} unit={unit} />
                  </Fold>
                  <EditedWeights reading={data} />
                </>
              )}
            </>
          )}
        </Stepper>
      )}
    </Figure>
  );
}
