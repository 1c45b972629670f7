/** The main lab of lesson 13: every position looks at every other, all at once. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { charactersOf } from "../../figures/stepper/characters";
import { visible } from "../../figures/stepper/moment";
import type { AttentionGrid } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed, percent } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { Slider, TextField } from "../../platform/ui/inputs";
import { Value } from "../../platform/ui/Value";
import { fitsGrid, LONGEST, settings } from "./settings";
import { t } from "./strings";

const ROUND_MS = 350;
const TERMS = 3;

function chooseRow(position: number): void {
  settings.row.value = position;
}

/** A real table, so it is its own text form. */
function Grid({ characters, weights, row }: AttentionGrid & { row: number }) {
  return (
    <table class="summary-grid" data-testid="grid" style={{ "--count": characters.length + 1 }}>
      <caption class="hint">{t.gridKey()}</caption>
      <thead>
        <tr>
          <td />
          {characters.map((character, index) => (
            <th key={index} scope="col">
              {visible(character)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weights.map((shares, index) => (
          // The slider beside the grid does the same by keyboard.
          <tr key={index} aria-current={index === row || undefined} onClick={() => chooseRow(index + 1)}>
            <th scope="row">{visible(characters[index])}</th>
            {shares.map((share, column) => (
              <td key={column} data-value={share} title={percent(share)} style={{ "--depth": Math.sqrt(share) }}>
                <span>{fixed(100 * share, 0)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Which positions can be finished after each round, given enough processors. It counts rounds and measures no time. */
function Rounds({ characters }: { characters: string[] }) {
  const round = useSignal(1);
  const playing = useSignal(false);
  useEffect(() => {
    if (round.value >= characters.length) playing.value = false;
    if (!playing.value) return;
    const timer = setTimeout(() => round.value++, ROUND_MS);
    return () => clearTimeout(timer);
  }, [playing.value, round.value, characters.length]);
  const replay = () => {
    round.value = 1;
    playing.value = true;
  };
  const lanes = [
    { name: t.recurrent(), roundOf: (index: number) => index + 1 },
    { name: t.attention(), roundOf: () => 1 },
  ];
  return (
    <div class="summary-panel">
      <div class="figure-head">
        <p class="chart-title">
          {t.roundsTitle()}
          <br />
          <span class="hint">{t.done({ round: Math.min(round.value, characters.length) })}</span>
        </p>
        <button type="button" data-testid="rounds" onClick={replay}>
          <Icon name="play" />
          {t.replay()}
        </button>
      </div>
      {lanes.map(({ name, roundOf }) => (
        <div key={name}>
          <p class="hint">{name}</p>
          <ol class="summary-lane">
            {characters.map((character, index) => (
              <li key={index}>
                {visible(character)}
                <b data-done={roundOf(index) <= round.value || undefined}>{roundOf(index)}</b>
              </li>
            ))}
          </ol>
        </div>
      ))}
      <p data-testid="counts">{t.counts({ length: characters.length, pairs: characters.length ** 2 })}</p>
    </div>
  );
}

export function AttentionLab() {
  const text = settings.text.value ?? t.sample();
  const grid = useCall("summary.attention", {
    characters: charactersOf(text),
    same: settings.same.value,
    near: settings.near.value,
  });
  const { data } = grid;
  const length = data?.characters.length ?? 1;
  const row = Math.min(settings.row.value, length) - 1;
  const retype = (next: string) => {
    settings.text.value = next;
  };
  return (
    <Figure title={t.attentionTitle()} sources={[grid]} tools={<span class="badge">{t.handSet()}</span>}>
      <div class="summary-attention">
        <div class="scrolls" tabIndex={0}>
          {data && <Grid {...data} row={row} />}
        </div>
        <div class="stack">
          {!isHidden("text") && (
            <TextField name="text" label={t.text()} value={text} onChange={retype} accept={fitsGrid} limit={LONGEST} />
          )}
          <div class="controls">
            <Control setting={settings.same} />
            <Control setting={settings.near} />
          </div>
          {data && (
            <div class="summary-panel">
              {!isHidden("row") && (
                <Slider
                  name="row"
                  label={t.row()}
                  value={row + 1}
                  min={1}
                  max={length}
                  step={1}
                  onChange={chooseRow}
                  show={(position) => `${position} · ${visible(data.characters[position - 1])}`}
                />
              )}
              <p class="summary-mix">
                <span class="hint">{t.mix()}</span>
                {data.weights[row]
                  .slice(0, TERMS)
                  .map((share, index) => `${fixed(share)} × (${fixed(data.values[index], 1)})`)
                  .join(" + ")}
                {length > TERMS && " + …"} = <Value value={data.mixed[row]} testId="mixed" />
              </p>
            </div>
          )}
          {data && <Rounds characters={data.characters} />}
        </div>
      </div>
    </Figure>
  );
}
