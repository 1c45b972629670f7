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
  lms: { ko: "과제·LMS·USB", en: "Assignments, LMS and USB" },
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

  assignmentTitle: {
    ko: "고른 강의만 점수에 넣는 과제 만들기",
    en: "Make an assignment in which only your lessons count",
  },
  chosen: { ko: "점수에 넣을 강의", en: "Lessons that count" },
  chooseOne: { ko: "강의를 하나 이상 골라 주세요.", en: "Choose at least one lesson." },
  weighing: {
    ko: "고른 강의 {count}개(약 {minutes}분)의 평균이 100점 만점의 점수가 됩니다. 다른 강의도 열 수 있지만 점수에는 들어가지 않습니다.",
    en: "The score, out of 100, is the mean of the lessons chosen: {count}, about {minutes} minutes. Students can open the others, which do not count.",
  },
  packageTitle: { ko: "게이트 랩: {lessons}강", en: "Gate Lab: lessons {lessons}" },
  usbTitle: { ko: "USB나 공유 폴더로", en: "On a USB stick or a shared folder" },
  usbHelp: {
    ko: "더블 클릭하면 인터넷 없이 열리는 파일 하나입니다. 학생은 공책을 제출합니다.",
    en: "One file that opens on a double click, with no internet. Students hand in their notebooks.",
  },
  saveUsb: { ko: "과제 파일 (HTML)", en: "Assignment file (HTML)" },
  fullTitle: { ko: "Moodle 같은 LMS로", en: "In Moodle or another LMS" },
  fullHelp: {
    ko: "압축을 풀지 말고 ‘SCORM 패키지’ 활동에 올리세요. 점수와 문제별 결과가 LMS에 남습니다.",
    en: "Upload it, still zipped, as a SCORM package. The LMS gets the score and each question's result.",
  },
  saveFull: { ko: "SCORM 패키지 (ZIP)", en: "SCORM package (ZIP)" },
  hostedTitle: { ko: "게이트 랩을 웹에 올려 두었다면", en: "If Gate Lab is hosted" },
  hostedHelp: {
    ko: "과제를 링크로 나누어 줄 수 있습니다. LMS의 용량 제한에 걸리면 이 주소를 열어 주는 몇 KB짜리 작은 패키지를 쓰세요.",
    en: "Hand out the assignment as a link. Where an LMS limits uploads, use the tiny package: a few kilobytes that open this address.",
  },
  saveTiny: { ko: "작은 SCORM 패키지 (ZIP)", en: "Tiny SCORM package (ZIP)" },
  making: { ko: "만들고 있습니다…", en: "Making it…" },
  made: {
    ko: "만들었습니다. 파일이 받아지지 않으면 이 페이지를 새 창에서 열어 주세요.",
    en: "It is made. If no file came, open this page in a window of its own.",
  },
  cannotCopy: {
    ko: "폴더에서 연 사이트는 자기 파일을 읽을 수 없습니다. 과제 파일과 패키지는 gatelab.html을 열어서 만들어 주세요.",
    en: "A site opened from a folder cannot read its own files. Open gatelab.html to make the file and the package.",
  },
  seeResults: { ko: "제출받은 공책을 이 과제 기준으로 보기", en: "See handed-in notebooks for this assignment" },
  wholeCourse: { ko: "전체 과정:", en: "The whole course:" },
});
