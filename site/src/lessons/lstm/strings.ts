import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "LSTM: 골라서 기억하기", en: "LSTM: remembering selectively" },
  question: {
    ko: "중요한 것만 오래 기억하려면 무엇이 필요할까요?",
    en: "What does it take to keep only what matters, for a long time?",
  },

  stage: { ko: "장면", en: "Scene" },
  zoomed: {
    ko: "벨트의 한 칸을 확대했습니다. 아래쪽 상자가 밸브를 돌리는 뉴런입니다. 이제 단어가 아니라 글자를 하나씩 읽으므로 값도 달라집니다.",
    en: "One step of the belt, close up. The boxes are the neurons that turn the valves. To take any text it reads by character, with other values than before.",
  },
  digit: { ko: "기억할 사물함 번호", en: "Locker to remember" },
  // A word for each value in belt.py. An empty one is a digit.
  oneNumber: { ko: "열쇠는||번|사물함에|잘|넣어|뒀어|몇 번?", en: "Locker||now|holds|the|lab|key|Which?" },
  twoNumbers: { ko: "어제는||번|(마침표)|오늘은||번|몇 번?", en: "Was||then|(stop)|It's||now|Which?" },
  word: { ko: "단어", en: "Word" },
  itsValue: { ko: "단어의 값", en: "and its value" },
  wordValue: { ko: "단어의 값", en: "word's value" },
  before: { ko: "직전의 벨트", en: "belt before" },
  belt: { ko: "벨트", en: "Belt" },
  beltLane: { ko: "벨트 c", en: "Belt c" },
  said: { ko: "셀의 대답", en: "It says" },
  saidMeaning: { ko: "0.7이면 ‘7번’", en: "0.7 means “7”" },
  locker: { ko: "{number}번", en: "{number}" },
  iRule: { ko: "★에서만 열림", en: "opens for ★" },
  fRule: { ko: "마침표에서 닫힘", en: "shuts at “.”" },
  oRule: { ko: "물음표에서만 열림", en: "opens for “?”" },
  handSet: {
    ko: "단어의 값과 밸브의 규칙은 설명을 위해 손으로 정했습니다.",
    en: "The values and the valves' rules were set by hand for teaching.",
  },
  diagram: {
    ko: "문장을 따라 펼친 벨트와 밸브. 같은 값이 아래의 표에 있습니다.",
    en: "The belt and its valves, unrolled along the sentence. The table gives the same values.",
  },

  sentence: { ko: "배운 게이트에 읽힐 문장", en: "Sentence for the learned gate" },
  practice: { ko: "가중치를 고친 횟수", en: "Updates so far" },
  seed: { ko: "시드(뽑기 번호)", en: "Seed" },

  leakTitle: { ko: "밸브가 조금만 새도 괜찮을까요?", en: "Does a small leak matter?" },
  keep: { ko: "한 단계마다 남기는 비율 f", en: "Share kept at each step, f" },
  stepsPassed: { ko: "지난 단계 수", en: "Steps passed" },
  left: { ko: "첫 단어가 기억에 남은 비율", en: "Share of the first word that is left" },
  lstmBelt: { ko: "LSTM의 벨트", en: "The LSTM's belt" },
  leftAfter: { ko: "{steps}단계 뒤의 벨트", en: "The belt after {steps} steps" },
});

/** The tour's scenes in order, and then for each its question, its first and last words, and the way on. */
export const stages = catalogue({
  belt: { ko: "① 벨트", en: "① Belt" },
  input: { ko: "② 입력 게이트", en: "② Input gate" },
  change: { ko: "③ 새 번호", en: "③ New number" },
  forget: { ko: "④ 삭제 게이트", en: "④ Forget gate" },
  output: { ko: "⑤ 출력 게이트", en: "⑤ Output gate" },
  full: { ko: "전체 셀과 식", en: "Whole cell" },
});

export const questions = catalogue({
  belt: { ko: "벨트만 있으면 사물함 번호를 기억할 수 있을까요?", en: "Can a belt alone remember the locker's number?" },
  input: { ko: "중요한 것만 벨트에 올릴 수 있을까요?", en: "How can only what matters get on?" },
  change: { ko: "번호가 바뀌어도 맞힐까요?", en: "Is it still right when the number changes?" },
  forget: { ko: "낡은 기억은 어떻게 내려놓을까요?", en: "How can it let an old memory go?" },
  output: { ko: "물어볼 때에만 답하게 할 수 있을까요?", en: "How can it answer only when asked?" },
});

export const openings = catalogue({
  belt: {
    ko: "단어는 0.2 같은 값이 되어 벨트에 오릅니다. 벨트는 그 값을 그대로 나릅니다. ‘다음’을 눌러 보세요.",
    en: "Each word gets on the belt as a value such as 0.2, and the belt carries it unchanged. Can it give the ★ number at the end? Press Next.",
  },
  input: {
    ko: "벨트로 가는 관에 초록 밸브, 입력 게이트를 달았습니다. ★에서만 열립니다. 같은 문장을 다시 읽어 보세요.",
    en: "The pipe to the belt now has a green valve, the input gate, which opens only for ★. Read the same sentence again.",
  },
  change: {
    ko: "셀은 그대로이고 문장만 다릅니다. 이번에는 중간에 번호가 바뀝니다. 몇 번이라고 답할지 예상한 뒤에 읽어 보세요.",
    en: "The cell is the same, but in this sentence the number changes half way. Guess its answer, then read on.",
  },
  forget: {
    ko: "벨트 위에 주황 밸브, 삭제 게이트를 달았습니다. 열려 있으면 기억이 지나가고, 마침표에서는 닫힙니다.",
    en: "The belt now has an orange valve, the forget gate. While it is open the memory passes, and a full stop shuts it.",
  },
  output: {
    ko: "대답으로 나가는 관에 보라 밸브, 출력 게이트를 달았습니다. 물음표에서만 열립니다.",
    en: "The pipe to the answer now has a purple valve, the output gate, which opens only for a question.",
  },
});

export const happenings = catalogue({
  loaded: {
    ko: "‘{word}’의 값({value})이 그대로 벨트에 오릅니다. 벨트는 {change}입니다.",
    en: "The value of “{word}”, {value}, drops straight on to the belt, which goes {change}.",
  },
  admitted: {
    ko: "★이 붙어 있어서 입력 게이트가 열립니다(i = 1). 값({value})이 실려서 벨트는 {change}입니다.",
    en: "It has a ★, so the input gate opens (i = 1). Its value, {value}, gets on, and the belt goes {change}.",
  },
  refused: {
    ko: "★이 없어서 입력 게이트가 닫힙니다(i = 0). 아무것도 오르지 못해 벨트는 {c} 그대로입니다.",
    en: "It has no ★, so the input gate shuts (i = 0). Nothing gets on, and the belt stays at {c}.",
  },
  cleared: {
    ko: "마침표에서 삭제 게이트가 닫힙니다(f = 0). 기억이 지나가지 못해 벨트는 {change}입니다.",
    en: "The full stop shuts the forget gate (f = 0). The memory cannot pass, and the belt goes {change}.",
  },
  silent: {
    ko: "질문이 아니어서 출력 게이트가 닫혀 있습니다(o = 0). 셀은 말이 없고, 벨트는 {c} 그대로입니다.",
    en: "This is no question, so the output gate is shut (o = 0). The cell says nothing, and the belt stays at {c}.",
  },
});

export const endings = catalogue({
  belt: {
    ko: "정답은 {target}번인데 {said}번이라고 합니다. 잃은 것은 없지만, 쓸데없는 단어까지 모두 쌓였습니다.",
    en: "It says {said}, not {target}. Nothing was lost, but every other word piled on too.",
  },
  input: {
    ko: "{said}번, 정답입니다. ★만 벨트에 올랐고, 끝까지 그대로 실려 왔습니다.",
    en: "{said}: right. Only the ★ got on, and it rode to the end unchanged.",
  },
  change: {
    ko: "정답은 {target}번인데 {said}번이라고 합니다. 어제의 번호를 내리지 못해 두 번호가 더해졌습니다.",
    en: "It says {said}, not {target}. The old number could not get off, so the two were added.",
  },
  forget: {
    ko: "{said}번, 정답입니다. 그런데 셀의 대답을 보세요. 묻지도 않았는데 번호를 자꾸 말합니다.",
    en: "{said}: right. But look at what it says: it keeps blurting the number out, unasked.",
  },
  output: {
    ko: "물어볼 때에만 {said}번이라고 답합니다. 벨트 하나와 밸브 셋, 이것이 LSTM입니다.",
    en: "It says {said}, and only when asked. One belt and three valves: that is an LSTM.",
  },
});

export const onward = catalogue({
  belt: { ko: "입력 게이트 달기", en: "Fit an input gate" },
  input: { ko: "번호가 바뀌면?", en: "If it changes?" },
  change: { ko: "삭제 게이트 달기", en: "Fit a forget gate" },
  forget: { ko: "출력 게이트 달기", en: "Fit an output gate" },
  output: { ko: "한 칸 확대해 보기", en: "Zoom in on one step" },
});

export const learning = catalogue({
  title: { ko: "★이 없어도 게이트는 중요한 글자를 찾아낼까요?", en: "With no ★, can a gate find what matters?" },
  sample: { ko: "열쇠는 7번 사물함에 두었어요", en: "Key 7 opens the lab" },
  yourSentence: { ko: "숫자가 하나 들어 있는 문장 (바꾸어 보세요)", en: "A sentence with one digit (try your own)" },
  handSet: { ko: "손으로 정한 입력 게이트: ★을 보고 엽니다", en: "The hand-set input gate: it is shown the ★" },
  toLearn: { ko: "스스로 배울 입력 게이트: ★이 없습니다", en: "The input gate that will learn: it gets no ★" },
  learned: {
    ko: "스스로 배우는 입력 게이트: ★ 없이 {updates}번 고친 뒤",
    en: "The input gate that learns: no ★, after {updates} updates",
  },
  chances: { ko: "셀이 각 숫자에 매긴 확률", en: "The cell's answer: the chance of each digit" },
  character: { ko: "글자", en: "Character" },
  on_digits: { ko: "숫자에서 열림", en: "Open on digits" },
  on_others: { ko: "그 밖에서 열림", en: "On the others" },
  accuracy: { ko: "맞힌 비율", en: "Right answers" },
  chartHint: { ko: "학습을 시작하면 여기에 그 과정이 그려집니다.", en: "Training will be drawn here." },
  scrubHint: {
    ko: "손잡이를 끌어 학습을 되감아 보세요. 곡선은 처음 보는 문장들의 평균입니다.",
    en: "The handle counts the updates. Drag it to rewind. The curves are means over sentences kept out of it.",
  },
  otherStart: { ko: "다른 가중치에서 출발하기", en: "Start from other weights" },
  invitation: {
    ko: "막대는 그 글자에서 입력 게이트가 열린 정도입니다. 학습하고 나면 어떤 모양이 될지 먼저 예상해 보세요.",
    en: "A bar is how far the input gate opens for that character. Before you train it, predict how the bars will look.",
  },
  empty: { ko: "숫자가 하나 들어 있는 문장을 입력해 보세요.", en: "Type a sentence with one digit in it." },
  untrained: {
    ko: "아직 배우기 전이라 찍습니다. 대답은 {answer}입니다(확률 {chance}).",
    en: "It has learned nothing yet, so it guesses {answer} (chance {chance}).",
  },
  answers: {
    ko: "이 문장을 끝까지 읽은 셀의 대답은 {answer}입니다(확률 {chance}).",
    en: "After reading this sentence, the cell answers {answer} (chance {chance}).",
  },
  right: { ko: "맞았습니다.", en: "That is right." },
  lucky: { ko: "우연히 맞았습니다.", en: "That is right, by luck." },
  wrong: { ko: "틀렸습니다.", en: "That is wrong." },
  noDigit: {
    ko: "문장에 숫자가 없지만, ‘없다’는 답은 배운 적이 없습니다.",
    en: "There is no digit here, but it was never taught to say “none”.",
  },
  manyDigits: {
    ko: "숫자가 여럿인 문장은 배운 적이 없어서 정답도 따로 없습니다.",
    en: "It has never met a sentence with several digits, so no answer is the right one.",
  },
  tooLong: {
    ko: "연습한 문장({most}자까지)보다 길어서 믿기 어렵습니다.",
    en: "This is longer than any that it practised on ({most} characters), so do not rely on it.",
  },
});
