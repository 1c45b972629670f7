/** The rubric beside a student's work, with the facts that bear on each criterion. */
import type { LabFacts, RubricCriterion, RubricLevel, StudentRow, StudentWork } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { wordCode } from "../../platform/python/wording";
import { Fold } from "../../platform/ui/Fold";
import { brief, percent } from "../../platform/ui/format";
import { TextField } from "../../platform/ui/inputs";
import { t as studentWords } from "../../student/assignment/strings";
import { t as assignmentWords } from "../assignment/strings";
import { Passage } from "../Passage";
import { grade, gradeOf } from "./grades";
import { useTotals } from "./results";
import { assignment, rubric } from "./room";
import { t } from "./strings";

function verdictOf({ outcome, gain }: LabFacts): string[] {
  if (!outcome) return [];
  const { verdict, measure, method, network, simple, higher_is_better } = outcome;
  const shown = (score: number) => (higher_is_better ? percent(score, 1) : brief(score));
  const gained = gain === null ? "" : (gain < 0 ? t.loss : t.gain)({ share: percent(Math.abs(gain)) });
  return [verdict, t.against({ measure, method, network: shown(network), simple: shown(simple) }), gained];
}

function factsOf(kind: RubricCriterion["facts"], { facts, runs }: StudentWork): string {
  const made = facts.map(({ lab, runs, comparisons }) =>
    t.runs({ lab: assignmentWords[lab === "classify" ? lab : "forecast"](), runs, comparisons }),
  );
  // A class that an earlier release saved has only the count.
  if (kind === "runs") return made.join(" · ") || wordCode("classroom.run_count", { count: runs });
  return facts.flatMap(verdictOf).join(" ") || t.noVerdict();
}

export const levelWords = ({ name, title }: RubricLevel, cells: RubricCriterion["cells"]): string =>
  `${title} · ${studentWords.points({ points: cells[name].points })}`;

export function Total({ row }: { row: StudentRow }) {
  const { data } = useTotals([row]);
  const points = data?.totals[0] ?? undefined;
  return (
    <strong role="status" data-testid="rubric-total" data-value={points}>
      {data && points !== undefined && t.total({ points, full: data.full })}
    </strong>
  );
}

/** One click sets a level, and a second takes it back. */
export function Grading({ row, work }: { row: StudentRow; work?: StudentWork }) {
  const { levels, criteria } = rubric.value;
  const given = gradeOf(row);
  // A race has no runs to count, and no simple method to beat.
  const hasFacts = assignment.value.report !== "cell";
  const toggle = (criterion: string, level: string) => {
    const { [criterion]: before, ...others } = gradeOf(row).levels;
    grade(row, { levels: before === level ? others : { ...others, [criterion]: level } });
  };
  return (
    <section class="grading notebook-card stack">
      <div class="spread">
        <h3>{wordCode("classroom.rubric")}</h3>
        <Total row={row} />
      </div>
      {criteria.map(({ name, title, facts, cells }) => (
        <fieldset key={name} class="field" data-criterion={name}>
          <legend>{title}</legend>
          {work && facts && hasFacts && (
            <p class="hint" data-testid={`facts-${facts}`}>
              {factsOf(facts, work)}
            </p>
          )}
          <div class="grading-levels columns">
            {levels.map((level) => (
              <button
                key={level.name}
                type="button"
                data-level={level.name}
                aria-pressed={given.levels[name] === level.name}
                onClick={() => toggle(name, level.name)}
              >
                <strong>{levelWords(level, cells)}</strong>
                {cells[level.name].says}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
      {(["comment", "note"] as const).map((name) => (
        <TextField
          key={name}
          name={name}
          label={wordCode(`classroom.${name}`)}
          rows={2}
          value={given[name]}
          onChange={(text) => grade(row, { [name]: text })}
          limit={limits.classroom.remark.max}
        />
      ))}
      <p class="hint">{t.bytes({ count: new Blob([given.note]).size })}</p>
      <Fold summary={assignmentWords.examples()}>
        <Passage name="examples" />
      </Fold>
    </section>
  );
}
