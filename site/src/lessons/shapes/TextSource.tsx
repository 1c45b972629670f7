/** The text that the writing task learns from: the story, or the student's own. */
import { useCall } from "../../platform/python/hooks";
import { language } from "../../platform/state/words";
import { Control } from "../../platform/ui/Control";
import { Fold } from "../../platform/ui/Fold";
import { brief } from "../../platform/ui/format";
import { TextField } from "../../platform/ui/inputs";
import { LONGEST_TEXT, ownText, SHORTEST_TEXT, settings } from "./settings";
import { t } from "./strings";

function Story() {
  const story = useCall("shapes.sample", { language: language.value });
  return (
    <p class="shapes-story" tabIndex={0}>
      {story.data}
    </p>
  );
}

export function TextSource() {
  const label = t.paste({ least: brief(SHORTEST_TEXT), most: brief(LONGEST_TEXT) });
  const keep = (text: string) => (ownText.value = text);
  return (
    <div class="shapes-source row">
      <Control setting={settings.source} bare />
      {settings.source.value === "sample" ? (
        <Fold summary={t.readSample()}>
          <Story />
        </Fold>
      ) : (
        <TextField name="own-text" label={label} rows={3} value={ownText.value} onChange={keep} limit={LONGEST_TEXT} />
      )}
    </div>
  );
}
