import { useLayoutEffect } from "preact/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Desk } from "./Desk";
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

  const start = () => sheet && run.start({ source: sheet.code });
  const finished = run.phase === "done" && !run.outcome?.fault;
  const silent = !run.printed && run.charts.length === 0;
  const tools = <Control setting={settings.pad} bare />;
  return (
    <Figure title={t.padTitle()} sources={[source, run.source]} tools={tools} class="code-lab">
      {sheet && (
        <div class="code-pad" data-phase={run.phase}>
          <Desk sheet={sheet} run={run} label={t.run()} onRun={start} />
          <div class="stack">
            {run.phase === "idle" && <p class="code-idle">{t.padIdle()}</p>}
            <RunOutput run={run} />
            <RunStatus run={run} onRetry={start} />
            <div class={finished && silent ? "code-idle" : "unseen"} role="status">
              {finished && <Sentence text={silent ? t.silent() : t.finished()} />}
            </div>
          </div>
        </div>
      )}
    </Figure>
  );
}
