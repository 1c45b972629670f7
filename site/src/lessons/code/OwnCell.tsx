/** The student's own step function in the stepper, right or wrong, beside the library's. */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { charactersOf } from "../../figures/stepper/characters";
import { Stepper } from "../../figures/stepper/Stepper";
import { StepperText } from "../../figures/stepper/StepperText";
import type { CodeOutcome, OwnCell as Shown, Walk } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { RunButtons, RunOutput, RunStatus, Sentence } from "./RunView";
import { useCodeRun } from "./sandbox";
import { settings } from "./settings";
import { useSheet } from "./sheets";
import { t } from "./strings";

const invited = signal(false);

/** Opens the figure, and has the student's cell read. */
export function watch(cell: Walk["cell"]): void {
  settings.cell.value = cell;
  document.querySelector('[data-holds~="cell"]')?.closest("details")?.setAttribute("open", "");
  invited.value = true;
}

export const canWatch = (): boolean => document.querySelector('[data-holds~="cell"], [data-figure="cell"]') !== null;

function Whose({ shown: { own, difference, walk } }: { shown: Shown }) {
  const [kind, text] = !own
    ? (["info", t.showingLibrary({ name: `${walk.cell}_step` })] as const)
    : difference
      ? (["warning", t.different({ step: difference[0], name: difference[1] })] as const)
      : (["good", t.same()] as const);
  return (
    <div data-testid="whose" data-whose={!own ? "library" : difference ? "different" : "same"}>
      <Notice kind={kind}>
        <Sentence text={text} />
      </Notice>
    </div>
  );
}

export function OwnCell() {
  const cell = settings.cell.value;
  const text = settings.text.value ?? t.sample();
  const characters = charactersOf(text);
  const { source, sheet } = useSheet(cell);
  const run = useCodeRun("code.read");
  const box = useRef<HTMLDivElement>(null);

  // Answers stand only for the cell, the text and the code that gave them.
  const about = JSON.stringify([cell, text, sheet?.code]);
  const reading = useSignal<{ about: string; answers: CodeOutcome["answers"] } | null>(null);
  const answers = reading.value?.about === about ? reading.value.answers : null;
  const shown = useCall("code.show", { cell, characters, answers });

  async function read() {
    if (!sheet) return;
    reading.value = null;
    const outcome = await run.start({ source: sheet.code, cell, characters });
    if (outcome && !outcome.fault) reading.value = { about, answers: outcome.answers };
  }

  useLayoutEffect(run.clear, [about]);
  useLayoutEffect(() => {
    if (!invited.value || !sheet) return;
    invited.value = false;
    box.current?.closest("figure")?.scrollIntoView();
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    read();
  }, [invited.value, Boolean(sheet)]);

  const input = <StepperText label={t.text()} value={text} onChange={(next) => (settings.text.value = next)} />;
  const tools = (
    <>
      <Control setting={settings.cell} bare />
      <div class="row" ref={box}>
        <RunButtons run={run} label={t.readWithMine()} onRun={read} />
      </div>
    </>
  );
  const { data } = shown;
  const compare = (values: number[]) => () => ({
    title: t.mineAndLibrary(),
    curves: [{ label: t.library(), values, tone: "rnn", dash: [5, 3], stairs: true }],
    panels: [],
  });
  return (
    <Figure title={t.cellTitle()} sources={[source, shown, run.source]} tools={tools} class="code-lab">
      <RunStatus run={run} onRetry={read} />
      {data && !run.busy && <Whose shown={data} />}
      {data && (
        <Stepper
          walk={data.walk}
          step={settings.step}
          marks={data.marks}
          input={input}
          compare={data.own ? compare(data.library) : undefined}
        />
      )}
      <RunOutput run={run} />
    </Figure>
  );
}
