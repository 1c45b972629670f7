import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  // In the order of the tokens in gatelab/tasks/memory.py.
  words: {
    ko: "진심인데 농담인데 좋았다 나빴다 음 그 뭐 어제 본 영화 그냥 좀",
    en: "Honestly Jokingly good bad um well so that film was like just",
  },
  liked: { ko: "좋다는 뜻", en: "Liked it" },
  disliked: { ko: "싫다는 뜻", en: "Disliked it" },
  moreWords: { ko: "… {count}개 더 …", en: "… {count} more …" },
  start: { ko: "대결 시작", en: "Race" },
  accuracy: { ko: "처음 보는 문장에서의 정확도", en: "Accuracy on unseen sentences" },
  trainingStep: { ko: "학습 단계", en: "Training step" },
  passMark: { ko: "통과 기준 {mark}", en: "Pass mark, {mark}" },
  beforeTraining: { ko: "학습 전", en: "Untrained" },
  notYet: { ko: "아직 통과 전", en: "Not passed yet" },
  failed: { ko: "통과 못 함", en: "Did not pass" },
  passedAt: { ko: "{step}단계에 통과", en: "Passed at step {step}" },
  seedPlot: { ko: "시드마다 통과한 학습 단계", en: "The training step at which each seed passed" },
  passingStep: { ko: "통과한 학습 단계 (점 하나가 시드 하나)", en: "Step of passing (a dot a seed)" },
  contestant: { ko: "신경망", en: "Network" },
  median: { ko: "중앙값", en: "Median" },
  seedNumber: { ko: "시드 {seed}", en: "Seed {seed}" },
});

export const words = (): string[] => t.words().split(" ");
export const meaning = (liked: boolean): string => (liked ? t.liked() : t.disliked());
