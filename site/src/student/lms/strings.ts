import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  assignment: { ko: "과제", en: "Assignment" },
  score: {
    ko: "{total}개 강의 중 {done}개 완료, {score}점",
    en: "{done} of {total} lessons complete, score {score}",
  },
  saving: {
    ko: "LMS에 기록하고 있습니다. {total}개 강의 중 {done}개 완료, {score}점",
    en: "Saving to your LMS: {done} of {total} lessons complete, score {score}",
  },
  absent: {
    ko: "이 창은 LMS에 연결하지 못해서 점수가 기록되지 않습니다. 기록하려면 LMS에서 연 창으로 돌아가거나 활동을 다시 열어 주세요.",
    en: "This window cannot reach the LMS, so your score is not being recorded. Go back to the window that the LMS opened, or open the activity again.",
  },
  failing: {
    ko: "LMS가 방금 기록을 받지 못했습니다. 받을 때까지 다시 보냅니다.",
    en: "The LMS did not take your latest progress. It will be sent again until it does.",
  },
  unsent: {
    ko: "이 답은 아직 LMS에 전해지지 않았습니다. 연결되면 저절로 다시 보냅니다. 이 알림이 계속 보이면 같은 컴퓨터에서 활동을 다시 열어 주세요.",
    en: "This answer has not reached the LMS yet. It will be sent again once there is a connection. If this stays, reopen the activity on this computer.",
  },
  unsentUnkept: {
    ko: "이 답은 아직 LMS에 전해지지 않았고, 이 브라우저는 답을 보관하지 못합니다. 연결되어 이 알림이 사라질 때까지 창을 닫지 마세요.",
    en: "This answer has not reached the LMS yet, and this browser cannot keep it. Leave the window open until the connection is back and this notice goes.",
  },
  unrecorded: {
    ko: "이 답은 LMS에 기록되지 않습니다. LMS에서 연 창에서 풀어 주세요.",
    en: "This answer is not recorded in the LMS. Answer in the window that the LMS opened.",
  },
  fullScreen: { ko: "전체 화면으로 보기", en: "Full screen" },
  leaveFullScreen: { ko: "전체 화면 끝내기", en: "Leave full screen" },
});
