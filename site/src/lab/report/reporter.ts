/** What a lab's report is about: the runs and comparisons that the student chose, in one skeleton for both labs. */
import { computed } from "@preact/signals";
import type { Report, WrittenBlock } from "../../generated/labs";
import { samePlace } from "../data/files";
import { dotPlot, effectCharts, groupTable } from "../experiments/blocks";
import type { Lab } from "../lab";
import { comparisonTitle, runTitle } from "../names";
import { SHARED_TABS, t as words } from "../strings";
import { isOwnCell, type Made, type Run } from "../workspace";
import { keepReport, reports } from "./kept";
import { type Block, citation, facts, reportOf, sentences } from "./report";
import { NOTES, t } from "./strings";

/** Ids. The first run is the main one, and the others stand in a table beside it. */
export type Subject = { runs: string[]; comparisons: string[] };

const count = ({ runs, comparisons }: Subject) => runs.length + comparisons.length;

export function written(lab: Lab, name: keyof typeof NOTES, more: Partial<WrittenBlock> = {}): WrittenBlock {
  return { kind: "written", name, label: NOTES[name](), prompt: lab.prompts[name](), text: "", ...more };
}

function comparisonBlocks(lab: Lab, comparison: Made): Block[] {
  const experiment = lab.experiment(comparison);
  return [
    facts([words.comparisonNumber({ number: comparison.number }), experiment.account]),
    dotPlot(experiment),
    groupTable(experiment),
    ...(experiment.varied.length > 1 ? effectCharts(experiment) : []),
    { kind: "sentences", sentences: experiment.findings.map(({ text }) => text) },
  ];
}

/** The code of each cell that the student wrote, as text. */
function cellCodes({ work }: Lab, all: Made[]): Block[] {
  const cells = all.flatMap((made) => Object.values(work.options.controls(made)).flat()).filter(isOwnCell);
  const names = new Map(cells.map(({ name, code }) => [code, name]));
  return [...names].map(([code, name]) => ({ kind: "code", title: t.cellCode({ name }), code }));
}

function runsTable(lab: Lab, runs: Run[]): Block {
  const inOrder = runs.toSorted((a, b) => a.number - b.number);
  const rows = inOrder.map((run) => {
    const score = lab.validation.of(run);
    return [runTitle(lab, run), score === null ? "–" : lab.validation.show(score)];
  });
  const head = [words.run(), lab.validation.label()];
  return { kind: "table", title: t.runs(), head, rows, marked: inOrder.indexOf(runs[0]) };
}

/** Its five written parts are the five criteria of the teacher's rubric. */
function skeleton(lab: Lab, runs: Run[], comparisons: Made[]): Report {
  const [{ work }, [main], all] = [lab, runs, [...runs, ...comparisons]];
  const parts = main && !lab.lacks(main) ? lab.reportParts(main) : undefined;
  const frame = lab.reportFrame?.(runs, comparisons) ?? {};
  const at = all[0] ?? work.focus.value;
  const first = work.firstPrediction(at);
  const titles = [...(main ? [runTitle(lab, main)] : []), ...comparisons.map((one) => comparisonTitle(lab, one))];
  const data = parts?.data ?? [all[0] && facts([SHARED_TABS.data(), lab.subject(all[0])])];
  const report = reportOf(parts?.title ?? lab.reportTitle(), "", [
    [t.sectionQuestion(), [written(lab, "question"), written(lab, "prediction", first === undefined ? {} : { first })]],
    ...(frame.background ?? []),
    [SHARED_TABS.data(), [...data, ...(frame.data ?? []), written(lab, "features")]],
    [
      t.sectionMethod(),
      [
        titles.length > 0 && facts([t.about(), titles]),
        ...(parts?.method ?? []),
        ...cellCodes(lab, all),
        runs.length > 1 && runsTable(lab, runs),
        ...comparisons.flatMap((one) => comparisonBlocks(lab, one)),
        written(lab, "method"),
      ],
    ],
    ...(parts?.results ?? []),
    ...(frame.results ?? []),
    [t.sectionDiscussion(), [written(lab, "interpretation"), written(lab, "limits")]],
    [
      t.sectionSources(),
      [written(lab, "origin", { optional: !at.file }), sentences(parts?.credit ?? frame.credit, citation())],
    ],
  ]);
  const about = {
    runs: runs.map(({ id }) => id),
    comparisons: comparisons.map(({ id }) => id),
    complete: main ? !lab.lacks(main) : comparisons.length > 0,
    runs_made: work.runs.value.length,
    outcome: parts?.outcome ?? null,
  };
  return { ...report, about };
}

function makeReporter(lab: Lab) {
  const { work } = lab;
  const kept = computed(() => reports.items.get(work.options.name));
  const isChosen = computed(() => kept.value?.about?.chosen === true && count(kept.value.about) > 0);
  // A prediction is asked for beside the Train button, so it does not show that a report has been begun.
  const isBegun = computed(() =>
    Object.entries(work.notes.value).some(([name, text]) => name !== "prediction" && text.trim()),
  );
  const offered = computed(() => work.runs.value.filter((run) => lab.complete || !lab.lacks(run)));

  /** A run, with the other runs and the comparisons on the same data. */
  function around(main: Run | undefined, at = main ?? work.focus.value): Subject {
    const here = (all: Made[]) => all.filter((one) => samePlace(one, at)).map(({ id }) => id);
    const runs = here(offered.value).reverse();
    return { runs: [...new Set([...(main ? [main.id] : []), ...runs])], comparisons: here(work.comparisons.value) };
  }

  /** Until the student has chosen, it is the open data; but words are not put over a lesson's sample while there is own data. */
  function suggested(): Subject {
    const own =
      isBegun.value &&
      !work.focus.value.file &&
      [...work.comparisons.value, ...offered.value].findLast(({ file }) => file);
    return own ? around(undefined, own) : around(offered.value.find((run) => run === work.chosen.value));
  }

  const subject = computed((): Subject => (isChosen.value ? (kept.value?.about as Subject) : suggested()));
  function build({ runs, comparisons }: Subject): Report {
    const among = (all: Made[], ids: string[]) => ids.flatMap((id) => all.find((one) => one.id === id) ?? []);
    return skeleton(lab, among(work.runs.value, runs), among(work.comparisons.value, comparisons));
  }
  // Apart from the student's words, so that typing redraws no chart.
  const live = computed(() => build(subject.value));
  /** True if what the report is about is no longer here, so that only the kept copy can show it. */
  const isCopy = computed(() => {
    const [was, now] = [kept.value, count(live.value.about as Subject)];
    return was !== undefined && (was.about ? isChosen.value && now < count(was.about) : now === 0);
  });
  const figures = computed(() => (isCopy.value ? (kept.value as Report) : live.value));

  function keep(chosen: boolean, report = figures.value): void {
    // Results that have to be computed again, as after an upgrade, must not cost the kept report its own.
    const was = kept.value && (kept.value.about ?? { ...subject.value, complete: true });
    if (was?.complete && report.about?.complete === false && was.runs[0] === report.about.runs[0]) return;
    keepReport(work.options.name, report.about ? { ...report, about: { ...report.about, chosen } } : report);
  }

  return {
    subject,
    isChosen,
    offered,
    isCopy,
    around,
    main: computed(() => (isCopy.value ? undefined : work.runs.value.find(({ id }) => id === subject.value.runs[0]))),
    figures,
    choose: (chosen: Subject) => keep(true, build(chosen)),
    /** For a picture that the student has put in or taken out. Its run joins a report that is about others. */
    include(run?: Run) {
      const { runs, comparisons } = subject.value;
      if (run && isChosen.value && !isCopy.value)
        keep(true, build({ runs: [...new Set([...runs, run.id])], comparisons }));
      else this.refresh(false);
    },
    /** Fixes the report as it is shown. Call it before the report leaves the page. */
    keep: () => keep(true),
    /** Once the student has begun to write, what they see becomes their choice. */
    settle() {
      if (isBegun.value || isChosen.value) keep(true);
    },
    /** After a job, which may have completed the report's runs. Own data gets a draft, so that no hand-in lacks its results. */
    refresh(trainedOwnData: boolean) {
      const isDraft = kept.value?.about?.runs.length && String(kept.value.about.runs) === String(subject.value.runs);
      if (isChosen.value || isDraft || trainedOwnData) keep(isChosen.value || isBegun.value);
    },
  };
}

const reporters = new Map<Lab, ReturnType<typeof makeReporter>>();

export function reporter(lab: Lab): ReturnType<typeof makeReporter> {
  const made = reporters.get(lab) ?? makeReporter(lab);
  reporters.set(lab, made);
  return made;
}
