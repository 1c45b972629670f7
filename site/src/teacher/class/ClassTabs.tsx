import { wordCode } from "../../platform/python/wording";
import { Segments } from "../../platform/ui/inputs";
import { ALL, goTo, group, results } from "./results";
import { t } from "./strings";

const groupTitle = (name: string): string =>
  /^[\d-]+$/.test(name) ? wordCode("classroom.class_title", { group: name }) : name || wordCode("classroom.no_class");

export function ClassTabs() {
  const classes = results.value?.classes ?? [];
  if (classes.length < 2) return null;
  return (
    <div class="class-tabs" data-testid="classes">
      <Segments
        bare
        label={t.group()}
        value={group.value}
        onChange={(name) => goTo({ group: name })}
        options={[...classes.map((one): [string, string] => [one.group, groupTitle(one.group)]), [ALL, t.everyone()]]}
      />
    </div>
  );
}
