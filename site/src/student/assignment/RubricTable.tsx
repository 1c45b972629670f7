import type { Rubric } from "../../generated/labs";
import { t } from "./strings";
import "./assignment.css";

export function RubricTable({ rubric: { levels, criteria, base } }: { rubric: Rubric }) {
  return (
    <div class="scrolls" tabIndex={0}>
      <table class="rubric-table" data-testid="rubric">
        {base > 0 && <caption>{t.base({ points: base })}</caption>}
        <thead>
          <tr>
            <th scope="col">{t.criterion()}</th>
            {levels.map(({ name, title }) => (
              <th key={name} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {criteria.map(({ name, title, cells }) => (
            <tr key={name}>
              <th scope="row">{title}</th>
              {levels.map((level) => (
                <td key={level.name}>
                  <b>{t.points({ points: cells[level.name]?.points ?? 0 })}</b> {cells[level.name]?.says}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
