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

/** Where one of `gatelab.samples` comes from. */
export function SampleCredit({ name, credit }: { name: string; credit: Credit }) {
  return (
    <p class="hint" data-testid="credit">
      {t.data({ title: wordCode(`samples.${name}`) })} {creditWords(credit)}
    </p>
  );
}

/** The label of a series that nobody measured. */
export function GeneratedNote({ children }: { children: string }) {
  return (
    <p class="hint" data-testid="generated">
      <span class="badge">{t.generated()}</span> {children}
    </p>
  );
}
