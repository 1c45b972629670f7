/** The report: one self-contained page, to print or to save. */
import { render } from "preact";
import { t as dataWords } from "../../data/strings";
import type { ProjectNotes, ProjectRun, RunView } from "../../generated/labs";
import { language } from "../../state/words";
import { fixed } from "../../ui/format";
import { creditWords } from "../../ui/SampleCredit";
import { timeTitle } from "./charts";
import { inputsTitle, networkTitle, seriesTitle, transformTitle } from "./describe";
import { RunCells, ranked, runHeadings } from "./RunsTable";
import { Findings, ScoreTable } from "./Scores";
import { label, NOTES, t } from "./strings";

// The saved file has no other styles, so they travel inside it.
const STYLE = `
.forecast-report { max-width: 46rem; margin: auto; font: 10.5pt / 1.6 system-ui, "Malgun Gothic", sans-serif;
  color: #1d2330; background: white; word-break: keep-all; overflow-wrap: anywhere; }
.forecast-report h1 { margin: 0; font-size: 18pt; }
.forecast-report h2 { margin: 1.3em 0 0.4em; font-size: 12pt; border-bottom: 1px solid #8d9099; break-after: avoid; }
.forecast-report :is(p, ul) { margin: 0.3em 0; }
.forecast-report .written { min-height: 3.2em; white-space: pre-wrap; }
.forecast-report img { width: 100%; }
.forecast-report table { width: 100%; margin-bottom: 0.6em; font-size: 9.5pt; border-collapse: collapse; }
.forecast-report table { break-inside: avoid; }
.forecast-report :is(th, td) { padding: 0.15em 0.5em; text-align: right; border-bottom: 1px solid #e2e0d9; }
.forecast-report :is(th:first-child, caption, .facts td) { text-align: left; }
.forecast-report .facts th { width: 11em; }
.forecast-report .own { font-weight: 700; }
`;

type Props = { run: ProjectRun; view: RunView; notes: ProjectNotes; image: string };

function facts({ run, view: { summary, axis, credit }, notes }: Props): [string, string][] {
  const { settings, columns } = run.model;
  const recipe = Object.entries(run.source.recipe ?? {}).map((pair) => pair.join(" = "));
  const origin = [credit && creditWords(credit), recipe.join(", "), notes.origin];
  const periods = Object.entries(summary.periods).map(([name, { first, last, samples }]): [string, string] => [
    label(name),
    t.period({ first: timeTitle(first, axis), last: timeTitle(last, axis), count: fixed(samples, 0) }),
  ]);
  const network = { network: networkTitle(settings), count: fixed(summary.parameters, 0) };
  const training = { rate: settings.rate, steps: settings.steps ?? "", kept: summary.best_step ?? "" };
  return [
    [dataWords.data(), seriesTitle(run.source, columns[0])],
    [NOTES.origin(), origin.filter(Boolean).join(" ")],
    [t.inputs(), inputsTitle(run)],
    ...periods,
    [label("network"), t.networkFact(network)],
    [t.window(), String(settings.window)],
    [t.horizon(), String(settings.horizon)],
    [t.transform(), transformTitle(settings)],
    [t.training(), run.history ? t.trainingFact(training) : t.noHistory()],
    [t.seed(), String(settings.seed)],
  ];
}

function Report(props: Props) {
  const { run, view, notes, image } = props;
  const written = (name: keyof ProjectNotes) => (
    <>
      <h2>{NOTES[name]()}</h2>
      <p class="written">{notes[name]}</p>
    </>
  );
  return (
    <article class="forecast-report">
      <style>{STYLE}</style>
      <h1>{t.reportTitle()}</h1>
      <p>{[notes.author, new Date().toLocaleDateString(language.value), t.madeWith()].filter(Boolean).join(" · ")}</p>
      {written("question")}
      {written("prediction")}
      <h2>{t.reportMethod()}</h2>
      <table class="facts">
        <tbody>
          {facts(props).map(([name, fact]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{fact}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{t.reportResult()}</h2>
      <img src={image} alt={seriesTitle(run.source, view.axis.column)} />
      <ScoreTable summary={view.summary} />
      <Findings summary={view.summary} />
      <h2>{t.reportRuns()}</h2>
      <table>
        <thead>
          <tr>
            {[t.run(), ...runHeadings()].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked(run.contest).map((rival) => (
            <tr key={rival.id} class={rival === run ? "own" : ""}>
              <th scope="row">{t.runTitle({ number: rival.number, network: networkTitle(rival.model.settings) })}</th>
              <RunCells run={rival} />
            </tr>
          ))}
        </tbody>
      </table>
      {written("interpretation")}
      {written("limits")}
    </article>
  );
}

/** A still copy, with no tie to the page's state. */
function reportElement(props: Props): Element {
  const host = document.createElement("div");
  render(<Report {...props} />, host);
  const copy = host.children[0].cloneNode(true) as Element;
  render(null, host);
  return copy;
}

export function reportHtml(props: Props): string {
  const page = document.implementation.createHTMLDocument(t.reportTitle());
  page.documentElement.lang = language.value;
  page.head.insertAdjacentHTML(
    "afterbegin",
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.body.append(reportElement(props));
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** While the report lies in the body, forecast.css prints it and nothing else. */
export async function printReport(props: Props): Promise<void> {
  document.querySelector("body > .forecast-report")?.remove();
  const report = document.body.appendChild(reportElement(props));
  await report.querySelector("img")?.decode();
  addEventListener("afterprint", () => report.remove(), { once: true });
  print();
}
