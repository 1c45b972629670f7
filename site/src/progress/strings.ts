import { catalogue } from "../state/words";

export const t = catalogue({
  heading: { ko: "진도", en: "Progress" },
  lessonsComplete: { ko: "강의 {total}개 중 {count}개 완료", en: "{count} of {total} lessons complete" },
  courseScore: { ko: "전체 점수 {score}점 / 100점", en: "Overall score {score} / 100" },
  resume: { ko: "{number}강 이어서 하기", en: "Continue with lesson {number}" },
  begun: { ko: "문제 {finished}/{questions}", en: "Questions {finished}/{questions}" },
  complete: { ko: "완료 · {score}점", en: "Complete · {score}" },
  notKept: {
    ko: "이 브라우저에서는 저장이 허용되지 않아, 탭을 닫거나 새로 고치면 진도가 남지 않습니다. 강의와 문제는 모두 그대로 쓸 수 있습니다. 진도를 간직하려면 첫 화면에서 ‘내보내기’를 누르세요.",
    en: "This browser does not allow storage, so your progress will not be kept once you close or reload the tab. Every lesson and question still works. To keep your progress, use “Export” on the home page.",
  },

  export: { ko: "내보내기", en: "Export" },
  exportHelp: {
    ko: "파일로 저장하거나 아래 글을 복사해 두면 다른 컴퓨터에서 이어서 할 수 있습니다. 문제 기록만 들어 있고, 코드와 메모와 학습 결과는 들어 있지 않습니다.",
    en: "Save the file, or copy the text below, to carry on at another computer. It holds your marks, but not your code, notes or training runs.",
  },
  code: { ko: "진도 코드", en: "Progress code" },
  save: { ko: "파일로 저장", en: "Save as a file" },
  import: { ko: "가져오기", en: "Import" },
  importHelp: {
    ko: "내보낸 파일을 고르거나 진도 코드를 붙여 넣으세요. 이 컴퓨터의 기록과 합치고, 문제마다 더 높은 점수를 남깁니다.",
    en: "Choose an exported file, or paste a progress code. It is merged with what is here, and each question keeps its better score.",
  },
  file: { ko: "진도 파일", en: "Progress file" },
  importText: { ko: "코드 가져오기", en: "Import the code" },
  imported: { ko: "진도를 가져왔습니다.", en: "Your progress has been imported." },
  foreign: {
    ko: "게이트 랩의 진도 코드가 아닙니다. 진도 코드는 GL로 시작합니다. 지금의 기록은 그대로 있습니다.",
    en: "This is not a Gate Lab progress code, which begins with GL. Your progress here is unchanged.",
  },
  damaged: {
    ko: "진도 코드가 중간에 잘렸거나 바뀌었습니다. 처음부터 끝까지 다시 복사해 주세요. 지금의 기록은 그대로 있습니다.",
    en: "This progress code was cut short or altered. Copy all of it again. Your progress here is unchanged.",
  },
  newer: {
    ko: "더 새로운 게이트 랩에서 내보낸 코드입니다. 최신판에서 가져와 주세요. 지금의 기록은 그대로 있습니다.",
    en: "This code comes from a newer Gate Lab. Import it in the latest release. Your progress here is unchanged.",
  },

  startOver: { ko: "처음부터 다시", en: "Start over" },
  startOverHelp: {
    ko: "이 브라우저에 있는 내 진도, 코드, 메모, 학습 결과를 모두 지웁니다. 되돌릴 수 없습니다. 함께 쓰는 컴퓨터에서 자리를 떠날 때 사용하세요.",
    en: "This erases all your progress, code, notes and training runs from this browser, and cannot be undone. Use it when you leave a shared computer.",
  },
  erase: { ko: "모두 지우기", en: "Erase everything" },
  cancel: { ko: "취소", en: "Cancel" },
});
