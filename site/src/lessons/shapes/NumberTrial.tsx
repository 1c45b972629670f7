import type { NumberAnswer } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { ErrorNotice } from "../../platform/ui/Figure";
import { settings } from "./settings";
import { familiarity, t } from "./strings";
import type { Model, Trial } from "./trial";

function Verdict({ right, expected }: NumberAnswer) {
  return <span class={right ? "tone-good" : "tone-error"}>{right ? t.right() : t.shouldBe({ expected })}</span>;
}

export function useNumberTrial(model: Model | null): Trial {
  const { data, error } = useCall("shapes.translate", model && { ...model, number: settings.number.value });
  const view = (
    <>
      <div class="shapes-translation">
        <Control setting={settings.number} compact />
        {data && !error && (
          <p>
            <span aria-hidden="true">→ </span>
            <b lang="ko" data-testid="translation">
              {data.own.answer || "–"}
            </b>
          </p>
        )}
      </div>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        data && (
          <>
            <p data-testid="familiarity">
              <Verdict {...data.own} /> <span class="hint">{familiarity[data.familiarity]()}</span>
            </p>
            <table class="shapes-numbers">
              <thead>
                <tr>
                  {[t.testNumber, t.answer, t.marking].map((name, index) => (
                    <th key={index} scope="col">
                      {name()}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {data.tests.map((test) => (
                  <tr key={test.digits}>
                    <th scope="row">{test.digits}</th>
                    <td lang="ko">{test.answer || "–"}</td>
                    <td>
                      <Verdict {...test} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </>
        )
      )}
    </>
  );
  return { view, text: data?.own.digits };
}
