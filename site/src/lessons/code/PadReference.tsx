/** One screen of what the scratch pad can do. Each line can be added to the code. */
import { catalogue } from "../../platform/state/words";
import { offered } from "./offered";

const t = catalogue({
  mine: { ko: "내 공책에서 가져오기", en: "From my notebook" },
  none: {
    ko: "실험실에서 연 파일, 학습한 모델, 공방에서 만든 셀이 여기에 나타납니다.",
    en: "Files opened in a lab, trained models and the workshop's cells appear here.",
  },
  common: { ko: "자주 쓰는 것 (누르면 코드에 들어갑니다)", en: "Often used (press one to add it to your code)" },
  print: { ko: "값 보기", en: "Show a value" },
  plot: { ko: "선 그리기", en: "Draw a line" },
  chart: { ko: "그래프 하나 더", en: "One more chart" },
  array: { ko: "배열과 평균", en: "An array and its mean" },
  series: { ko: "예측 데이터의 값과 날짜", en: "A series' values and dates" },
  texts: { ko: "분류 데이터의 문장", en: "A labelled file's sentences" },
  scale: { ko: "빈 값을 빼고 크기를 1 안으로 줄이기", en: "Drop blanks, and scale to within 1" },
  windows: { ko: "윈도우와 정답 만들기", en: "Make windows and answers" },
  network: { ko: "신경망 만들기 (내 셀도 됩니다)", en: "Make a network (your own cell too)" },
  train: { ko: "학습", en: "Train" },
  predict: { ko: "예측 모델로 다음 값 구하기", en: "A forecast model's next value" },
  label: { ko: "분류 모델의 답 (종류마다의 확률)", en: "A classifier's probability for each class" },
  error: { ko: "평균 오차(%)", en: "The mean error, in %" },
});

const COMMON = {
  print: "print(1 + 2)",
  plot: 'plot([3, 1, 4], label="y")',
  chart: 'new_chart("title")',
  array: "import numpy as np\nprint(np.array([3, 1, 4]).mean())",
  series: "print(data.target, data.times)",
  texts: "print(data.texts[:5], data.classes)",
  scale: "import numpy as np\nvalues = data.target[~np.isnan(data.target)] / np.nanmax(abs(data.target))",
  windows: "from gatelab import make_windows\nX, y = make_windows(values, window=12, horizon=1)",
  network:
    'from gatelab.networks import Batch, Design, ManyToOne\nnet = ManyToOne(Design("lstm", inputs=1, units=8, outputs=1))',
  train: "from gatelab.training import Adam, train\n*_, last = train(net, Batch(X, y).shuffled(32), Adam(0.01), 200)",
  error: "from gatelab import mape\nprint(mape(y.ravel(), net.predict(X).ravel()))",
  predict: "print(model.predict([data.target[-model.window:]]))",
  label: "print(model.classes, model.chances(data.texts[:3]))",
};

export function PadReference({ onAdd }: { onAdd(code: string): void }) {
  const line = (code: string) => (
    <button type="button" class="quiet" key={code} onClick={() => onAdd(code)}>
      <code>{code.split("\n").at(-1)}</code>
    </button>
  );
  return (
    <div class="stack code-reference">
      <p class="chart-title">{t.mine()}</p>
      <div class="row" data-testid="offered">
        {offered.value.map(({ kind, name }) => line(`${kind} = my_${kind}(${JSON.stringify(name)})`))}
        {offered.value.length === 0 && <p class="hint">{t.none()}</p>}
      </div>
      <p class="chart-title">{t.common()}</p>
      <dl data-testid="reference">
        {Object.entries(COMMON).map(([name, code]) => [
          <dt key={name}>{t[name as keyof typeof COMMON]()}</dt>,
          <dd key={code}>{line(code)}</dd>,
        ])}
      </dl>
    </div>
  );
}
