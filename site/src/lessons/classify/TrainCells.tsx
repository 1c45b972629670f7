import { Button } from "../../platform/ui/Button";
import { JobControls } from "../../platform/ui/JobControls";
import { Notice } from "../../platform/ui/Notice";
import { count } from "./describe";
import { type ClassifyJobs, train } from "./lab";
import { chosenCell, chosenSettings, endHandicaps, withOurs } from "./settings";
import { t } from "./strings";
import { type Run, runWith, work } from "./workspace";

/** The three cells under the present settings, the chosen cell first, each with its run if there is one. */
const threeCells = () =>
  withOurs(chosenCell())
    .map((cell) => chosenSettings(cell))
    .map((asked) => ({ asked, run: runWith(work.focus.value, asked) }));

function trainMissing(jobs: ClassifyJobs): void {
  const cells = threeCells();
  const [{ run }, missing] = [cells[0], cells.filter((cell) => !cell.run)];
  if (run) work.choose(run);
  if (missing.length === 0) return;
  jobs.perform("train", async (job) => {
    for (const one of missing) await train(job, one.asked, one === cells[0]);
  });
}

export function TrainCells({ jobs }: { jobs: ClassifyJobs }) {
  const cells = threeCells();
  const isShown = cells.some(({ run }) => run && run === work.chosen.value);
  if (isShown && cells.every(({ run }) => run) && !jobs.busy) return null;
  const [label, start] = [isShown ? t.trainRest() : t.trainThree(), () => trainMissing(jobs)];
  if (jobs.busy) return <JobControls {...jobs.controls} label={label} onStart={start} />;
  return (
    <div>
      <Button label={label} class="primary" testId="train" disabled={!work.restored.value} onClick={start} />
    </div>
  );
}

export function Handicapped({ run: { asked, loaded }, jobs }: { run: Run; jobs: ClassifyJobs }) {
  if (loaded || !(asked.shuffle_labels || asked.examples)) return null;
  function trainInEarnest() {
    endHandicaps();
    trainMissing(jobs);
  }
  return (
    <Notice kind="warning">
      <p class="row">
        {asked.shuffle_labels ? t.wasShuffled() : t.hadFew({ count: count(asked.examples ?? 0) })}
        <Button label={t.inEarnest()} testId="in-earnest" disabled={jobs.busy} onClick={trainInEarnest} />
      </p>
    </Notice>
  );
}
