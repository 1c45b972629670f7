/** Step 2: hand-ins and rolls come in, and become a table for each class. */
import type { ClassResults } from "../../generated/labs";
import { Fold } from "../../platform/ui/Fold";
import { tenths } from "../../platform/ui/format";
import { gradesClass, numbersOf } from "../assignment/draft";
import { LessonChoice } from "../assignment/LessonChoice";
import { rolls } from "./book";
import { ClassTabs } from "./ClassTabs";
import { Mistakes, Predictions } from "./Findings";
import { Intake } from "./Intake";
import { group, results, rows } from "./results";
import { assignment, nameOf } from "./room";
import { ScoreTable } from "./ScoreTable";
import { t } from "./strings";

function Results({ results }: { results: ClassResults }) {
  const tally = results.classes.find((one) => one.group === group.value);
  const absent = rows.value.filter(({ report }) => !report);
  const missing = absent.filter(({ enrolled }) => enrolled);
  const { mean } = tally ?? results;
  const { lessons } = assignment.value;
  return (
    <>
      <ClassTabs />
      <h2 data-testid="class-summary" data-value={mean ?? undefined}>
        {t.summary({ count: rows.value.length - absent.length, mean: mean === null ? "—" : tenths(mean) })}
      </h2>
      {missing.length > 0 && (
        <p data-testid="missing">{t.missing({ count: missing.length, names: missing.map(nameOf).join(", ") })}</p>
      )}
      {rolls.value.length === 0 && <p class="hint">{t.noRoll()}</p>}
      <Fold summary={t.counted({ numbers: numbersOf(lessons).join(", ") || "—" })}>
        <LessonChoice chosen={lessons} disabled={!gradesClass.value} />
      </Fold>
      <ScoreTable {...{ mean, tally }} />
      {tally && <Mistakes {...tally} />}
      {tally && <Predictions {...tally} />}
    </>
  );
}

export function CollectStep() {
  return (
    <>
      <Intake />
      {results.value && results.value.students.length > 0 && <Results results={results.value} />}
    </>
  );
}
