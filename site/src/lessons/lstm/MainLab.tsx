/** Lesson 5's main lab: a tour that adds one valve at a time, and at its end the whole stepper. */
import { useLayoutEffect } from "preact/hooks";
import { StepperLab } from "../../figures/stepper/lab/StepperLab";
import { stepperSettings } from "../../figures/stepper/lab/settings";
import { address } from "../../platform/state/address";
import { isHidden, page } from "../../platform/state/page";
import { Segments } from "../../platform/ui/inputs";
import { type Stage, settings } from "./settings";
import { stages, t } from "./strings";
import { openScene, TourLab } from "./TourLab";

const STEPPERS_OWN = [...Object.keys(stepperSettings), "cell"];

export function MainLab() {
  const linked = STEPPERS_OWN.some((name) => name in address.value.query || isHidden(name));
  const stage = settings.stage.value ?? (linked || page.embed.value ? "full" : "belt");
  // Otherwise going back to step 0 would empty the link, and close the stepper.
  useLayoutEffect(() => {
    if (linked && !page.embed.value) settings.stage.value ??= "full";
  });
  const alone = isHidden("stage") || (page.embed.value && settings.stage.value === null);
  const options = Object.entries(stages).map(([name, label]): [Stage, string] => [name as Stage, label()]);
  return (
    <>
      {!alone && (
        <div class="tour-stages">
          <Segments bare label={t.stage()} value={stage} options={options} onChange={openScene} />
          {stage === "full" && <p class="hint">{t.zoomed()}</p>}
        </div>
      )}
      {stage === "full" ? <StepperLab cell="lstm" /> : <TourLab stage={stage} />}
    </>
  );
}
