import type { Credit } from "../generated/labs";
import { wordCode } from "../python/wording";
import { catalogue } from "../state/words";

const t = catalogue({
  credit: {
    ko: "데이터: {title}. 출처: {source}. 라이선스: {licence}.",
    en: "Data: {title}. Source: {source}. Licence: {licence}.",
  },
  generated: { ko: "만든 데이터", en: "Generated data" },
});

/** Where one of `gatelab.samples` comes from. */
export function SampleCredit({ name, credit }: { name: string; credit: Credit }) {
  return (
    <p class="hint" data-testid="credit">
      {t.credit({ title: wordCode(`samples.${name}`), ...credit })}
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
