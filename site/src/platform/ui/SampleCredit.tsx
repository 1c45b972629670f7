import type { Credit } from "../../generated/labs";
import { wordCode } from "../python/wording";
import { catalogue, language } from "../state/words";

const t = catalogue({
  credit: {
    ko: "출처: {source}. 이용 조건: {licence}.",
    en: "Source: {source}. Licence: {licence}.",
  },
  data: { ko: "데이터: {title}.", en: "Data: {title}." },
  generated: { ko: "만든 데이터", en: "Generated data" },
});

export const creditWords = ({ source, licence }: Credit): string =>
  t.credit({ source: source[language.value], licence: licence[language.value] });

type Props = { name?: string; credit?: Credit | null; note?: string };

/** Where one of `gatelab.samples` comes from. A series with no credit is generated, and `note` says how. */
export function SampleCredit({ name, credit, note }: Props) {
  return credit ? (
    <p class="hint" data-testid="credit">
      {t.data({ title: wordCode(`samples.${name}`) })} {creditWords(credit)}
    </p>
  ) : (
    <p class="hint" data-testid="generated">
      <span class="badge">{t.generated()}</span> {note}
    </p>
  );
}
