import type { Rubric } from "../../generated/labs";
import { Table } from "../../platform/ui/Table";
import { t } from "./strings";
import "./assignment.css";

export function RubricTable({ rubric: { levels, criteria, base } }: { rubric: Rubric }) {
  const rows = criteria.map(({ title, cells }) => [
    title,
    ...levels.map(({ name }) => (
      <td key={name}>
        <b>{t.points({ points: cells[name]?.points ?? 0 })}</b> {cells[name]?.says}
      </td>
    )),
  ]);
  const head = [t.criterion(), ...levels.map(({ title }) => title)];
  const caption = base > 0 ? t.base({ points: base }) : undefined;
  return (
    <div class="scrolls" tabIndex={0}>
      <Table titled class="rubric-table" testId="rubric" {...{ caption, head, rows }} />
    </div>
  );
}
