/** The rubric beside a student's work, with the facts that bear on each criterion. */
import type { RubricCriterion, StudentRow, StudentWork } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { wordCode } from "../../platform/python/wording";
import { Fold } from "../../platform/ui/Fold";
import { rubricOf } from "../../student/assignment/rubric";
import { t as studentWords } from "../../student/assignment/strings";
import { draft } from "../assignment/draft";
import { LimitedText } from "../assignment/fields";
import { t as assignmentWords } from "../assignment/strings";
import { Passage } from "../Passage";
import { grade, gradeOf } from "./grades";
import { useTotals } from "./results";
import { t } from "./strings";

function factsOf(_kind: RubricCriterion["facts"], _work: StudentWork): string[] {
  return [];
}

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
  const { levels, criteria } = rubricOf(draft.value);
  const given = gradeOf(row);
  const toggle = (criterion: string, level: string) => {
    const { [criterion]: before, ...others } = gradeOf(row).levels;
    grade(row, { levels: before === level ? others : { ...others, [criterion]: level } });
  };
  return (
    <section class="grading notebook-card stack">
      <div class="class-line">
        <h3>{wordCode("classroom.rubric")}</h3>
        <Total row={row} />
      </div>
      {criteria.map(({ name, title, facts, cells }) => (
        <fieldset key={name} class="field" data-criterion={name}>
          <legend>{title}</legend>
          {work && facts && (
            <p class="hint" data-testid={`facts-${facts}`}>
              {factsOf(facts, work).join(" ")}
            </p>
          )}
          <div class="grading-levels">
            {levels.map((level) => (
              <button
                key={level.name}
                type="button"
                data-level={level.name}
                aria-pressed={given.levels[name] === level.name}
                onClick={() => toggle(name, level.name)}
              >
                <strong>
                  {level.title} · {studentWords.points({ points: cells[level.name].points })}
                </strong>
                {cells[level.name].says}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
      {(["comment", "note"] as const).map((name) => (
        <LimitedText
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
