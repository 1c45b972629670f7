/** Puts the library's message codes and the runtime's failures into the student's language. */
import messages from "../../generated/messages.json";
import { catalogue, phrase, type Values, type Words } from "../state/words";
import { Refused } from "./client";
import { Breakdown, DownloadFailed } from "./parts";

const t = catalogue({
  missing: {
    ko: "파이썬 실행에 필요한 파일을 받지 못했습니다. 인터넷 연결이나 학교 차단 설정을 확인해 주세요. USB라면 assets 폴더까지 모두 복사해야 합니다. 사이트가 방금 바뀌었다면 새로 고침하면 됩니다.",
    en: "A file that Python needs could not be fetched. Check the connection and the school's filter. On a USB stick, copy the assets folder too. If the site has just been updated, reload.",
  },
  damaged: {
    ko: "파이썬 실행에 필요한 파일이 중간에 끊겼거나 손상되었습니다. 와이파이 로그인이 필요한지 확인해 주세요. USB라면 다시 복사해 주세요.",
    en: "A file that Python needs was cut short or is damaged. Check whether the Wi-Fi wants a login. On a USB stick, copy it again.",
  },
  feature: {
    ko: "이 기능에 필요한 파일을 받지 못했습니다. 나머지는 그대로 쓸 수 있습니다. 인터넷 연결을 확인하고 다시 시도해 주세요. USB라면 assets 폴더까지 다시 복사하고, 사이트가 방금 바뀌었다면 새로 고침해 주세요.",
    en: "A file that this feature needs could not be fetched. Everything else still works. Check the connection and try again. On a USB stick, copy the assets folder again. If the site has just been updated, reload.",
  },
  stalled: {
    ko: "파이썬을 불러오는 일이 20초 넘게 멈춰 있습니다. 연결이 느리거나 끊긴 것 같습니다. 더 기다려도 되고, 다시 시도해도 됩니다.",
    en: "Loading Python has stood still for over 20 seconds. The connection seems slow or lost. You can keep waiting or try again.",
  },
  old: {
    ko: "브라우저가 너무 오래되었거나 WebAssembly가 꺼져 있어 파이썬을 실행할 수 없습니다. Chrome·Edge 112, Firefox 125, Safari 16.4 이상에서 열어 주세요.",
    en: "Python cannot run: this browser is too old, or WebAssembly is off. Use Chrome or Edge 112, Firefox 125, Safari 16.4 or newer.",
  },
  blocked: {
    ko: "이 사이트의 보안 설정이 파이썬 실행을 막고 있습니다. 새 창에서 열거나 선생님께 알려 주세요.",
    en: "This site's security policy keeps Python from starting. Open it in a new window, or tell your teacher.",
  },
  crashed: {
    ko: "파이썬이 갑자기 멈췄습니다. 메모리가 모자랐을 수 있으니 다른 탭을 닫고 다시 시도해 주세요. 입력한 내용은 그대로 있습니다.",
    en: "Python stopped suddenly, perhaps short of memory. Close other tabs and try again. What you entered is still here.",
  },
  unexpected: {
    ko: "계산 중에 예상하지 못한 오류가 났습니다. 설정을 바꾸어 다시 해 보세요.",
    en: "The computation met an unexpected error. Change a setting and try again.",
  },
});

/** A code from `py/gatelab/messages/`. One that another release stored may be unknown. */
export function wordCode(code: string, values: Values = {}): string {
  return phrase((messages as Record<string, Words>)[code] ?? { ko: code, en: code })(values);
}

export function wordError(error: unknown): string {
  if (error instanceof Refused) return wordCode(error.refusal.code, error.refusal.values);
  if (error instanceof DownloadFailed) return t.feature();
  return error instanceof Breakdown ? t[error.reason]() : t.unexpected();
}
