/** Ways to interfere with the cell: presets, held gates and every weight. */
import { useSignal } from "@preact/signals";
import type { Reading } from "../../generated/labs";
import { isHidden } from "../../state/page";
import { NumberField, Segments, Slider } from "../../ui/inputs";
import { GATES, type Quantity, symbolOf } from "../moment";
import { names } from "../strings";
import type { Gated } from "./StepperLab";
import { stepperSettings as settings, WEIGHT_RANGE } from "./settings";
import { t } from "./strings";
import { INPUT_NAMES } from "./Vectors";

type Holds = Record<string, number>;

const PRESETS: Record<Gated, [typeof t.remember, Holds][]> = {
  lstm: [
    [t.remember, {}],
    [t.forgetAll, { f: 0 }],
    [t.ignoreInput, { i: 0 }],
    [t.hideOutput, { o: 0 }],
  ],
  gru: [
    [t.remember, {}],
    [t.forgetAll, { z: 1, r: 0 }],
    [t.ignoreInput, { z: 0 }],
  ],
};
const SETS: Record<string, [Quantity, string][]> = {
  lstm: [
    ["f", "_f"],
    ["i", "_i"],
    ["candidate", "_c"],
    ["o", "_o"],
  ],
  gru: [
    ["z", "_z"],
    ["r", "_r"],
    ["candidate", "_h"],
  ],
};

export function Presets({ cell }: { cell: Gated }) {
  if (isHidden("hold")) return null;
  const presets = PRESETS[cell];
  const active = presets.findIndex(([, holds]) =>
    GATES[cell].every((gate) => holds[gate] === settings.hold.value[gate]),
  );
  return (
    <Segments
      bare
      label={t.presets()}
      value={active}
      options={presets.map(([label], index) => [index, label()])}
      onChange={(index) => {
        settings.hold.value = presets[index][1];
      }}
    />
  );
}

function Hold({ gate }: { gate: Quantity }) {
  const { [gate]: held, ...others } = settings.hold.value;
  const options: [number | undefined, string][] = [
    [undefined, t.free()],
    [0, "0"],
    [1, "1"],
  ];
  const onChange = (next: number | undefined) => {
    settings.hold.value = next === undefined ? others : { ...others, [gate]: next };
  };
  return (
    <Segments bare label={t.holdGate({ gate: names[gate]() })} value={held} options={options} onChange={onChange} />
  );
}

/** `W_f.0.2` as a student reads it: W_f[1, 3]. */
function spoken(place: string): string {
  const [name, ...index] = place.split(".");
  return `${name}[${index.map((n) => Number(n) + 1).join(", ")}]`;
}

/** The same weight by its row and column in the table. */
function described(place: string, cell: string): string {
  const [name, , column] = place.split(".");
  const set = SETS[cell].find(([, suffix]) => suffix === name.slice(1));
  const row = set ? names[set[0]]() : t.comparedRnn();
  return t.chosenWeight({ row, column: name[0] === "W" ? `W ${INPUT_NAMES[Number(column)]()}` : name[0] });
}

export function WeightEditor({ reading: { walk, weights }, unit }: { reading: Reading; unit: number }) {
  const focused = useSignal("");
  const edits = settings.weights.value;
  const units = walk.values.h.map((_, index) => index);
  const weight = (place: string) => ({
    label: spoken(place),
    value: edits[place] ?? weights[place],
    onChange(value: number) {
      settings.weights.value = { ...edits, [place]: value };
    },
  });
  const cells = (suffix: string, row: number) =>
    [
      ...INPUT_NAMES.map((_, column) => `W${suffix}.${row}.${column}`),
      ...units.map((column) => `U${suffix}.${row}.${column}`),
      `b${suffix}.${row}`,
    ].map((place) => (
      <td key={place} class={place in edits ? "edited" : ""}>
        {place in weights && (
          <NumberField bare name={place} {...weight(place)} {...WEIGHT_RANGE} onFocus={() => (focused.value = place)} />
        )}
      </td>
    ));
  const slid = focused.value in weights ? focused.value : `b${SETS[walk.cell][0][1]}.${unit}`;

  return (
    <div class="weight-editor">
      <div class="scrolls" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t.editorCaption({ number: unit + 1 })}</th>
              {INPUT_NAMES.map((name, index) => (
                <th key={index} scope="col">
                  <var>W</var> {name()}
                </th>
              ))}
              {units.map((column) => (
                <th key={column} scope="col">
                  <var>U</var> {units.length > 1 && column + 1}
                </th>
              ))}
              <th scope="col">
                <var>b</var>
              </th>
              {!isHidden("hold") && <th scope="col">{t.hold()}</th>}
            </tr>
          </thead>
          <tbody>
            {SETS[walk.cell].map(([name, suffix]) => (
              <tr key={name}>
                <th scope="row" class={`tone-${name}`}>
                  {names[name]()} <var>{symbolOf(walk.cell, name)}</var>
                </th>
                {cells(suffix, unit)}
                {!isHidden("hold") && <td>{name !== "candidate" && <Hold gate={name} />}</td>}
              </tr>
            ))}
            <tr>
              <th scope="row">{t.comparedRnn()}</th>
              {cells("", 0)}
            </tr>
          </tbody>
        </table>
      </div>
      <div class="stack">
        <Slider {...weight(slid)} label={described(slid, walk.cell)} min={-10} max={10} step={0.1} />
        <button type="button" onClick={() => (settings.weights.value = {})}>
          {t.restore()}
        </button>
      </div>
    </div>
  );
}
