/** Ways to interfere with the cell: presets, held gates and every weight. */
import { useSignal } from "@preact/signals";
import type { Reading } from "../../../generated/labs";
import { address, pushAddress, withSetting } from "../../../platform/state/address";
import { isHidden } from "../../../platform/state/page";
import { textOf } from "../../../platform/state/settings";
import { brief } from "../../../platform/ui/format";
import { NumberField, Segments, Slider } from "../../../platform/ui/inputs";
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
  const gates: readonly string[] = GATES[cell];
  const active = presets.findIndex(([, holds]) => gates.every((gate) => holds[gate] === settings.hold.value[gate]));
  return (
    <Segments
      bare
      label={t.presets()}
      value={active}
      options={presets.map(([label], index) => [index, label()])}
      onChange={(index) => {
        const otherCells = Object.entries(settings.hold.value).filter(([gate]) => !gates.includes(gate));
        settings.hold.value = { ...Object.fromEntries(otherCells), ...presets[index][1] };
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

const setOf = (place: string, cell: string) => SETS[cell].find(([, suffix]) => place.slice(1).startsWith(suffix));
const isRnns = (place: string) => !place.includes("_");

/** The same weight by its row and column in the table. */
function described(place: string, cell: string, units: number): string {
  const [name, unit, column] = place.split(".");
  const set = setOf(place, cell);
  const row = set ? names[set[0]]() : t.comparedRnn();
  const several = set && units > 1;
  const heading = { W: `W ${INPUT_NAMES[Number(column)]?.()}`, U: several ? `U ${Number(column) + 1}` : "U" }[name[0]];
  return (several ? t.unitsWeight : t.weight)({ unit: Number(unit) + 1, row, column: heading ?? "b" });
}

/** What differs from the hand-set weights, in view while the editor is folded. The other cell's edits wait for it. */
export function EditedWeights({ reading: { walk } }: { reading: Reading }) {
  const edits = Object.entries(settings.weights.value);
  const shown = edits.filter(([place]) => isRnns(place) || setOf(place, walk.cell));
  const removed = useSignal<typeof edits>([]);
  /** A step in the history too, so that Back undoes it after a reload. */
  const keepOnly = (kept: typeof edits) => {
    const { route, query } = address.value;
    pushAddress({ route, query: withSetting(query, "weights", textOf(settings.weights, Object.fromEntries(kept))) });
  };
  const restore = () => {
    removed.value = shown;
    keepOnly(edits.filter((edit) => !shown.includes(edit)));
  };
  if (shown.length === 0) {
    return removed.value.length === 0 ? null : (
      <div class="row edited-weights" role="status">
        <span class="hint">{t.restored()}</span>
        <button type="button" data-testid="undo-restore" onClick={() => keepOnly([...edits, ...removed.value])}>
          {t.undoRestore()}
        </button>
      </div>
    );
  }
  return (
    <div class="row edited-weights" data-testid="edited">
      <span class="hint">{t.edited()}</span>
      {shown.map(([place, value]) => (
        <span key={place} class="badge">
          {described(place, walk.cell, place.split(".")[1] === "0" ? walk.values.h.length : 3)} = {brief(value, 6)}
        </span>
      ))}
      <button type="button" onClick={restore}>
        {t.restore()}
      </button>
    </div>
  );
}

export function WeightEditor({ reading: { walk, weights }, unit }: { reading: Reading; unit: number }) {
  const focused = useSignal("");
  const edits = settings.weights.value;
  const units = walk.values.h.map((_, index) => index);
  const weight = (place: string) => ({
    label: spoken(place),
    value: edits[place] ?? weights[place],
    onChange(value: number) {
      const { [place]: _, ...others } = edits;
      settings.weights.value = value === weights[place] ? others : { ...edits, [place]: value };
    },
  });
  const cells = (suffix: string, row: number) =>
    [
      ...INPUT_NAMES.map((_, column) => `W${suffix}.${row}.${column}`),
      ...units.map((column) => `U${suffix}.${row}.${column}`),
      `b${suffix}.${row}`,
    ].map((place) => (
      <td key={place} class={`${place in edits ? "edited" : ""} ${place === slid ? "chosen" : ""}`}>
        {place in weights && (
          <NumberField bare name={place} {...weight(place)} {...WEIGHT_RANGE} onFocus={() => (focused.value = place)} />
        )}
      </td>
    ));
  // The slider stays on the same box of the table when the table turns to another unit.
  const chosen = isRnns(focused.value) ? focused.value : focused.value.replace(/\.\d/, `.${unit}`);
  const slid = chosen in weights ? chosen : `b${SETS[walk.cell][0][1]}.${unit}`;

  return (
    <div class="weight-editor" style={{ "--columns": INPUT_NAMES.length + units.length + 1 }}>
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
              {!isHidden("hold") && (
                <th scope="col" class="weight-hold">
                  {t.hold()}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {SETS[walk.cell].map(([name, suffix]) => (
              <tr key={name}>
                <th scope="row" class={`tone-${name}`}>
                  {names[name]()} <var>{symbolOf(walk.cell, name)}</var>
                </th>
                {cells(suffix, unit)}
                {!isHidden("hold") && <td class="weight-hold">{name !== "candidate" && <Hold gate={name} />}</td>}
              </tr>
            ))}
            <tr>
              <th scope="row">{t.comparedRnn()}</th>
              {cells("", 0)}
            </tr>
          </tbody>
        </table>
      </div>
      <Slider
        {...weight(slid)}
        name="weight"
        label={described(slid, walk.cell, units.length)}
        min={-10}
        max={10}
        step={0.1}
      />
    </div>
  );
}
