import { catalogue } from "../state/words";

export const t = catalogue({
  downloading: { ko: "파이썬을 받는 중입니다 ({share})", en: "Fetching Python ({share})" },
  starting: { ko: "파이썬을 시작하는 중입니다", en: "Starting Python" },
  computing: { ko: "계산하는 중입니다", en: "Computing" },
  readOn: { ko: "기다리는 동안 글을 먼저 읽어도 됩니다.", en: "You can read on while you wait." },
  needsPython: { ko: "파이썬이 시작되면 여기에 실험이 나타납니다.", en: "The lab will appear here once Python runs." },
  details: { ko: "자세히", en: "Details" },
  train: { ko: "학습 시작", en: "Train" },
  pause: { ko: "일시 정지", en: "Pause" },
  resume: { ko: "계속", en: "Resume" },
  stop: { ko: "중지", en: "Stop" },
  progress: { ko: "진행률", en: "Progress" },
  thinned: { ko: "전체 {total}행 중 {shown}행만 보여 줍니다.", en: "{shown} evenly spaced rows of {total}." },
  outOfRange: { ko: "{min}부터 {max}까지의 수를 입력해 주세요.", en: "Enter a number from {min} to {max}." },
  notWhole: { ko: "{min}부터 {max}까지의 정수를 입력해 주세요.", en: "Enter a whole number from {min} to {max}." },
  stillUsing: { ko: "지금 쓰는 값: {value}", en: "In use: {value}" },
  setAside: {
    ko: "바뀌기 전의 내 것을 보관해 두었습니다: {names}",
    en: "What you had before is set aside: {names}",
  },
  bringBack: { ko: "내 것으로 되돌리기", en: "Bring mine back" },
  viewFailed: {
    ko: "이 부분을 그리다가 오류가 났습니다.",
    en: "Something went wrong while drawing this part.",
  },
  retry: { ko: "다시 시도", en: "Try again" },
  close: { ko: "닫기", en: "Close" },
  tooLong: {
    ko: "글이 너무 깁니다. {max}자까지 쓸 수 있습니다. 지금은 바로 전의 글을 쓰고 있습니다.",
    en: "That is too long: the limit is {max} characters. The lab still holds your previous text.",
  },

  seconds: { ko: "약 {count}초 남음", en: "about {count} s left" },
  minutes: { ko: "약 {count}분 남음", en: "about {count} min left" },
  paused: { ko: "멈춤", en: "paused" },

  selected: {
    ko: "여기서는 복사 단추가 막혀 있습니다. 선택해 두었으니 Ctrl+C를 누르세요.",
    en: "Copying is blocked here. The text is selected: press Ctrl+C.",
  },

  copy: { ko: "복사", en: "Copy" },
  save: { ko: "저장", en: "Save" },
  copyPicture: { ko: "그림 복사: {title}", en: "Copy picture: {title}" },
  savePicture: { ko: "그림 저장 (PNG): {title}", en: "Save picture (PNG): {title}" },
  copyTable: { ko: "표 복사: {title}", en: "Copy table: {title}" },
  saveTable: { ko: "표 저장 (CSV): {title}", en: "Save table (CSV): {title}" },
  copied: { ko: "복사했습니다.", en: "Copied." },
  blocked: { ko: "여기서는 복사가 막혀 있습니다. ‘저장’을 누르세요.", en: "Copying is blocked here. Use “Save”." },
  menu: { ko: "표·저장", en: "Table, save" },
  show: { ko: "보기", en: "Show" },
  hide: { ko: "닫기", en: "Hide" },
  asTable: { ko: "표로 보기: {title}", en: "Show as a table: {title}" },
  picture: { ko: "그림", en: "Picture" },
  table: { ko: "표", en: "Table" },
});
