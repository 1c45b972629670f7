/** The ingredients of a generated series. */
import type { SeriesRecipe } from "../../generated/labs";
import { Slider } from "../../platform/ui/inputs";
import { t } from "./strings";

const RANGES: Record<keyof SeriesRecipe, [min: number, max: number, step: number]> = {
  season: [0, 30, 1],
  period: [2, 60, 1],
  trend: [-0.2, 0.5, 0.01],
  noise: [0, 15, 0.5],
  walk: [0, 5, 0.25],
  length: [50, 2000, 50],
  seed: [0, 20, 1],
};

export function RecipeControls({ recipe, onChange }: { recipe: SeriesRecipe; onChange(recipe: SeriesRecipe): void }) {
  return (
    <div class="columns data-recipe">
      {(Object.keys(RANGES) as (keyof SeriesRecipe)[]).map((name) => {
        const [min, max, step] = RANGES[name];
        return (
          <Slider
            key={name}
            label={t[`${name}Amount`]()}
            value={recipe[name]}
            onChange={(value) => onChange({ ...recipe, [name]: value })}
            {...{ name, min, max, step }}
          />
        );
      })}
    </div>
  );
}
