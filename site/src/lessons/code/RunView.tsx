/** What any run of a student's code shows: how it is going, what it printed and drew, and its error. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodeFault, Finding, PlottedChart } from "../../generated/labs";
import { Refused } from "../../platform/python/client";
import { Breakdown } from "../../platform/python/parts";
import { wordCode, wordError } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { LineChart } from "../../platform/ui/LineChart";
import { Notice } from "../../platform/ui/Notice";
import { t as ui } from "../../platform/ui/strings";
import type { CodeRun } from "./sandbox";
import { t } from "./strings";

/** A sentence whose `backticks` hold code. */
export function Sentence({ text }: { text: string }) {
  return <p>{text.split("`").map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</p>;
}

export const Note = ({ note }: { note: Finding }) => <Sentence text={wordCode(note.code, note.values)} />;

export function RunButtons({ run, label, onRun }: { run: CodeRun; label: string; onRun(): void }) {
  return (
    <>
      <Button label={label} icon="play" class="primary" testId="run" onClick={onRun} />
      <Button label={ui.stop()} icon="stop" testId="stop" disabled={!run.busy} onClick={run.stop} />
    </>
  );
}

function Fault({ fault }: { fault: CodeFault }) {
  return (
    <div data-testid="fault" data-note={fault.note.code}>
      <Notice kind={fault.note.code === "code.exit" ? "info" : "error"}>
        <Note note={fault.note} />
        {(fault.lines.length > 0 || fault.message) && (
          <div class="code-trace">
            {fault.lines.map(({ number, text, times }, index) => (
              <p key={index}>
                <b>{t.line({ number })}</b> <code>{text}</code>
                {times > 1 && <span class="hint"> {t.times({ times })}</span>}
              </p>
            ))}
            {fault.message && <samp lang="en">{fault.message}</samp>}
          </div>
        )}
      </Notice>
    </div>
  );
}

function wordFailure(error: unknown): string {
  if (error instanceof Breakdown && error.reason === "stalled") return t.stalled();
  const notTheCode = error instanceof Refused || (error instanceof Breakdown && error.reason !== "crashed");
  return notTheCode ? wordError(error) : t.crashed();
}

/** The state of a run that has not ended well, or not yet. */
export function RunStatus({ run, onRetry }: { run: CodeRun; onRetry(): void }) {
  const { phase, outcome, error } = run;
  if (phase === "idle" || phase === "done") return outcome?.fault ? <Fault fault={outcome.fault} /> : null;
  if (phase === "broken") {
    return (
      <div data-testid="broken">
        <Notice kind="error" detail={String(error)}>
          <p>{wordFailure(error)}</p>
          <Button label={ui.retry()} onClick={onRetry} />
        </Notice>
      </div>
    );
  }
  return <Notice kind={phase === "long" ? "warning" : "info"}>{t[phase]()}</Notice>;
}

const STYLES = [
  { tone: "c" },
  { tone: "f", dash: [6, 3] },
  { tone: "i", dash: [2, 3] },
  { tone: "o", dash: [9, 3, 2, 3] },
  { tone: "candidate", dash: [12, 4] },
  { tone: "h", dash: [4, 6] },
];

function Chart({ chart: { number, title, x, lines } }: { chart: PlottedChart }) {
  const drawn = lines.map(({ label, values, sparse }, index) => {
    const lone = values.filter((value) => value !== null).length === 1;
    return { ...STYLES[index], label, values, bridgeGaps: sparse, dots: lone };
  });
  return <LineChart title={title || t.chart({ number: number + 1 })} x={x} xLabel="x" lines={drawn} height={200} />;
}

export function RunOutput({ run: { printed, cut, charts } }: { run: CodeRun }) {
  const box = useRef<HTMLPreElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    following.current ||= !printed;
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [printed]);
  const onScroll = ({ currentTarget: pre }: { currentTarget: HTMLElement }) => {
    following.current = pre.scrollHeight - pre.scrollTop - pre.clientHeight < 20;
  };
  return (
    <>
      {printed && (
        <div>
          <p class="chart-title">{t.printed()}</p>
          <pre class="code-printed" data-testid="printed" tabIndex={0} ref={box} onScroll={onScroll}>
            {printed}
          </pre>
        </div>
      )}
      {cut && (
        <p class="hint" data-testid="cut">
          {t.cut()}
        </p>
      )}
      {charts.map((chart) => (
        <Chart key={chart.number} chart={chart} />
      ))}
    </>
  );
}
