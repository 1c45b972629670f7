import type { Rubric, RubricCell, RubricCriterion } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { useCall } from "../../platform/python/hooks";
import { NumberField, Select } from "../../platform/ui/inputs";
import { rubricOf } from "../../student/assignment/rubric";
import { undoably } from "../undo";
import { draft, edit, newName } from "./draft";
import { LimitedText, RemoveButton } from "./fields";
import { t } from "./strings";

const [MOST_LEVELS, MOST_CRITERIA] = [7, 12];
const POINTS = { ...limits.classroom.points, step: 0.5 };
const EMPTY: RubricCell = { points: 0, says: "" };

const revise = (change: Partial<Rubric>) => edit({ rubric: { ...rubricOf(draft.value), ...change } });
const swapped = <T,>(list: T[], old: T, next: T) => list.map((one) => (one === old ? next : one));
/** Grades under it are kept, so undoing brings them back. */
const remove = (name: string, change: Partial<Rubric>) => undoably(t.removed({ name }), [draft], () => revise(change));

function Criterion({ rubric: { levels, criteria }, criterion }: { rubric: Rubric; criterion: RubricCriterion }) {
  const change = (part: Partial<RubricCriterion>) =>
    revise({ criteria: swapped(criteria, criterion, { ...criterion, ...part }) });
  const label = t.criterion({ number: criteria.indexOf(criterion) + 1 });
  return (
    <tr>
      <th scope="row">
        <div class="teacher-removable">
          <LimitedText bare label={label} value={criterion.title} onChange={(title) => change({ title })} limit={60} />
          {criteria.length > 1 && (
            <RemoveButton
              name={label}
              onClick={() => remove(label, { criteria: criteria.filter((one) => one !== criterion) })}
            />
          )}
        </div>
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
      </th>
      {levels.map(({ name, title }) => {
        const [cell, place] = [criterion.cells[name] ?? EMPTY, { criterion: criterion.title, level: title }];
        const set = (part: Partial<RubricCell>) =>
          change({ cells: { ...criterion.cells, [name]: { ...cell, ...part } } });
        return (
          <td key={name}>
            <NumberField
              bare
              label={t.cellPoints(place)}
              value={cell.points}
              onChange={(points) => set({ points })}
              {...POINTS}
            />
            <LimitedText
              bare
              label={t.cellSays(place)}
              rows={3}
              value={cell.says}
              onChange={(says) => set({ says })}
              limit={300}
            />
          </td>
        );
      })}
    </tr>
  );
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
  return (
    <div class="stack" data-testid="rubric-editor">
      <p class="hint">{t.rubricHelp()}</p>
      <div class="scrolls">
        <table class="rubric-table rubric-editor">
          <thead>
            <tr>
              <td />
              {levels.map((level, index) => {
                const label = t.level({ number: index + 1 });
                const rename = (title: string) => revise({ levels: swapped(levels, level, { ...level, title }) });
                const others = levels.filter((one) => one !== level);
                return (
                  <th key={level.name} scope="col">
                    <div class="teacher-removable">
                      <LimitedText bare label={label} value={level.title} onChange={rename} limit={20} />
                      {others.length > 1 && (
                        <RemoveButton name={label} onClick={() => remove(label, { levels: others })} />
                      )}
                    </div>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {criteria.map((criterion) => (
              <Criterion key={criterion.name} {...{ rubric, criterion }} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="teacher-settings">
        <NumberField name="base" label={t.base()} value={base} onChange={(base) => revise({ base })} {...POINTS} />
        <strong data-testid="full-marks">{data && t.full({ points: data.full })}</strong>
        <button type="button" disabled={criteria.length >= MOST_CRITERIA} onClick={addCriterion}>
          {t.addCriterion()}
        </button>
        <button type="button" disabled={levels.length >= MOST_LEVELS} onClick={() => addLevel()}>
          {t.addLevel()}
        </button>
        {draft.value.rubric && (
          <button
            type="button"
            class="quiet"
            onClick={() => undoably(t.restored(), [draft], () => edit({ rubric: null }))}
          >
            {t.standard()}
          </button>
        )}
      </div>
    </div>
  );
}
