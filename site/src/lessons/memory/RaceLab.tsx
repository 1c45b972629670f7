/** The main lab of lesson 7. */
import { useSignal } from "@preact/signals";
import { Arena, Example } from "../../figures/race/Arena";
import { CELLS } from "../../figures/race/contestants";
import { finishedRace, keepRace, raceKey } from "../../figures/race/races";
import { useRace } from "../../figures/race/useRace";
import type { RaceResult } from "../../generated/labs";
import { useCall, useJob } from "../../platform/python/hooks";
import { wordCode } from "../../platform/python/wording";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { JobControls } from "../../platform/ui/JobControls";
import { chosenRace, settings } from "./settings";
import { t } from "./strings";
import { Tally } from "./Tally";
import "./memory.css";

const RULES = [settings.place, ...CELLS.map((cell) => settings[cell]), settings.steps];

export function RaceLab() {
  const race = chosenRace();
  const finished = finishedRace(race);
  const lineUp = useCall("race.line_up", { rules: race.rules });
  const keep = (result: RaceResult) => keepRace(race, result);
  const { job, controls, arena } = useRace("race.run", race, { finished, keep, steps: race.steps });
  const survey = useJob("race.survey");
  // The figure's state is that of the button that was pressed last, so a stopped run never counts as done.
  const surveyed = useSignal("");
  const surveying = surveyed.value === raceKey(race);
  const beginSurvey = () => {
    surveyed.value = raceKey(race);
    job.stop();
  };
  const begin = () => {
    surveyed.value = "";
    survey.stop();
    controls.onStart();
  };
  return (
    <Figure
      title={t.raceTitle()}
      sources={[lineUp, surveying ? survey : job]}
      tools={lineUp.data && <Example {...lineUp.data} />}
      class="memory-race"
    >
      <div class="controls">
        <Control setting={settings.distance} />
        <Control setting={settings.seed} compact />
        <JobControls {...controls} onStart={begin} />
      </div>
      {lineUp.data && (
        <>
          <Arena {...arena} lineUp={lineUp.data} />
          <p class="memory-comment well" role="status" data-testid="commentary">
            {arena.over && finished?.comments.map(({ code, values }) => wordCode(code, values)).join(" ")}
          </p>
          <Tally race={race} survey={survey} onStart={beginSurvey} watched={surveying} />
          <Fold summary={RULES.every(({ value, fallback }) => value === fallback) ? t.more() : t.changed()}>
            <div class="controls">
              {RULES.map((setting) => (
                <Control key={setting.name} setting={setting} compact={setting !== settings.steps} />
              ))}
            </div>
          </Fold>
        </>
      )}
    </Figure>
  );
}
