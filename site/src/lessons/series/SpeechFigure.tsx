import type { SpokenWord } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { Notice } from "../../platform/ui/Notice";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { useWidth } from "../../platform/ui/useWidth";
import { settings } from "./settings";
import { t } from "./strings";

const [MIDDLE, HEIGHT] = [57, 98];
const LONGEST = 60;

function Sound({ word, title }: { word: SpokenWord; title: string }) {
  const [box, width] = useWidth();
  const slot = Math.max(width - 8, 0) / LONGEST;
  const x = (index: number) => 4 + (index + 0.5) * slot;
  const syllables = t.syllables().split(" ");
  const bars = Array.from({ length: Math.max(word.slots, word.loudness.length) }, (_, index) => {
    const reach = 30 * (word.loudness[index] ?? 0);
    const kind = index >= word.slots ? "tone-error" : index < word.loudness.length ? "tone-c" : "series-vacant";
    return <path key={index} class={`plot-line ${kind}`} d={`M${x(index)} ${MIDDLE - reach}v${2 * reach}`} />;
  });
  return (
    <div class="plot" ref={box}>
      <p class="chart-title">{title}</p>
      <svg width={width} height={HEIGHT} role="img" aria-label={title}>
        <rect class="series-slots" x={1} y={1} width={word.slots * slot + 3} height={HEIGHT - 2} rx={6} />
        <g stroke-width={slot * 0.55} stroke-linecap="round">
          {bars}
        </g>
        {word.peaks.map((peak, index) => (
          <text key={index} class="plot-label" x={x(peak)} y={15}>
            {syllables[index]}
          </text>
        ))}
        {word.lost === 0 && (
          <text class="plot-start" x={x(word.slots) + 4} y={MIDDLE + 4}>
            ← {t.slots({ count: word.slots })}
          </text>
        )}
      </svg>
    </div>
  );
}

function verdict({ lost, empty }: SpokenWord): string {
  return lost ? t.lost({ count: lost }) : empty ? t.empty({ count: empty }) : t.fits();
}

export function SpeechFigure() {
  const speed = settings.speed.value;
  const usual = useCall("series.speak", { speed: 1 });
  const chosen = useCall("series.speak", { speed });
  const words = usual.data && chosen.data && [usual.data, chosen.data];
  const titles = words?.map(({ loudness }, index) => (index ? t.yours : t.usual)({ speed, count: loudness.length }));
  return (
    <Figure narrow title={t.speechTitle()} sources={[usual, chosen]}>
      <Control setting={settings.speed} show={(value) => `× ${fixed(value, 1)}`} />
      {words && titles && (
        <>
          {words.map((word, index) => (
            <Sound key={index} word={word} title={titles[index]} />
          ))}
          <Notice kind={words[1].lost || words[1].empty ? "warning" : "good"}>{verdict(words[1])}</Notice>
          <div>
            <SampleCredit note={t.speechNote()} />
            <ChartTable
              caption={t.speechTitle()}
              head={[t.slot(), ...titles]}
              count={Math.max(...words.map((word) => word.loudness.length))}
              row={(slot) => [
                slot + 1,
                ...words.map(({ loudness }) => (slot in loudness ? fixed(loudness[slot]) : "–")),
              ]}
            />
          </div>
        </>
      )}
    </Figure>
  );
}
