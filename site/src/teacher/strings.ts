import { catalogue } from "../state/words";

export const t = catalogue({
  title: { ko: "선생님 자료실", en: "For teachers" },
  lead: {
    ko: "지도안을 고르고, 링크를 만들어 나누어 주면 수업 준비가 끝납니다.",
    en: "Pick a plan, make a link and hand it out. That is all the preparation there is.",
  },
  section: { ko: "자료", en: "Section" },
  start: { ko: "시작하기", en: "Start" },
  plans: { ko: "지도안", en: "Class plans" },
  links: { ko: "링크와 QR", en: "Links and QR" },
  lms: { ko: "LMS와 USB", en: "LMS and USB" },
  mistakes: { ko: "흔한 오개념", en: "Common mistakes" },
  rubric: { ko: "수행평가", en: "Rubric" },
  worksheets: { ko: "활동지와 정답", en: "Worksheets" },
  print: { ko: "인쇄", en: "Print" },
  largeHelp: { ko: "프로젝터용 큰 글씨로 보기", en: "Large type for a projector" },

  classes: { ko: "수업 시수", en: "Number of classes" },
  two: { ko: "2차시", en: "2 classes" },
  four: { ko: "4차시", en: "4 classes" },
  six: { ko: "6차시", en: "6 classes" },
  classNumber: { ko: "{number}차시 · 50분", en: "Class {number} · 50 minutes" },

  address: { ko: "게이트 랩의 공개 주소", en: "Gate Lab's public address" },
  askAddress: {
    ko: "링크를 만들려면 학생들이 열 수 있는 주소가 필요합니다. 게이트 랩을 올려 둔 주소를 위에 적어 주세요(예: school.github.io/gate-lab). 주소가 없다면 gatelab.html 파일을 나누어 주면 됩니다.",
    en: "A link needs an address that students can open. Enter above where Gate Lab is hosted, such as https://school.github.io/gate-lab/. If it is not hosted, hand out the file gatelab.html.",
  },
  useThisAddress: { ko: "지금 보고 있는 주소 쓰기", en: "Use the address of this page" },
  onlyHere: {
    ko: "이 주소는 이 컴퓨터에서만 열립니다. 학생들에게는 공개 주소로 만든 링크를 주세요.",
    en: "This address opens on this computer only. Give students a link made with a public address.",
  },
  linkTitle: { ko: "모두 같은 화면에서 시작하게 하기", en: "Start everyone on the same screen" },
  linkHelp: {
    ko: "강의에서 직접 맞추어 둔 설정은 그대로 따라옵니다. 빈칸은 강의의 기본값을 씁니다. 시드가 같으면 모든 학생에게 같은 결과가 나옵니다.",
    en: "Whatever you set up in the lesson itself comes along. An empty box means the lesson's default. With the same seed, every student gets the same result.",
  },
  lesson: { ko: "강의", en: "Lesson" },
  linkSettings: { ko: "링크의 설정", en: "The link's settings" },
  labSettings: { ko: "실험 설정", en: "Lab settings" },
  hideControls: { ko: "학생에게 숨길 것", en: "Hide from students" },
  questions: { ko: "확인 문제", en: "The questions" },
  figureNumber: { ko: "{number}번째 실험", en: "Lab {number}" },
  clear: { ko: "기본 설정으로", en: "Back to the defaults" },
  link: { ko: "링크", en: "Link" },
  snippet: { ko: "LMS나 홈페이지에 붙일 코드", en: "Code to paste into an LMS or a web page" },
  preview: { ko: "학생 화면 미리 보기", en: "See what students will see" },
  qr: { ko: "링크의 QR 코드", en: "The link's QR code" },
  enlargeQr: { ko: "QR 코드 크게 보기", en: "Enlarge the QR code" },
  qrTooLong: {
    ko: "설정이 너무 길어서 QR 코드로는 읽히지 않습니다. 링크를 보내 주세요.",
    en: "These settings are too long for a QR code that scans. Send the link.",
  },

  tinyTitle: { ko: "고른 강의만 담은 작은 SCORM 패키지", en: "A tiny SCORM package for chosen lessons" },
  tinyHelp: {
    ko: "몇 KB짜리 파일이 공개 주소의 게이트 랩을 열고, 고른 강의의 점수와 완료 여부를 LMS에 기록합니다. 올릴 수 있는 파일 크기가 작은 LMS에 알맞습니다.",
    en: "A file of a few kilobytes opens Gate Lab at its public address, and records the chosen lessons' score and completion in the LMS. It suits an LMS with a low upload limit.",
  },
  chosen: { ko: "점수에 넣을 강의", en: "Lessons that count" },
  packageTitle: { ko: "게이트 랩: {lessons}강", en: "Gate Lab: lessons {lessons}" },
  downloadTiny: { ko: "작은 패키지 내려받기", en: "Download the tiny package" },
  downloaded: {
    ko: "패키지를 만들었습니다. 압축을 풀지 말고 LMS에 올리세요. 파일이 받아지지 않으면 이 페이지를 새 창에서 열어 주세요.",
    en: "The package is made. Upload it to the LMS without unpacking it. If no file came, open this page in a window of its own.",
  },
  singleFile: { ko: "gatelab.html (USB용 파일 하나)", en: "gatelab.html (one file, for USB)" },
  fullPackage: { ko: "gatelab-scorm.zip (전체 SCORM)", en: "gatelab-scorm.zip (full SCORM)" },
  noDownloads: {
    ko: "gatelab.html과 gatelab-scorm.zip은 GitHub Pages에 올린 게이트 랩의 이 페이지나 저장소의 릴리스에서 받을 수 있습니다. 직접 빌드했다면 dist 폴더에 있습니다.",
    en: "gatelab.html and gatelab-scorm.zip are on this page of a Gate Lab hosted on GitHub Pages, and in the repository's releases. If you built it yourself, they are in the dist folder.",
  },
});
