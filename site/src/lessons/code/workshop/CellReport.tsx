/** The workshop's report: the races that the student chose, with each cell's code. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { CELLS } from "../../../figures/race/contestants";
import type { Report } from "../../../generated/labs";
import { keepReport, reports } from "../../../lab/report/kept";
import { ReportDesk } from "../../../lab/report/ReportDesk";
import { type Block, citation, reportOf, sentences } from "../../../lab/report/report";
import { NOTES, t as words } from "../../../lab/report/strings";
import { stored } from "../../../platform/state/storage";
import { brief } from "../../../platform/ui/format";
import { Toggle } from "../../../platform/ui/inputs";
import { type Raced, races, rules, verdict } from "./races";
import { PROMPTS, t } from "./strings";

const notes = stored<Record<string, string>>("cell-notes", {}, { check: v.record(v.string(), v.string()) });
const kept = computed(() => reports.items.get("cell"));
const chosen = computed(() => kept.value?.about?.comparisons ?? []);

function written(name: keyof typeof PROMPTS): Block {
  return { kind: "written", name, label: NOTES[name](), prompt: PROMPTS[name](), text: "" };
}

function tables(raced: Raced[]): Block[] {
  const [first] = raced;
  const seeds = Object.keys(first.results);
  const entrants = [
    ...raced.map((race) => ({ race, name: "own", title: race.cell.name })),
    ...CELLS.map((name) => ({ race: first, name, title: name.toUpperCase() })),
  ];
  const summary = entrants.map(({ race: { counts, tally }, name, title }) => [
    title,
    brief(counts[name], 7),
    `${tally[name].passed} / ${seeds.length}`,
    String(tally[name].median_step ?? "–"),
  ]);
  const bySeed = entrants.map(({ race, name, title }) => [
    title,
    ...seeds.map((seed) => String(race.results[seed]?.[name] ?? "–")),
  ]);
  return [
    {
      kind: "table",
      title: t.resultsTable(),
      head: [t.cell(), t.weightCount(), t.passed(), t.median()],
      rows: summary,
    },
    { kind: "table", title: t.bySeed(), head: [t.seed(), ...seeds], rows: bySeed },
  ];
}

function reportOn(keys: string[]): Report {
  const raced = keys.flatMap((key) => races.items.get(key) ?? []);
  const listings = raced.map(({ cell }): Block => ({ kind: "code", title: cell.name, code: cell.code }));
  const complete = raced.length > 0;
  const report = reportOf(
    [t.workshop(), raced.map(({ cell }) => cell.name).join(", ")].filter(Boolean).join(": "),
    "",
    [
      [words.sectionQuestion(), [written("question"), written("prediction")]],
      [words.sectionMethod(), [...listings, complete && sentences(rules(raced[0])), written("method")]],
      [t.results(), complete ? [sentences(...raced.flatMap(verdict)), ...tables(raced)] : []],
      [words.sectionDiscussion(), [written("interpretation"), written("limits")]],
      [words.sectionSources(), [sentences(citation())]],
    ],
  );
  return { ...report, about: { runs: [], comparisons: keys, complete, runs_made: 0, outcome: null } };
}

/** Where a race is no longer in the notebook, only the kept copy can show it. */
const report = computed(() =>
  kept.value && !chosen.value.every((key) => races.items.has(key)) ? kept.value : reportOn(chosen.value),
);

export async function setReported(key: string, reported: boolean): Promise<void> {
  const others = (await reports.get("cell"))?.about?.comparisons.filter((one) => one !== key) ?? [];
  await reports.put("cell", reportOn(reported ? [...others, key] : others));
}

export function CellReport() {
  if (!reports.loaded || !races.loaded) return null;
  const write = (name: string, text: string) => {
    notes.value = { ...notes.value, [name]: text };
    if (!kept.value) keepReport("cell", report.value);
  };
  return (
    <>
      {races.items.size > 0 && (
        <div class="row" data-testid="report-subject">
          <span class="field-label">{t.reported()}</span>
          {[...races.items.keys()].map((key) => (
            <Toggle key={key} label={key} value={chosen.value.includes(key)} onChange={(on) => setReported(key, on)} />
          ))}
        </div>
      )}
      <ReportDesk
        report={report.value}
        notes={notes.value}
        onWrite={write}
        onKeep={() => keepReport("cell", report.value)}
        incomplete={chosen.value.length === 0 && (races.items.size > 0 ? t.noneChosen() : t.noRace())}
      />
    </>
  );
}
