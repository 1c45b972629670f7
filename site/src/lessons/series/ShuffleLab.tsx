import type { ShuffledCurve } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { Grid, linear, valueAxis, XAxis } from "../../platform/ui/plot";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { useWidth } from "../../platform/ui/useWidth";
import { Value } from "../../platform/ui/Value";
import { nextSeed, settings } from "./settings";
import { t } from "./strings";

const [LEFT, TOP, BOTTOM, HEIGHT] = [30, 10, 220, 262];
/** Dots of one shade share a path: an element for each would make the slider stutter. */
const SHADES = 12;

const tint = (origin: number, count: number) => ({
  color: `color-mix(in oklab, var(--f) ${Math.round((100 * origin) / (count - 1))}%, var(--c))`,
});

type DotsProps = { curve: ShuffledCurve; pairs?: boolean };

/** Each day is one dot that keeps its identity, so a shuffle is seen as movement. With `pairs`, a day against the next. */
function Dots({ curve: { values, order }, pairs }: DotsProps) {
  const [box, width] = useWidth();
  const { ticks, y, min, max } = valueAxis(values, BOTTOM, TOP);
  const x = pairs ? linear(min, max, LEFT, width - 10) : linear(1, values.length, LEFT + 5, width - 10);
  const title = pairs ? t.pairs() : t.curve();
  const dots: string[] = [];
  for (const [place, origin] of order.entries()) {
    const [across, up] = pairs ? [values[place], values[place + 1]] : [place + 1, values[place]];
    dots[origin] = up === undefined ? "" : `M${x(across).toFixed(1)} ${y(up).toFixed(1)}h0.01`;
  }
  const each = Math.ceil(dots.length / SHADES);
  const shades = Array.from({ length: SHADES }, (_, shade) => dots.slice(shade * each, (shade + 1) * each).join(""));
  return (
    <div class="plot" ref={box}>
      <p class="chart-title">
        {title} {pairs && <span class="hint">{t.tomorrow()}</span>}
      </p>
      <svg key={width} width={width} height={HEIGHT} role="img" aria-label={title}>
        <Grid ticks={ticks} y={y} left={LEFT} right={width} />
        <XAxis ticks={pairs ? ticks : [1, 100, 200, 300]} x={x} y={BOTTOM} title={pairs ? t.today() : t.place()} />
        {shades.map((d, shade) => (
          <path key={shade} class="series-dots" style={tint(shade, SHADES)} d={d} />
        ))}
      </svg>
    </div>
  );
}

function Change({ curve, name }: { curve: ShuffledCurve; name: "mean" | "autocorrelation" }) {
  const [before, after] = curve[name];
  const show = (value: number) => fixed(value) + (name === "mean" ? " °C" : "");
  return (
    <p class="stat well">
      <span class="chart-title">{t[name]()}</span>
      <Value value={after} show={show} testId={name} />
      <span class="hint">{t.before({ value: show(before) })}</span>
    </p>
  );
}

export function ShuffleLab() {
  const { mix, seed, text } = settings;
  const how = { share: mix.value / 100, seed: seed.value };
  const sentence = useCall("series.shuffle_sentence", { ...how, text: text.value ?? t.example() });
  const curve = useCall("series.shuffle_curve", how);
  const setMix = (percent: number) => () => {
    if (percent > 0 && mix.value === percent && !isHidden("seed")) nextSeed();
    mix.value = percent;
  };
  return (
    <Figure title={t.shuffleTitle()} sources={[sentence, curve]} class="series-lab">
      <div class="controls">
        {!isHidden("mix") && (
          <div class="row">
            <Button label={t.shuffle()} class="primary" testId="shuffle" onClick={setMix(100)} />
            <Button label={t.restore()} onClick={setMix(0)} />
          </div>
        )}
        <Control setting={mix} show={(percent) => `${percent}%`} />
        <Control setting={text} sample={t.example()} />
      </div>
      <ol class="series-words row plain-list" data-testid="words">
        {sentence.data?.order.map((origin, place, order) => (
          <li key={origin} style={tint(origin, order.length)}>
            <small aria-hidden="true">{origin + 1}</small>
            <span>{sentence.data?.words[place]}</span>
          </li>
        ))}
      </ol>
      {curve.data && <Curve curve={curve.data} />}
    </Figure>
  );
}

function Curve({ curve }: { curve: ShuffledCurve }) {
  return (
    <>
      <div class="series-charts split-wide">
        <Dots curve={curve} />
        <Dots curve={curve} pairs />
        <div class="series-changes" role="status">
          <Change curve={curve} name="mean" />
          <Change curve={curve} name="autocorrelation" />
        </div>
      </div>
      <div>
        <p class="hint">{t.colours()}</p>
        <SampleCredit name="seattle" credit={curve.credit} />
        <ChartTable
          caption={t.curve()}
          head={[t.place(), t.origin(), t.high()]}
          count={curve.values.length}
          row={(place) => [place + 1, curve.order[place] + 1, fixed(curve.values[place], 1)]}
        />
      </div>
    </>
  );
}
