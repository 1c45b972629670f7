/** A trained classifier's answers on new data. */
import type { LabelledSource } from "../../generated/labs";
import { BlockTable } from "../../lab/report/BlockViews";
import { t as words } from "../../lab/strings";
import type { InUse } from "../../lab/UsePanel";
import { useCall } from "../../platform/python/hooks";
import { refusalOf } from "../../platform/ui/refusals";
import { confusionTable, scoreTable } from "./describe";
import { settings } from "./settings";
import { isScored, type Run, work } from "./workspace";

export function Answers({ model, name, dataset }: InUse<LabelledSource>) {
  const read = useCall("classify.read_model", { model });
  const answer = useCall("classify.score", dataset ? { ...dataset, model } : null);
  const made = answer.state === "done" ? answer.data : read.data;
  const run = made && ({ ...made, model, loaded: name } as Run);
  async function keep(kept: Run) {
    if (dataset && isScored(kept)) work.open(dataset);
    await work.addRun(kept, work.dataset.value);
    settings.tab.value = "result";
  }
  return (
    <div class="stack" data-testid="answers" aria-busy={answer.state === "running"}>
      {refusalOf(answer)}
      {isScored(run) && (
        <div class="classify-pair">
          <BlockTable block={scoreTable(run)} />
          <BlockTable block={confusionTable(run.summary)} />
        </div>
      )}
      <div class="row">
        <button
          type="button"
          data-testid="keep-as-run"
          disabled={!run || answer.state === "running"}
          onClick={() => run && keep(run)}
        >
          {words.keepAsRun()}
        </button>
      </div>
    </div>
  );
}
