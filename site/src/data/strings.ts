import { catalogue, type Phrase } from "../state/words";

export const t = catalogue({
  data: { ko: "데이터", en: "Data" },
  chooseFile: { ko: "내 파일 열기", en: "Open my file" },
  paste: { ko: "붙여 넣기", en: "Paste cells" },
  dropHint: {
    ko: "CSV나 엑셀 파일을 끌어다 놓아도 됩니다. 파일은 이 브라우저 밖으로 나가지 않습니다.",
    en: "Or drop a CSV or Excel file here. It never leaves this browser.",
  },
  dropNow: { ko: "놓으면 바로 읽습니다.", en: "Let go to read it." },
  pasteLabel: {
    ko: "엑셀이나 웹 페이지에서 복사한 칸, 또는 숫자 목록",
    en: "Cells copied from a spreadsheet or a web page, or a list of numbers",
  },
  pasteExample: {
    ko: "날짜, 걸음 수\n2025-03-01, 8200\n2025-03-02, 10450",
    en: "date, steps\n2025-03-01, 8200\n2025-03-02, 10450",
  },
  readPasted: { ko: "읽기", en: "Read it" },
  pasted: { ko: "붙여 넣은 데이터", en: "Pasted data" },
  waveTitle: { ko: "만든 데이터: 계절과 추세", en: "Generated: season and trend" },
  walkTitle: { ko: "만든 데이터: 무작위 걸음", en: "Generated: random walk" },
  generatedAbout: {
    ko: "실제 측정값이 아니라 위의 재료를 100에 더해 만든 데이터입니다. 무작위 걸음만 있으면 어떤 모델도 길게 보아 ‘내일은 오늘과 같다’를 이길 수 없습니다.",
    en: "Not measurements: the ingredients above, added to 100. On a pure random walk, no model beats 'tomorrow equals today' in the long run.",
  },
  seasonAmount: { ko: "계절의 크기", en: "Season's height" },
  periodAmount: { ko: "주기", en: "Period" },
  trendAmount: { ko: "추세", en: "Trend" },
  noiseAmount: { ko: "잡음", en: "Noise" },
  walkAmount: { ko: "무작위 걸음", en: "Random walk" },
  lengthAmount: { ko: "길이", en: "Length" },
  seedAmount: { ko: "데이터 시드", en: "Data seed" },
  reading: { ko: "'{name}' 읽는 중…", en: "Reading '{name}'…" },
  rejected: { ko: "읽지 못했습니다: {name}.", en: "Could not read {name}." },
  asking: { ko: "확인이 필요합니다: {name}.", en: "A question about {name}." },
  cannotOpen: {
    ko: "파일을 열 수 없습니다. 폴더이거나, 옮겨졌거나, 다른 프로그램이 쓰고 있을 수 있습니다.",
    en: "The file cannot be opened. It may be a folder, have moved, or be in use by another program.",
  },
  kept: { ko: "쓰던 데이터({name})는 그대로 있습니다.", en: "The data that you were using ({name}) is still here." },
  undo: { ko: "바꾸기 전으로 되돌리기", en: "Undo this change" },
  goBack: { ko: "쓰던 데이터로 돌아가기", en: "Go back to it" },
  value: { ko: "예측할 값", en: "Value to forecast" },
  inputs: { ko: "추가 입력", en: "Further inputs" },
  inputsChosen: { ko: "추가 입력 ({count}개 고름)", en: "Further inputs ({count} chosen)" },
  chooseOne: { ko: "하나를 고르세요", en: "Choose one" },
  everyRow: { ko: "모든 줄", en: "Every row" },
  blank: { ko: "(빈칸)", en: "(blank)" },
  none: { ko: "없음", en: "None" },
  undecided: { ko: "정해지지 않음", en: "Not settled" },
  howItIsRead: { ko: "읽는 방법 바꾸기", en: "Change how it is read" },
  sheet: { ko: "시트", en: "Sheet" },
  separator: { ko: "칸 구분", en: "Between cells" },
  layout: { ko: "표의 모양", en: "Layout" },
  headerRow: { ko: "머리글 줄", en: "Header row" },
  rowNumber: { ko: "{row}번째 줄", en: "Row {row}" },
  time: { ko: "시간 열", en: "Time column" },
  noTimes: { ko: "날짜 없이 파일 순서대로", en: "No dates: use the file's order" },
  timePart: { ko: "날짜에 붙일 열 (월, 일, 시)", en: "Completed by (month, day, hour)" },
  nextTimePart: { ko: "그다음에 붙일 열", en: "And then by" },
  order: { ko: "날짜 순서", en: "Date order" },
  period: { ko: "시간 단위", en: "Period" },
  decimal: { ko: "소수점", en: "Decimal mark" },
  blanksOf: { ko: "'{column}'의 빈칸", en: "Blanks in '{column}'" },
  placeholders: { ko: "−999 같은 값", en: "Values such as −999" },
  duplicates: { ko: "한 시점의 여러 값", en: "Several values for one time" },
  rawRows: { ko: "파일의 첫 부분", en: "The top of the file" },
  row: { ko: "줄", en: "Row" },
  firstRows: { ko: "처음 몇 줄", en: "The first rows" },
  date: { ko: "날짜", en: "Date" },
  position: { ko: "순서", en: "Position" },
  loneValues: { ko: "앞뒤가 빈 값", en: "Between blanks" },
});

/** The answers to each choice that has fixed ones. */
export const OPTIONS: Partial<Record<string, Record<string, Phrase>>> = {
  separator: catalogue({
    comma: { ko: "쉼표가 칸을 나눕니다", en: "Commas separate cells" },
    tab: { ko: "탭", en: "Tabs" },
    semicolon: { ko: "세미콜론 (;)", en: "Semicolons" },
    bar: { ko: "세로줄 (|)", en: "Bars (|)" },
    space: { ko: "띄어쓰기", en: "Spaces" },
    none: { ko: "한 줄이 숫자 하나입니다", en: "Each line is one number" },
  }),
  layout: catalogue({
    rows: { ko: "시간이 아래로", en: "Time runs down" },
    columns: { ko: "시간이 옆으로", en: "Time runs across" },
    calendar: { ko: "연 × 월, 일 × 시", en: "Year × month, day × hour" },
  }),
  order: catalogue({
    ymd: { ko: "연, 월, 일", en: "Year, month, day" },
    dmy: { ko: "일, 월, 연", en: "Day, month, year" },
    mdy: { ko: "월, 일, 연", en: "Month, day, year" },
  }),
  period: catalogue({
    day: { ko: "일별", en: "Daily" },
    month: { ko: "월별", en: "Monthly" },
    quarter: { ko: "분기별", en: "Quarterly" },
    year: { ko: "연별", en: "Yearly" },
  }),
  decimal: catalogue({
    point: { ko: "점 (1,234.5)", en: "Point (1,234.5)" },
    comma: { ko: "쉼표 (1.234,5)", en: "Comma (1.234,5)" },
  }),
  blanks: catalogue({
    zero: { ko: "0입니다", en: "They mean 0" },
    missing: { ko: "빠진 값입니다", en: "They are missing values" },
  }),
  placeholders: catalogue({
    missing: { ko: "빠진 값입니다", en: "They are missing values" },
    keep: { ko: "실제 값입니다", en: "They are real values" },
  }),
  duplicates: catalogue({
    mean: { ko: "평균", en: "Their mean" },
    sum: { ko: "합", en: "Their sum" },
    first: { ko: "먼저 적힌 값", en: "The first" },
    last: { ko: "나중에 적힌 값", en: "The last" },
  }),
};

/** The other choices are answered with the file's own words. */
export function optionTitle(choice: string, option: string): string {
  if (option === "") return choice === "time" ? t.noTimes() : t.blank();
  return OPTIONS[choice]?.[option]() ?? option;
}
