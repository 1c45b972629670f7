import limits from "../../generated/limits.json";
import { choice, defineSettings, number, text } from "../../platform/state/settings";
import { t } from "./strings";

export const settings = defineSettings({
  text: text(t.sentence, null, 200),
  mix: number(t.mix, 0, 0, 100),
  seed: number(t.seed, 1, 0, 9999),
  speed: number(t.speed, 1.5, 0.5, 2, 0.1),
  window: number(t.window, 8, 1, 30),
  between: number(t.between, 0, 0, 4),
  data: choice(t.data, "seattle", { seattle: t.seattle, airline: t.airline, generated: t.generated }),
  lag: number(t.lag, 3, 0, limits.series.lag.max),
  period: number(t.period, 8, 3, 24),
  noise: number(t.noise, 2, 0, 20),
  day: number(t.day, 100, 1, 364),
  features: number(t.features, 4, 1, 4),
  exam: choice(t.data, "weather", { weather: t.weather, fruit: t.fruit }),
});

export function nextSeed(): void {
  settings.seed.value = (settings.seed.value % 9999) + 1;
}
