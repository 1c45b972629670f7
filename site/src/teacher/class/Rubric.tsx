import type { Rubric, StudentRow } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { wordCode } from "../../platform/python/wording";
import { language } from "../../platform/state/words";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { grade, grades } from "./room";
import { t } from "./strings";
import "./class.css";

const levelTitle = ({ title, points }: Rubric["levels"][number]) => t.level({ title: title[language.value], points });

/** For the teacher's guide. */
export function RubricTable() {
  const { data, error } = useCall("classroom.rubric", {});
  if (!data) return error === undefined ? <p>{loadingText()}</p> : <ErrorNotice error={error} />;
  return (
    <div class="scrolls" tabIndex={0}>
      <table class="rubric-table">
        <thead>
          <tr>
            <th scope="col">{t.criterion()}</th>
            {data.levels.map((level) => (
              <th key={level.name} scope="col">
                {levelTitle(level)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {data.criteria.map(({ name, title, says }) => (
            <tr key={name}>
              <th scope="row">{title[language.value]}</th>
              {data.levels.map((level) => (
                <td key={level.name}>{says[level.name][language.value]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** One click sets a level, and a second takes it back. */
export function Grading({ row }: { row: StudentRow }) {
  const { data } = useCall("classroom.rubric", {});
  if (!data) return null;
  const chosen = { ...row.grades, ...grades.value[row.key] };
  const allNone = () => grade(row.key, Object.fromEntries(data.criteria.map(({ name }) => [name, "none"])));
  return (
    <section class="grading notebook-card stack">
      <div class="keeping-line">
        <h3>{wordCode("classroom.rubric")}</h3>
        <strong role="status" data-testid="rubric-total" data-value={row.rubric_points ?? undefined}>
          {row.rubric_points !== null && t.total({ points: row.rubric_points })}
        </strong>
        <button type="button" class="quiet" data-testid="all-none" onClick={allNone}>
          {t.allNone()}
        </button>
      </div>
      {data.criteria.map(({ name, title, says }) => (
        <fieldset key={name} class="field" data-criterion={name}>
          <legend>{title[language.value]}</legend>
          <div class="grading-levels">
            {data.levels.map((level) => (
              <button
                key={level.name}
                type="button"
                data-level={level.name}
                aria-pressed={chosen[name] === level.name}
                onClick={() => grade(row.key, { [name]: chosen[name] === level.name ? "" : level.name })}
              >
                <strong>{levelTitle(level)}</strong>
                {level.name !== "none" && says[level.name][language.value]}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </section>
  );
}
