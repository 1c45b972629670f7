/** A report as a sheet of paper: on the page, in print, and as a web page of its own. */
import { useSignal } from "@preact/signals";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import type { ChartBlock, Report } from "../../generated/labs";
import { nextTask } from "../../platform/python/parts";
import { chartImage } from "../../platform/ui/chartImage";
import { Table } from "../../platform/ui/Table";
import { type Block, blocksOf, chartProps, isBlank } from "./report";
import "./report.css";

// The saved web page has no other styles, so they travel inside it.
const STYLE = `
.report { max-width: 46rem; margin: auto; font: 10.5pt / 1.6 system-ui, "Malgun Gothic", sans-serif;
  color: #1d2330; background: white; word-break: keep-all; overflow-wrap: anywhere; }
.report .report-title { margin: 0; font-size: 18pt; font-weight: 700; line-height: 1.3; }
.report h2 { margin: 1.4em 0 0.5em; font-size: 12.5pt; border-bottom: 1px solid #8d9099; break-after: avoid; }
.report h3 { margin: 0.9em 0 0.2em; font-size: 10.5pt; break-after: avoid; }
.report :is(p, ul) { margin: 0.3em 0; }
.report ul { padding-left: 1.3em; }
.report .report-written { white-space: pre-wrap; }
.report .report-aside { font-size: 9.5pt; color: #5a6170; }
.report .report-blank { min-height: 3.2em; }
.report pre { margin: 0.3em 0; padding: 0.5em; font-size: 9pt; color: inherit; background: #f4f3ef; white-space: pre-wrap; }
.report img { display: block; width: 100%; margin: 0.6em 0; }
.report table { width: 100%; margin: 0.6em 0; font-size: 9.5pt; border-collapse: collapse; }
.report tr { break-inside: avoid; }
.report caption { font-size: inherit; font-weight: 700; color: inherit; }
.report :is(th, td) { padding: 0.15em 0.5em; font-size: inherit; color: inherit; text-align: right;
  border-bottom: 1px solid #e2e0d9; overflow-wrap: normal; }
.report :is(th:first-child, caption, .report-facts td) { text-align: left; }
.report .report-facts th { width: 28%; vertical-align: top; }
.report .report-facts td { overflow-wrap: anywhere; }
.report tbody th { font-weight: 400; }
.report .report-marked > * { font-weight: 700; }
`;

type Picture = { url: string; width: number; height: number };
export type Pictures = Map<ChartBlock, Picture | undefined>;

// The words of a report change at each keystroke, and its charts seldom.
const drawn = new WeakMap<ChartBlock, Picture>();

export async function picturesOf(report: Report): Promise<Pictures> {
  const charts = blocksOf(report).filter((block) => block.kind === "chart");
  for (const block of charts) {
    if (drawn.has(block)) continue;
    await nextTask();
    const canvas = await chartImage(chartProps(block));
    drawn.set(block, { url: canvas.toDataURL(), width: canvas.width, height: canvas.height });
  }
  return new Map(charts.map((block) => [block, drawn.get(block)]));
}

function BlockView({ block, pictures }: { block: Block; pictures: Pictures }) {
  switch (block.kind) {
    case "chart": {
      const picture = pictures.get(block);
      return picture ? <img src={picture.url} alt={block.title} /> : null;
    }
    case "facts":
      return <Table class="report-facts" rows={block.rows} />;
    case "table": {
      const rows = block.rows.map((cells, row) => ({
        cells,
        class: row === block.marked ? "report-marked" : undefined,
      }));
      return <Table titled caption={block.title} head={block.head} rows={rows} />;
    }
    case "sentences":
      return (
        <ul>
          {block.sentences.map((sentence, index) => (
            <li key={index}>{sentence}</li>
          ))}
        </ul>
      );
    case "code":
      return (
        <>
          <h3>{block.title}</h3>
          <pre>{block.code}</pre>
        </>
      );
    case "written":
      if (block.optional && isBlank(block)) return null;
      return (
        <>
          <h3>{block.label}</h3>
          {isBlank(block) ? (
            <p class="report-aside report-blank">[{block.prompt}]</p>
          ) : (
            <p class="report-written">{block.text}</p>
          )}
          {block.remark && <p class="report-aside">{block.remark}</p>}
        </>
      );
  }
}

function Sheet({ report, pictures }: { report: Report; pictures: Pictures }) {
  return (
    <article class="report" lang={report.language} aria-label={report.title}>
      <style>{STYLE}</style>
      <p class="report-title">{report.title}</p>
      <p class="report-aside">{report.byline}</p>
      {report.sections.map(({ heading, blocks }, section) => (
        <section key={section}>
          <h2>
            {section + 1}. {heading}
          </h2>
          {blocks.map((block, index) => (
            <BlockView key={index} block={block} pictures={pictures} />
          ))}
        </section>
      ))}
    </article>
  );
}

/** Read-only, with no call to Python. Pass a report from a file through `report.check` first. */
export function ReportView({ report }: { report: Report }) {
  const pictures = useSignal<Pictures>(new Map());
  useEffect(() => {
    let wanted = true;
    picturesOf(report).then((ready) => {
      if (wanted) pictures.value = ready;
    });
    return () => (wanted = false);
  }, [report]);
  return (
    <div class="report-paper scrolls" data-testid="report" tabIndex={0}>
      <Sheet report={report} pictures={pictures.value} />
    </div>
  );
}

/** A still copy, with no tie to the page's state. */
export async function reportElement(report: Report): Promise<Element> {
  const host = document.createElement("div");
  render(<Sheet report={report} pictures={await picturesOf(report)} />, host);
  const copy = host.children[0].cloneNode(true) as Element;
  render(null, host);
  return copy;
}
