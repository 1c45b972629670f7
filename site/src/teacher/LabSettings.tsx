import type { Setting } from "../platform/state/settings";
import { Control } from "../platform/ui/Control";
import { Fold } from "../platform/ui/Fold";
import { Select, Toggle } from "../platform/ui/inputs";
import { type Lesson, settingsOfLab } from "../student/lesson";
import { t } from "./strings";

export function HideToggle({ name, label, hide }: { name: string; label: string; hide: Setting<string[]> }) {
  const change = (on: boolean) => (hide.value = on ? [...hide.value, name] : hide.value.filter((one) => one !== name));
  return <Toggle name={`hide-${name}`} label={label} value={hide.value.includes(name)} onChange={change} />;
}

/** Where the lesson decides the default, a choice offers that too, and a number is set in the lesson. */
function LinkControl({ setting }: { setting: Setting }) {
  const { shape, fallback, name } = setting;
  if (fallback !== null || shape.type === "text") return <Control setting={setting} compact />;
  if (shape.type !== "choice") return null;
  const options = Object.entries(shape.options).map(([option, label]): [unknown, string] => [option, label()]);
  return (
    <Select
      name={name}
      label={setting.label()}
      value={setting.value}
      options={[[null, t.lessonsDefault()], ...options]}
      onChange={(next) => (setting.value = next)}
    />
  );
}

type Props = {
  lesson: Lesson;
  figure: string;
  open: boolean;
  hide: Setting<string[]>;
  inLink(setting: Setting): Setting;
};

/** One lab's part of the link builder: its settings, and what of it to hide. */
export function LabSettings({ lesson, figure, open, hide, inLink }: Props) {
  const own = settingsOfLab(lesson, figure);
  const isMain = figure === Object.keys(lesson.figures)[0];
  const hideable = [
    ...own.filter((setting) => !setting.alwaysShown).map(({ name, label }) => [name, label()]),
    ...(isMain
      ? Object.entries(lesson.otherControls ?? {}).map(([name, label]) => [name, label()])
      : [[`figure-${figure}`, t.wholeLab()]]),
  ];
  return (
    <Fold summary={lesson.figures[figure].title()} open={open}>
      <div class="stack" data-lab={figure}>
        <div class="controls teacher-settings">
          {own.map((setting) => (
            <LinkControl key={setting.name} setting={inLink(setting)} />
          ))}
        </div>
        <fieldset class="teacher-checks">
          <legend>{t.hideControls()}</legend>
          {hideable.map(([name, label]) => (
            <HideToggle key={name} {...{ name, label, hide }} />
          ))}
        </fieldset>
      </div>
    </Fold>
  );
}
