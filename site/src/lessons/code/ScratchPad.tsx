import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Desk } from "./Desk";
import { offered } from "./offered";
import { PadReference } from "./PadReference";
import { RunOutput, RunStatus, Sentence } from "./RunView";
import { useCodeRun } from "./sandbox";
import { settings } from "./settings";
import { useSheet } from "./sheets";
import { t } from "./strings";

export function ScratchPad() {
  const name = settings.pad.value;
  const { source, sheet } = useSheet(name);
  const run = useCodeRun("code.run");
  useLayoutEffect(run.clear, [name]);
  // Reading it has the browser hand back what it kept, before the first run.
  void offered.value;

  // Large files cross to its Python only once a program asks for something.
  const start = () =>
    sheet && run.start({ source: sheet.code, offered: /\bmy_/.test(sheet.code) ? offered.value : null });
  const finished = run.phase === "done" && !run.outcome?.fault;
  const silent = !run.printed && run.charts.length === 0;
  const tools = (
    <>
      <Control setting={settings.pad} bare />
      <Button label={t.restart()} class="quiet" testId="restart" onClick={run.restart} />
    </>
  );
  return (
    <Figure title={t.padTitle()} sources={[source, run.source]} tools={tools} class="code-lab">
      {sheet && (
        <div class="split-wide code-pad" data-phase={run.phase}>
          <Desk sheet={sheet} run={run} label={t.run()} onRun={start} />
          <div class="stack">
            {run.phase === "idle" && <p class="code-idle">{t.padIdle()}</p>}
            <RunOutput run={run} />
            <RunStatus run={run} onRetry={start} />
            {(run.phase === "stopped" || run.phase === "broken") && <p class="hint">{t.forgotten()}</p>}
            <div class={finished && silent ? "code-idle" : "unseen"} role="status">
              {finished && <Sentence text={silent ? t.silent() : t.finished()} />}
            </div>
          </div>
        </div>
      )}
      {sheet && (
        <Fold summary={t.reference()}>
          <PadReference onAdd={(code) => sheet.write(`${sheet.code.trimEnd()}\n${code}\n`)} />
        </Fold>
      )}
    </Figure>
  );
}
