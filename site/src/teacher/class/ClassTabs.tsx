import { wordCode } from "../../platform/python/wording";
import { Segments } from "../../platform/ui/inputs";
import { chosenGroup, group, results } from "./results";
import { t } from "./strings";

export const groupTitle = (name: string): string =>
  /^[\d-]+$/.test(name) ? wordCode("classroom.class_title", { group: name }) : name || wordCode("classroom.no_class");

export function ClassTabs() {
  const classes = results.value?.classes ?? [];
  if (classes.length < 2) return null;
  return (
    <div class="class-tabs" data-testid="classes">
      <Segments<string | null>
        bare
        label={t.group()}
        value={group.value}
        onChange={(name) => (chosenGroup.value = name)}
        options={[...classes.map((one): [string, string] => [one.group, groupTitle(one.group)]), [null, t.everyone()]]}
      />
    </div>
  );
}
