import type { PrintedSheet } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure, IsMainFigure } from "../../platform/ui/Figure";
import { Paper } from "./Paper";
import { SHEETS, worksheetSettings as settings } from "./settings";
import { t } from "./strings";
import "./worksheet.css";

const FILLED = { both: [false, true], sheets: [false], key: [true] };

export function WorksheetPage() {
  const sheet = settings.sheet.value;
  const made = useCall("worksheets.make", {
    names: sheet === "all" ? (Object.keys(SHEETS) as PrintedSheet["name"][]) : [sheet],
    seed: settings.seed.value,
    versions: settings.versions.value,
  });
  const papers = FILLED[settings.pages.value].flatMap((filled) =>
    (made.data ?? []).map((sheet) => ({ sheet, filled })),
  );
  const label = t.print({ pages: papers.length });
  const print = (
    <Button label={label} class="primary" disabled={made.state !== "done"} onClick={() => window.print()} />
  );
  return (
    <div class="worksheets">
      <div class="worksheet-tools stack">
        <h1>{t.title()}</h1>
        <p>{t.intro()}</p>
        <IsMainFigure.Provider value>
          <Figure title={t.choose()} sources={[made]} tools={print}>
            <div class="controls">
              <Control setting={settings.sheet} />
              <Control setting={settings.versions} compact />
              <Control setting={settings.seed} compact />
              <Control setting={settings.pages} />
            </div>
          </Figure>
        </IsMainFigure.Provider>
      </div>
      {papers.map((paper, index) => (
        <Paper key={index} {...paper} />
      ))}
    </div>
  );
}
