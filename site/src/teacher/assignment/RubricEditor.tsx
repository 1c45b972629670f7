import type { Rubric, RubricCell, RubricCriterion, RubricLevel } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { NumberField, Select, TextField } from "../../platform/ui/inputs";
import { Table } from "../../platform/ui/Table";
import { rubricOf } from "../../student/assignment/rubric";
import { RemoveButton } from "../RemoveButton";
import { undoably } from "../undo";
import { draft, edit, newName } from "./draft";
import { t } from "./strings";

const [MOST_LEVELS, MOST_CRITERIA] = [7, 12];
const POINTS = { ...limits.classroom.points, step: 0.5 };
const EMPTY: RubricCell = { points: 0, says: "" };

const revise = (change: Partial<Rubric>) => edit({ rubric: { ...rubricOf(draft.value), ...change } });

type TitleProps = {
  label: string;
  value: string;
  limit: number;
  onChange(title: string): void;
  without?: Partial<Rubric>;
};

/** Of a level or a criterion. `without` is the rubric's change that removes it, if it can go. */
function Title({ without, ...box }: TitleProps) {
  // Grades under it are kept, so undoing brings them back.
  const remove = () => undoably(t.removed({ name: box.label }), [draft], () => revise({ ...without }));
  return (
    <div class="teacher-removable">
      <TextField bare {...box} />
      {without && <RemoveButton name={box.label} onClick={remove} />}
    </div>
  );
}

function levelHeading(level: RubricLevel, index: number, levels: RubricLevel[]) {
  return (
    <Title
      label={t.level({ number: index + 1 })}
      value={level.title}
      limit={20}
      onChange={(title) => revise({ levels: levels.with(index, { ...level, title }) })}
      without={levels.length > 2 ? { levels: levels.toSpliced(index, 1) } : undefined}
    />
  );
}

function criterionRow({ levels, criteria }: Rubric, criterion: RubricCriterion, index: number) {
  const change = (part: Partial<RubricCriterion>) =>
    revise({ criteria: criteria.with(index, { ...criterion, ...part }) });
  const heading = (
    <>
      <Title
        label={t.criterion({ number: index + 1 })}
        value={criterion.title}
        limit={60}
        onChange={(title) => change({ title })}
        without={criteria.length > 1 ? { criteria: criteria.toSpliced(index, 1) } : undefined}
      />
      <Select<RubricCriterion["facts"]>
        label={t.facts()}
        value={criterion.facts}
        onChange={(facts) => change({ facts })}
        options={[
          ["", t.noFacts()],
          ["runs", t.runs()],
          ["verdict", t.verdict()],
        ]}
      />
    </>
  );
  const cells = levels.map(({ name, title }) => {
    const [cell, place] = [criterion.cells[name] ?? EMPTY, { criterion: criterion.title, level: title }];
    const set = (part: Partial<RubricCell>) => change({ cells: { ...criterion.cells, [name]: { ...cell, ...part } } });
    const [points, says] = [t.cellPoints(place), t.cellSays(place)];
    return (
      <td key={name}>
        <NumberField bare label={points} value={cell.points} onChange={(points) => set({ points })} {...POINTS} />
        <TextField bare label={says} rows={3} value={cell.says} onChange={(says) => set({ says })} limit={300} />
      </td>
    );
  });
  return [heading, ...cells];
}

export function RubricEditor() {
  const rubric = rubricOf(draft.value);
  const { levels, criteria, base } = rubric;
  const { data } = useCall("classroom.totals", { rubric, levels: [] });
  const addLevel = (name = newName()) =>
    revise({
      levels: [...levels, { name, title: t.level({ number: levels.length + 1 }) }],
      criteria: criteria.map((one) => ({ ...one, cells: { ...one.cells, [name]: EMPTY } })),
    });
  const addCriterion = () => {
    const cells = Object.entries(criteria.at(-1)?.cells ?? {}).map(([level, cell]) => [level, { ...cell, says: "" }]);
    const title = t.criterion({ number: criteria.length + 1 });
    revise({ criteria: [...criteria, { name: newName(), title, facts: "", cells: Object.fromEntries(cells) }] });
  };
  const restore = () => undoably(t.restored(), [draft], () => edit({ rubric: null }));
  return (
    <div class="stack" data-testid="rubric-editor">
      <p class="hint">{t.rubricHelp()}</p>
      <div class="scrolls">
        <Table
          class="rubric-table rubric-editor"
          head={[<td key="corner" />, ...levels.map(levelHeading)]}
          rows={criteria.map((criterion, index) => criterionRow(rubric, criterion, index))}
        />
      </div>
      <div class="controls">
        <NumberField name="base" label={t.base()} value={base} onChange={(base) => revise({ base })} {...POINTS} />
        <strong data-testid="full-marks">{data && t.full({ points: data.full })}</strong>
        <Button label={t.addCriterion()} disabled={criteria.length >= MOST_CRITERIA} onClick={addCriterion} />
        <Button label={t.addLevel()} disabled={levels.length >= MOST_LEVELS} onClick={() => addLevel()} />
        {draft.value.rubric && <Button label={t.standard()} class="quiet" onClick={restore} />}
      </div>
    </div>
  );
}
