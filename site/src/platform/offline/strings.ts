import { catalogue } from "../state/words";

export const t = catalogue({
  fetching: { ko: "오프라인 사본을 받는 중…", en: "Fetching the offline copy…" },
  failed: {
    ko: "오프라인 사본을 받지 못했습니다. 인터넷이 있어야 열립니다.",
    en: "The offline copy failed, so the site needs the network.",
  },
  retry: { ko: "다시 받기", en: "Fetch it again" },
  whole: { ko: "오프라인 준비 완료", en: "Ready to work offline" },
  install: { ko: "앱으로 설치", en: "Install as an app" },
  outdated: {
    ko: "게이트 랩의 새 버전이 준비되었습니다. 업데이트하면 이 페이지를 다시 엽니다. 공책은 그대로 남습니다.",
    en: "A new version of Gate Lab is ready. Updating reopens this page, and your notebook stays as it is.",
  },
  update: { ko: "업데이트", en: "Update" },
  running: {
    ko: "진행 중이거나 일시 정지한 계산이 있습니다. 지금 업데이트하면 중지됩니다.",
    en: "A computation is running or paused. Updating now will stop it.",
  },
  updateAnyway: { ko: "중지하고 업데이트", en: "Stop it and update" },
  later: { ko: "나중에", en: "Later" },
  kakao: {
    ko: "카카오톡 안에서는 파일이 저장되지 않을 수 있습니다. 여기서 한 내용은 다른 브라우저로 넘어가지 않으니, 시작하기 전에 옮겨 주세요.",
    en: "Inside KakaoTalk, files may not be saved. Work done here does not follow you to another browser, so move before you start.",
  },
  leave: { ko: "다른 브라우저로 열기", en: "Open in another browser" },
  heldTitle: { ko: "파일이 저장되지 않을 수 있습니다", en: "This file may not be saved" },
  held: {
    ko: "카카오톡의 브라우저는 ‘{name}’ 파일을 말없이 버릴 수 있습니다. 다른 브라우저에서는 같은 화면과 설정이 열리지만, 공책은 카카오톡 안에 남습니다.",
    en: "KakaoTalk's browser may drop “{name}” without a word. Another browser opens the same page and settings, but your notebook stays inside KakaoTalk.",
  },
  asText: { ko: "파일의 내용 (복사해 둘 수 있습니다)", en: "The file's content, to copy and keep" },
  anyway: { ko: "그래도 받아 보기", en: "Try to save it anyway" },
  close: { ko: "닫기", en: "Close" },
});
