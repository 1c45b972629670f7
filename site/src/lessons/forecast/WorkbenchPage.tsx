import { IsMainFigure } from "../../platform/ui/Figure";
import { t } from "./strings";
import { Workbench } from "./Workbench";

/** The lab with no lesson around it. */
export function WorkbenchPage() {
  return (
    <div class="bench-page">
      <h1 class="unseen">{t.ownData()}</h1>
      <IsMainFigure.Provider value={true}>
        <Workbench alone />
      </IsMainFigure.Provider>
    </div>
  );
}
