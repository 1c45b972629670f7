/** A trained classifier's answers on new data, and its score on the labelled part that it has not met. */
import type { LabelledSource, UseSummary } from "../../generated/labs";
import { Problem } from "../../lab/data/Problem";
import { BlockTable } from "../../lab/report/BlockViews";
import { t as words } from "../../lab/strings";
import type { InUse } from "../../lab/UsePanel";
import { python } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { language } from "../../platform/state/words";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { download } from "../../platform/ui/download";
import { loadingText } from "../../platform/ui/Figure";
import { refusalOf } from "../../platform/ui/refusals";
import { answerWords, confusionTable, count, said, scoreTable } from "./describe";
import { settings } from "./settings";
import { t } from "./strings";
import { isScored, type Run, work } from "./workspace";

function Listed({ summary: { rows, answers, findings, scores } }: { summary: UseSummary }) {
  const isLabelled = rows.some(({ actual, seen }) => actual !== null || seen);
  const head = [rows[0].text ? t.sentence() : t.line(), t.answered(), ...(isLabelled ? [t.actual()] : [])];
  const cells = rows.map(({ file, line, text, answer, probability, actual, seen }) => {
    const known = [actual, seen && `(${t.trainedOn()})`].filter(Boolean).join(" ");
    return [text || `${file} ${line}`, answerWords(answer, probability), known].slice(0, head.length);
  });
  return (
    <>
      <p data-testid="answered">{said([...findings, ...(scores?.findings.slice(0, 1) ?? [])]).join(" ")}</p>
      <p class="chart-title" data-testid="answer-counts">
        {Object.entries(answers)
          .map(([name, times]) => `${name} (${count(times)})`)
          .join(" · ")}
      </p>
      <div class="classify-mistakes">
        <BlockTable block={{ kind: "table", title: t.answers({ count: rows.length }), head, rows: cells }} />
      </div>
    </>
  );
}

export function Answers({ model, name, dataset }: InUse<LabelledSource>) {
  const read = useCall("classify.read_model", { model });
  const answer = useCall("classify.answer", dataset ? { ...dataset, model } : null);
  const { perform, busy, notice } = useAction();
  const { summary, problem, run: made = read.data } = (answer.state === "done" && answer.data) || {};
  const run = made && ({ ...made, model, loaded: name } as Run);
  async function keep(kept: Run) {
    if (dataset && isScored(kept)) work.open(dataset);
    await work.addRun(kept, work.dataset.value);
    settings.tab.value = "result";
  }
  async function save() {
    if (!dataset) return;
    const text = await python.call("classify.answers_csv", { ...dataset, model, language: language.value });
    download("gatelab-answers.csv", text, "text/csv");
  }
  return (
    <div class="stack" data-testid="answers" aria-busy={answer.state === "running"}>
      {refusalOf(answer)}
      {answer.state === "running" && <p class="hint">{loadingText()}</p>}
      {dataset && problem && (
        <Problem
          problem={problem}
          name={work.title({ ...dataset, file: "" })}
          onChoose={(choice) => {
            const source = { ...dataset.source, choices: { ...dataset.source.choices, ...choice } };
            work.use({ dataset: { ...dataset, source } });
          }}
        />
      )}
      {summary && <Listed summary={summary} />}
      {isScored(run) && (
        <div class="classify-pair split">
          <BlockTable block={scoreTable(run)} />
          <BlockTable block={confusionTable(run.summary)} />
        </div>
      )}
      <div class="row">
        {summary && (
          <SaveButton label={t.saveAnswers()} testId="save-answers" disabled={busy} onClick={() => perform(save)} />
        )}
        <Button
          label={words.keepAsRun()}
          testId="keep-as-run"
          disabled={!run || answer.state === "running"}
          onClick={() => run && keep(run)}
        />
      </div>
      {notice}
    </div>
  );
}
