import { choice, defineSettings, number } from "../../platform/state/settings";
import { t } from "./strings";

export const SHEETS = { lstm: t.lstm, gru: t.gru, gradients: t.gradients, windows: t.windows, metrics: t.metrics };

export const worksheetSettings = defineSettings({
  sheet: choice(t.sheet, "lstm", { ...SHEETS, all: t.all }),
  versions: number(t.versions, 2, 1, 8),
  seed: number(t.seed, 1, 0, 999_999),
  pages: choice(t.pages, "both", { both: t.both, sheets: t.sheetsOnly, key: t.keyOnly }),
});
