/** The way in for a student with a question of their own: worked recipes, on the home page and beside the data. */
import { useLayoutEffect } from "preact/hooks";
import en from "../../../lessons/en/forecast/recipes.parts.md";
import ko from "../../../lessons/ko/forecast/recipes.parts.md";
import type { ForecastPlan } from "../../generated/labs";
import { sampleDataset, withChoices } from "../../lab/data/dataset";
import { href } from "../../platform/state/page";
import { language } from "../../platform/state/words";
import { Button } from "../../platform/ui/Button";
import { Select } from "../../platform/ui/inputs";
import { compare } from "./ComparePanel";
import { type ForecastJobs, lab } from "./lab";
import { chosenQuestion, settings } from "./settings";
import { RECIPE_DATA, RECIPE_SOURCES, RECIPES, t } from "./strings";
import { inputsTicked, SAMPLE_INPUTS, work } from "./workspace";
import "./forecast.css";

type Name = keyof typeof RECIPES;

const NAMES = Object.keys(RECIPES) as Name[];

/** Each card first runs on a sample that asks the same kind of question. */
const ON_A_SAMPLE = {
  warming: { sample: "warming", tab: "result", until: "2050" },
  price: { sample: "prices", tab: "compare", cells: "rnn,lstm,gru", seeds: "3" },
  dust: { sample: "jfk", tab: "compare", cells: "lstm", seeds: "3" },
} as const;

/** Runs what a link with `start=1` names, once, unless its result is there already. */
export function useRecipeStart(jobs: ForecastJobs, plan?: ForecastPlan): void {
  useLayoutEffect(() => {
    const { source, file } = work.focus.value;
    if (!settings.start.value || !plan || jobs.busy) return;
    if (settings.recipe.value === "dust" && source.name === "jfk" && !file && plan.input_groups.length === 0) {
      inputsTicked.value = SAMPLE_INPUTS;
      if (!source.choices.inputs?.length) work.open(withChoices(sampleDataset("jfk"), { inputs: SAMPLE_INPUTS }));
      return;
    }
    settings.start.value = false;
    if (file) return;
    if (settings.tab.value === "compare") {
      if (!work.chosenComparison.value) compare(jobs, plan);
    } else if (!work.chosen.value || work.chosen.value.question?.until !== chosenQuestion()?.until) {
      jobs.perform("train", lab.train);
    }
  });
}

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
          <a key={recipe} class="card" href={href("workbench", { recipe, ...ON_A_SAMPLE[recipe], start: "1" })}>
            <h3>{RECIPES[recipe]()}</h3>
            <p>{RECIPE_DATA[recipe]()}</p>
          </a>
        ))}
      </div>
    </section>
  );
}

/** One line that leads from a recipe's sample to its steps. */
export function RecipeOffer() {
  const [name, focus] = [settings.recipe.value, work.focus.value];
  if (name === "none" || focus.source.name !== ON_A_SAMPLE[name].sample) return null;
  return (
    <p class="row well bench-recipe">
      {t.onSample({ sample: work.title(focus) })}
      <Button label={RECIPE_SOURCES[name]()} testId="to-source" onClick={() => (settings.tab.value = "data")} />
    </p>
  );
}

/** The steps of the recipe that the link names. */
export function Recipe() {
  const name = settings.recipe.value;
  return (
    <div class="stack well bench-recipe bench-views" data-testid="recipe">
      <Select<typeof name>
        name="recipe"
        label={t.recipe()}
        value={name}
        options={[["none", t.noRecipe()], ...NAMES.map((each): [Name, string] => [each, RECIPES[each]()])]}
        onChange={(next) => (settings.recipe.value = next)}
      />
      {name !== "none" && <div dangerouslySetInnerHTML={{ __html: { ko, en }[language.value][name] }} />}
    </div>
  );
}
