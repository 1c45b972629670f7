import { isHidden } from "../state/page";
import type { Setting } from "../state/settings";
import { NumberField, Segments, Select, Slider, TextField, Toggle } from "./inputs";

type Props = {
  setting: Setting;
  /** A number to type, not to slide; or a choice as a menu, however few its options. */
  compact?: boolean;
  bare?: boolean;
  disabled?: boolean;
  show?: (value: number) => string;
  tone?: string;
  rows?: number;
  /** What a text setting shows while it is `null`. */
  sample?: string;
};

const MOST_SEGMENTS = 4;

/** The input that fits a setting, unless the link hides it. */
export function Control({ setting, compact, show, tone, rows, sample = "", ...rest }: Props) {
  if (isHidden(setting.name)) return null;
  const { shape, value } = setting;
  const onChange = (next: unknown) => (setting.value = next);
  const common = { ...rest, name: setting.name, label: setting.label(), onChange };

  switch (shape.type) {
    case "number":
      if (compact) return <NumberField {...common} {...shape} value={Number(value)} />;
      return <Slider {...common} {...shape} value={Number(value)} show={show} tone={tone} />;
    case "choice": {
      const options = Object.entries(shape.options).map(([option, label]): [unknown, string] => [option, label()]);
      const Input = compact || options.length > MOST_SEGMENTS ? Select : Segments;
      return <Input {...common} value={value} options={options} />;
    }
    case "flag":
      return <Toggle {...common} value={Boolean(value)} />;
    case "text": {
      const accept = (text: string) => setting.parse(text) !== undefined;
      return (
        <TextField {...common} value={String(value ?? sample)} accept={accept} limit={shape.maxLength} rows={rows} />
      );
    }
    default:
      return null;
  }
}
