import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "왜 LSTM은 기억할까?", en: "Why does an LSTM remember?" },
  // Lesson 5's sentence. A space that does not break keeps two words in one step.
  sample: { ko: "열쇠는 7번 사물함에 잘 넣어 뒀어 몇\u00a0번?", en: "Locker 7 now holds the lab key Which?" },
  ownSample: { ko: "내일 3시에 학교 앞 분식집에서 다 같이 만나자", en: "At 3 we all meet by the gate" },
  scene: { ko: "화면", en: "Screen" },
  text: { ko: "내 문장", en: "Your sentence" },
  mark: { ko: "기억할 단어", en: "Word to remember" },
  opened: { ko: "밸브를 연 단어", en: "Words whose valve is open" },
  keep: { ko: "벨트 위의 밸브를 연 정도", en: "How far the belt's valve is open" },
  run: { ko: "학습 시작", en: "Train it" },
  race: { ko: "대결 시작", en: "Start the race" },
  again: { ko: "처음부터 다시 겨루기", en: "Race again from a new start" },
  updates: { ko: "고친 횟수", en: "Corrections so far" },
  previous: { ko: "이전", en: "Back" },
  next: { ko: "다음", en: "Next" },
  position: { ko: "{count}개 화면 중 {number}번째: {title}", en: "Screen {number} of {count}: {title}" },
  fullScreen: { ko: "전체 화면", en: "Full screen" },

  rnn: { ko: "RNN의 기억", en: "The RNN's memory" },
  lstm: { ko: "LSTM의 벨트", en: "The LSTM's belt" },
  signal: { ko: "고치라는 신호", en: "The signal to correct" },
  amount: { ko: "남은 양", en: "left" },
  left: { ko: "★이 남은 양", en: "★ left" },
  right: { ko: "“{said}번!” ✓", en: "“{said}!” ✓" },
  wrong: { ko: "“{said}번?” ✗", en: "“{said}?” ✗" },
  picture: {
    ko: "단어를 위에서 아래로 읽습니다. 띠의 굵기는 그 단어가 기억에 남은 양입니다.",
    en: "The words are read from the top down. A band is as wide as what the memory holds of its word.",
  },
  homeTitle: { ko: "‘7번’은 끝까지 남을까요?", en: "Does the 7 last to the end?" },
  handSet: { ko: "설명을 위해 손으로 맞춘 신경망입니다.", en: "Both networks were set by hand, to explain." },
  tapValve: { ko: "단어를 눌러 밸브를 여닫아 보세요.", en: "Press a word to open or shut its valve." },

  newBelt: { ko: "새 기억", en: "new memory" },
  oldBelt: { ko: "옛 기억", en: "old memory" },
  newWord: { ko: "새 단어", en: "new word" },
  kept: { ko: "남길 비율", en: "share kept" },
  added: { ko: "올릴 비율", en: "share let on" },
  toLstm: { ko: "세 번째 밸브까지 직접 달아 보기", en: "Fit these valves, and a third" },
  toMemory: { ko: "규칙을 바꾸어 겨뤄 보기", en: "Race under rules of your own" },
  toBasics: { ko: "처음부터 차근차근 배우기", en: "Learn it all from the start" },
  toForecast: { ko: "LSTM으로 내일을 예측하기", en: "Forecast tomorrow with an LSTM" },
});

/** The screens, in order. */
export const titles = catalogue({
  paint: { ko: "RNN은 기억을 덧칠합니다", en: "An RNN paints over its memory" },
  back: { ko: "그래서 배우기도 어렵습니다", en: "So it struggles to learn, too" },
  belt: { ko: "벨트는 잃지 않습니다", en: "A belt loses nothing" },
  valve: { ko: "밸브가 고릅니다", en: "A valve chooses" },
  keep: { ko: "잊는 것도 밸브가 정합니다", en: "A valve does the forgetting, too" },
  own: { ko: "내 문장으로 비교해 보세요", en: "Try both on your own sentence" },
  learn: { ko: "밸브는 스스로 배웁니다", en: "Nobody sets the valves" },
  race: { ko: "정말 LSTM이 이길까요?", en: "Does the LSTM really win?" },
  end: { ko: "그래서 LSTM은 기억합니다", en: "That is why an LSTM remembers" },
});

/** A line is a paragraph. `[words]{tone}` takes the colour of what it names in the picture. */
export const texts = catalogue({
  paint: {
    ko: "RNN은 문장을 한 단어씩 읽는 신경망입니다. 새 단어가 올 때마다 기억 위에 덧칠합니다.\n노란 [7번]{mark}을 따라 내려가 보세요. 질문이 나올 때는 거의 남지 않습니다.",
    en: "An RNN is a network that reads a word at a time. Each new word is painted over what it remembers.\nFollow the yellow [7]{mark} down. By the question, almost none of it is left.",
  },
  back: {
    ko: "틀리면 [고치라는 신호]{r}가 온 길을 거슬러 갑니다. 이 신호가 기울기입니다.\n기억이 흐려진 만큼 신호도 흐려집니다. 그래서 [7번]{mark}이 중요했다는 것을 배우지 못합니다. 덧칠을 거꾸로 본 것이 바로 [기울기 소실]{r}입니다.",
    en: "After a mistake, a [signal to correct]{r} goes back the way the memory came. It is called the gradient.\nIt fades just as the memory did, so the RNN cannot learn that the [7]{mark} mattered. The [vanishing gradient]{r} is painting over, seen backwards.",
  },
  belt: {
    ko: "LSTM은 기억을 [컨베이어 벨트]{c}에 싣습니다. 덧칠하지 않고 옆에 올리기만 합니다. [7번]{mark}도, 고치라는 신호도 흐려지지 않습니다.\n그런데 다른 단어까지 쌓여서 또 틀립니다.",
    en: "An LSTM puts its memory on a [conveyor belt]{c}. New words go beside the old, not over them. Neither the [7]{mark} nor the signal to correct fades.\nBut every other word piles on too, so it is wrong again.",
  },
  valve: {
    ko: "벨트로 가는 길에 [밸브]{i}를 답니다. [7번]{mark}에서만 열면 7번만 실려 갑니다.\n이런 밸브를 게이트라고 합니다. 이것은 [입력 게이트]{i}입니다.",
    en: "Fit a [valve]{i} on the way to the belt. Open it only for the [7]{mark}, and only the 7 rides along.\nSuch a valve is called a gate. This one is the [input gate]{i}.",
  },
  keep: {
    ko: "낡은 기억은 버려야 할 때도 있습니다. 그래서 벨트 위에도 밸브를 답니다. [삭제 게이트]{f}입니다.\n반만 열면 RNN처럼 흐려집니다. 끝까지 열어 보세요.",
    en: "Sometimes an old memory has to go, so the belt has a valve of its own: the [forget gate]{f}.\nHalf open, it fades like the RNN. Open it all the way.",
  },
  own: {
    ko: "문장을 고쳐 쓰고, 기억할 단어를 눌러 [★]{mark}을 옮겨 보세요. 끝에서 멀수록 RNN에는 적게 남습니다.",
    en: "Rewrite the sentence, and press a word to move the [★]{mark}. The farther it is from the end, the less the RNN keeps.",
  },
  learn: {
    ko: "지금까지는 밸브를 손으로 맞췄습니다. 진짜 LSTM에는 ★이 없습니다.\n숫자 맞히기 문제를 풀게 하고 정답만 알려 줍니다. 틀릴 때마다 조금씩 고칩니다. [밸브]{i}가 어떻게 되는지 보세요.",
    en: "So far we set the valves by hand. A real LSTM gets no ★.\nIt practises recalling a digit, and is told only the answer. Each mistake corrects it a little. Watch the [valves]{i}.",
  },
  race: {
    ko: "RNN도 연습하면 되지 않을까요? 똑같이 가르쳐 봅시다. {distance}단어 앞의 [농담인데]{mark}를 기억해야 속뜻을 맞힙니다.\n찍으면 50%입니다. GRU는 밸브를 줄인 LSTM입니다.",
    en: "Could an RNN not practise too? Teach them all alike. To tell what the speaker meant, they must keep [Jokingly]{mark} for {distance} words.\nGuessing scores 50%. A GRU is an LSTM with fewer valves.",
  },
  end: {
    ko: "[벨트]{c}는 기억을 덧칠하지 않고 나릅니다. 무엇을 [올리고]{i} 얼마나 [남길지]{f}는 밸브가 정합니다. 그 밸브는 학습으로 맞춰집니다.\n식으로 쓰면 한 줄입니다.",
    en: "The [belt]{c} carries a memory without painting over it. Valves decide what [gets on]{i} and how much [is kept]{f}, and training sets the valves.\nAs a formula, that is one line.",
  },
});
