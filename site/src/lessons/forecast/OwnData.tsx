/** The way in for a student with a question of their own: worked recipes, on the home page and beside the data. */
import en from "../../../lessons/en/forecast/recipes.parts.md";
import ko from "../../../lessons/ko/forecast/recipes.parts.md";
import { href, queryLeftAt } from "../../platform/state/page";
import { language } from "../../platform/state/words";
import { Select } from "../../platform/ui/inputs";
import { settings } from "./settings";
import { RECIPE_DATA, RECIPES, t } from "./strings";
import "./forecast.css";

type Name = keyof typeof RECIPES;

const NAMES = Object.keys(RECIPES) as Name[];

export function OwnData() {
  return (
    <section class="course-part own-data" data-testid="own-data">
      <div class="row">
        <h2>{t.ownData()}</h2>
        <p class="hint">{t.ownDataPitch()}</p>
        <a class="button" href={href("workbench")}>
          {t.openWorkbench()}
        </a>
      </div>
      <div class="cards">
        {NAMES.map((recipe) => (
          <a key={recipe} class="card" href={href("workbench", { ...queryLeftAt("workbench"), recipe, tab: "data" })}>
            <h3>{RECIPES[recipe]()}</h3>
            <p>{RECIPE_DATA[recipe]()}</p>
          </a>
        ))}
      </div>
    </section>
  );
}

/** The recipe that the link names. With `offered`, the list shows even before one is chosen. */
export function Recipe({ offered }: { offered?: boolean }) {
  const name = settings.recipe.value;
  if (name === "none" && !offered) return null;
  return (
    <div class="bench-recipe" data-testid="recipe">
      <Select<typeof name>
        name="recipe"
        label={t.recipe()}
        value={name}
        options={[["none", t.noRecipe()], ...NAMES.map((each): [Name, string] => [each, RECIPES[each]()])]}
        onChange={(next) => {
          settings.recipe.value = next;
        }}
      />
      {name !== "none" && <div dangerouslySetInnerHTML={{ __html: { ko, en }[language.value][name] }} />}
    </div>
  );
}
