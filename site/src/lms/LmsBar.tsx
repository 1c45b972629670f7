import { lessons } from "../lessons";
import { href } from "../state/page";
import { catalogue } from "../state/words";
import { Notice } from "../ui/Notice";
import { assigned, lmsState, result } from "./session";
import "./lms.css";

const t = catalogue({
  saving: {
    ko: "LMS에 기록하고 있습니다. {total}개 강의 가운데 {done}개 완료, {score}점",
    en: "Saving to your LMS: {done} of {total} lessons complete, score {score}",
  },
  absent: {
    ko: "LMS에 연결하지 못해서 점수가 기록되지 않습니다. 공부는 그대로 할 수 있습니다. 기록하려면 LMS에서 이 활동을 다시 열어 주세요.",
    en: "The LMS cannot be reached, so your score is not being recorded. The lessons still work. To record it, open this activity from the LMS again.",
  },
  failing: {
    ko: "LMS가 방금 기록을 받지 못했습니다. 공부는 그대로 할 수 있습니다. 이 알림이 계속 보이면 같은 컴퓨터에서 활동을 다시 열거나, 첫 화면에서 진도를 내보내 선생님께 드리세요.",
    en: "The LMS did not take your latest progress. The lessons still work. If this stays, reopen the activity on this computer, or export your progress on the home page for your teacher.",
  },
});

/** Tells the student whether their work reaches the LMS, and which lessons count. */
export function LmsBar() {
  const state = lmsState.value;
  if (state === "none") return null;
  const { score, lessonsComplete: done } = result.value;
  const chosen = lessons.filter(({ route }) => assigned.value.includes(route));
  return (
    <div class="lms-bar" data-testid="lms" data-state={state}>
      {state === "saving" ? (
        <p>{t.saving({ total: chosen.length, done, score })}</p>
      ) : (
        <Notice kind="warning">{t[state]()}</Notice>
      )}
      {chosen.length < lessons.length &&
        chosen.map(({ route, number, title }) => (
          <a key={route} href={href(route)}>
            {number}. {title()}
          </a>
        ))}
    </div>
  );
}
