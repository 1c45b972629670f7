import type { NumberAnswer, NumberTrial } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Table } from "../../platform/ui/Table";
import { settings } from "./settings";
import { familiarity, t } from "./strings";
import type { Model, Trial } from "./trial";

const spoken = ({ answer }: NumberAnswer) => <span lang="ko">{answer || "–"}</span>;

function Verdict({ right, expected }: NumberAnswer) {
  return <span class={right ? "tone-good" : "tone-error"}>{right ? t.right() : t.shouldBe({ expected })}</span>;
}

function Marking({ own, familiarity: met, tests }: NumberTrial) {
  const rows = tests.map((test) => [test.digits, spoken(test), <Verdict key="verdict" {...test} />]);
  return (
    <>
      <div data-testid="familiarity">
        <Verdict {...own} />
        <p class="hint">{familiarity[met]()}</p>
      </div>
      <Table class="shapes-numbers text-table" head={[t.testNumber(), t.answer(), t.marking()]} rows={rows} />
    </>
  );
}

export function useNumberTrial(model: Model | null): Trial {
  const { data, error } = useCall("shapes.translate", model && { ...model, number: settings.number.value });
  const controls = (
    <div class="controls shapes-translation">
      <Control setting={settings.number} compact />
      {data && !error && (
        <p>
          <span aria-hidden="true">→ </span>
          <b data-testid="translation">{spoken(data.own)}</b>
        </p>
      )}
    </div>
  );
  return { controls, error, result: data && <Marking {...data} />, text: data?.own.digits };
}
