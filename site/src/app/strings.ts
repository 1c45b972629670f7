import { catalogue } from "../platform/state/words";

export const t = catalogue({
  name: { ko: "게이트 랩", en: "Gate Lab" },
  skip: { ko: "본문으로 건너뛰기", en: "Skip to the content" },
  lessons: { ko: "차례", en: "Lessons" },
  otherLanguage: { ko: "English", en: "한국어" },
  toDark: { ko: "어두운 화면으로 바꾸기", en: "Switch to the dark theme" },
  toLight: { ko: "밝은 화면으로 바꾸기", en: "Switch to the light theme" },
  headline: { ko: "신경망은 어떻게 기억할까요?", en: "How does a network remember?" },
  pitch: {
    ko: "같은 문장을 읽어도 RNN은 잊고 LSTM은 기억합니다. 두 신경망을 직접 열어서 그 이유를 찾아봅니다.",
    en: "Given the same sentence, an RNN forgets and an LSTM remembers. Open both networks up, and find out why.",
  },
  begin: { ko: "처음부터 배우기", en: "Start at the beginning" },
  toWhy: { ko: "왜 LSTM은 기억할까? (10분)", en: "Why does an LSTM remember? (10 min)" },
  partOrder: { ko: "순서를 읽는 신경망", en: "Networks that read in order" },
  partGates: { ko: "게이트로 기억하기", en: "Remembering with gates" },
  partForecast: { ko: "내 데이터로 예측하기", en: "Forecasting your own data" },
  partBeyond: { ko: "직접 만들고 정리하기", en: "Build it, and look ahead" },
  rejected: {
    ko: "링크에 쓸 수 없는 값이 있습니다. 다음 설정은 기본값으로 열었습니다: {names}",
    en: "These settings in the link are malformed or out of range, so they stand at their defaults: {names}",
  },
  notFound: { ko: "그런 페이지는 없습니다", en: "There is no such page" },
  notFoundHelp: {
    ko: "주소를 확인하거나 아래에서 강의를 골라 주세요.",
    en: "Check the address, or pick a lesson below.",
  },
  retry: { ko: "다시 시도", en: "Try again" },
  reload: { ko: "새로 고침", en: "Reload" },
  privacy: {
    ko: "계정도 추적도 없습니다. 입력한 내용은 이 기기에서만 계산됩니다.",
    en: "No account and no tracking. What you enter is computed on this device alone.",
  },
  teacher: { ko: "선생님 자료실", en: "For teachers" },
  share: { ko: "이 설정으로 링크 만들기", en: "Make a link with these settings" },
  licences: { ko: "라이선스", en: "Licences" },
});
