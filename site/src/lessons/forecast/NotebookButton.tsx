/** Saves a run as a Keras notebook, and then says what to do with it. */
import { useSignal } from "@preact/signals";
import type { ProjectRun } from "../../generated/labs";
import { python } from "../../python/client";
import { catalogue, language } from "../../state/words";
import { SaveButton, useAction } from "../../ui/actions";
import { download } from "../../ui/download";
import { Notice } from "../../ui/Notice";
import { seriesTitle } from "./describe";
import { runArgs } from "./workspace";

const t = catalogue({
  save: { ko: "Colab 노트북 (Keras)", en: "Colab notebook (Keras)" },
  making: { ko: "노트북을 만드는 중입니다…", en: "Making the notebook…" },
  next: {
    ko: "Google Colab의 ‘파일 → 노트북 업로드’에서 내려받은 파일을 열면 같은 예측을 확인하고 이어서 학습할 수 있습니다. 노트북에는 데이터도 들어 있으니 올려도 되는 자료인지 먼저 확인하세요.",
    en: "Open the saved file in Google Colab with File → Upload notebook, to repeat these forecasts and train on. The notebook holds your data too, so make sure that you may upload it.",
  },
});

export function NotebookButton({ run }: { run: ProjectRun | undefined }) {
  const { perform, busy, notice } = useAction();
  const saved = useSignal<ProjectRun | null>(null);

  async function save(run: ProjectRun) {
    saved.value = null;
    const title = seriesTitle(run.source, run.model.columns[0]);
    const text = await python.call("forecast.keras.export", { ...runArgs(run), language: language.value, title });
    download(`gatelab-keras-${run.number}.ipynb`, text, "application/x-ipynb+json");
    saved.value = run;
  }

  return (
    <>
      <div class="row">
        <SaveButton
          label={t.save()}
          testId="save-notebook"
          disabled={!run || busy}
          onClick={() => run && perform(() => save(run))}
        />
      </div>
      {(busy || saved.value === run) && <Notice>{busy ? t.making() : t.next()}</Notice>}
      {notice}
    </>
  );
}
