/** Ways to interfere with the cell: presets, held gates and every weight. */
import { useSignal } from "@preact/signals";
import type { Reading, Walk } from "../../../generated/labs";
import { address, pushAddress, withSetting } from "../../../platform/state/address";
import { isHidden } from "../../../platform/state/page";
import { textOf } from "../../../platform/state/settings";
import { Button } from "../../../platform/ui/Button";
import { brief } from "../../../platform/ui/format";
import { NumberField, Segments, Slider } from "../../../platform/ui/inputs";
import { Table } from "../../../platform/ui/Table";
import { GATES, type Quantity, suffixOf, symbolOf } from "../moment";
import { names } from "../strings";
import { type Gated, stepperSettings as settings, WEIGHT_RANGE } from "./settings";
import { INPUT_NAMES, t } from "./strings";

const PRESETS: Record<Gated, Partial<Record<keyof typeof t, Record<string, number>>>> = {
  lstm: { remember: {}, forgetAll: { f: 0 }, ignoreInput: { i: 0 }, hideOutput: { o: 0 } },
  gru: { remember: {}, forgetAll: { z: 1, r: 0 }, ignoreInput: { z: 0 } },
};

/** Holds `gates` as `holds` says, frees those that it leaves out, and leaves the other gates alone. */
function hold(gates: string[], holds: Record<string, number>): void {
  const others = Object.entries(settings.hold.value).filter(([gate]) => !gates.includes(gate));
  settings.hold.value = { ...Object.fromEntries(others), ...holds };
}

export function Presets({ cell }: { cell: Gated }) {
  if (isHidden("hold")) return null;
  const presets = Object.entries(PRESETS[cell]);
  return (
    <Segments
      bare
      label={t.presets()}
      value={presets.findIndex(([, holds]) => GATES[cell].every((gate) => holds[gate] === settings.hold.value[gate]))}
      options={presets.map(([name], index) => [index, t[name as keyof typeof t]()])}
      onChange={(index) => hold(GATES[cell], presets[index][1])}
    />
  );
}

function Hold({ gate }: { gate: Quantity }) {
  return (
    <Segments
      bare
      label={t.holdGate({ gate: names[gate]() })}
      value={settings.hold.value[gate]}
      options={[undefined, 0, 1].map((held) => [held, String(held ?? t.free())])}
      onChange={(held) => hold([gate], held === undefined ? {} : { [gate]: held })}
    />
  );
}

/** The gates and the candidate, each of which has a set of weights. */
const layersOf = (walk: Walk) => Object.keys(walk.terms) as Quantity[];

/** `W_f.0.2` as a student reads it: W_f[1, 3]. */
function spoken(place: string): string {
  const [name, ...index] = place.split(".");
  return `${name}[${index.map((n) => Number(n) + 1).join(", ")}]`;
}

/** The same weight by its row and column in the table. */
function described(place: string, walk: Walk): string {
  const [[letter, , suffix], unit, column] = place.split(".");
  const layer = layersOf(walk).find((name) => suffixOf(walk.cell, name) === suffix);
  const several = layer && walk.values.h.length > 1;
  const heading = { W: `W ${INPUT_NAMES[Number(column)]?.()}`, U: several ? `U ${Number(column) + 1}` : "U" }[letter];
  const row = layer ? names[layer]() : t.comparedRnn();
  return (several ? t.unitsWeight : t.weight)({ unit: Number(unit) + 1, row, column: heading ?? "b" });
}

/** The edits that are in effect, in view while the editor is folded. Those of another cell or unit wait for it. */
export function EditedWeights({ reading: { walk, weights } }: { reading: Reading }) {
  const edits = Object.entries(settings.weights.value);
  const shown = edits.filter(([place]) => place in weights);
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
        <Button label={t.undoRestore()} testId="undo-restore" onClick={() => keepOnly([...edits, ...removed.value])} />
      </div>
    );
  }
  return (
    <div class="row edited-weights" data-testid="edited">
      <span class="hint">{t.edited()}</span>
      {shown.map(([place, value]) => (
        <span key={place} class="badge">
          {described(place, walk)} = {brief(value, 6)}
        </span>
      ))}
      <Button label={t.restore()} onClick={restore} />
    </div>
  );
}

export function WeightEditor({ reading: { walk, weights }, unit }: { reading: Reading; unit: number }) {
  const edits = settings.weights.value;
  const units = [...walk.values.h.keys()];
  const focused = useSignal("");
  // The slider stays on the same box of the table when the table turns to another unit.
  const chosen = focused.value.replace(/(_.)\.\d/, `$1.${unit}`);
  const slid = chosen in weights ? chosen : `b_${GATES[walk.cell][0]}.${unit}`;

  const weight = (place: string) => ({
    label: spoken(place),
    value: edits[place] ?? weights[place],
    onChange(value: number) {
      const { [place]: _, ...others } = edits;
      settings.weights.value = value === weights[place] ? others : { ...edits, [place]: value };
    },
  });
  const box = (place: string) => (
    <td key={place} class={`${place in edits ? "edited" : ""} ${place === slid ? "chosen" : ""}`}>
      {place in weights && (
        <NumberField bare name={place} {...weight(place)} {...WEIGHT_RANGE} onFocus={() => (focused.value = place)} />
      )}
    </td>
  );
  const boxes = (suffix: string, row: number) => [
    ...INPUT_NAMES.map((_, column) => box(`W${suffix}.${row}.${column}`)),
    ...units.map((column) => box(`U${suffix}.${row}.${column}`)),
    box(`b${suffix}.${row}`),
  ];
  const symbol = (name: string) => <var>{name}</var>;
  const holding = !isHidden("hold");
  const head = [
    t.editorCaption({ number: unit + 1 }),
    ...INPUT_NAMES.map((name) => [symbol("W"), " ", name()]),
    ...units.map((column) => [symbol("U"), units.length > 1 && ` ${column + 1}`]),
    symbol("b"),
    ...(holding
      ? [
          <span key="hold" class="weight-hold">
            {t.hold()}
          </span>,
        ]
      : []),
  ];
  const rows = layersOf(walk).map((name) => ({
    class: `tone-${name}`,
    cells: [
      [names[name](), " ", symbol(symbolOf(walk.cell, name))],
      ...boxes(`_${suffixOf(walk.cell, name)}`, unit),
      ...(holding && name !== "candidate" ? [<Hold key="hold" gate={name} />] : []),
    ],
  }));

  return (
    <div class="weight-editor row" style={{ "--columns": INPUT_NAMES.length + units.length + 1 }}>
      <div class="scrolls" tabIndex={0}>
        <Table head={head} rows={[...rows, [t.comparedRnn(), ...boxes("", 0)]]} />
      </div>
      <Slider {...weight(slid)} name="weight" label={described(slid, walk)} min={-10} max={10} step={0.1} />
    </div>
  );
}
