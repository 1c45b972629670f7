import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { lessons } from "../lessons";
import { settings as forecastSettings } from "../lessons/forecast/settings";
import { t as forecastWords } from "../lessons/forecast/strings";
import { WorkbenchPage } from "../lessons/forecast/WorkbenchPage";
import { settings as whySettings } from "../lessons/why/settings";
import { t as whyWords } from "../lessons/why/strings";
import { WhyPage } from "../lessons/why/WhyPage";
import { AssignmentPage } from "../pages/AssignmentPage";
import { GlossaryPage, glossarySettings } from "../pages/Glossary";
import { LessonPage } from "../pages/LessonPage";
import { NotebookPage } from "../pages/NotebookPage";
import { t as pageWords } from "../pages/strings";
import { address } from "../platform/state/address";
import type { Setting } from "../platform/state/settings";
import type { Phrase } from "../platform/state/words";
import { t as assignmentWords } from "../student/assignment/strings";
import { t as notebookWords } from "../student/notebook/strings";
import { ClassPage } from "../teacher/class/ClassPage";
import { settings as classSettings } from "../teacher/class/settings";
import { t as classWords } from "../teacher/class/strings";
import { PresentPage } from "../teacher/present/PresentPage";
import { settings as presentSettings } from "../teacher/present/settings";
import { t as presentWords } from "../teacher/present/strings";
import { settings as teacherSettings } from "../teacher/settings";
import { t as teacherWords } from "../teacher/strings";
import { TeacherPage } from "../teacher/TeacherPage";
import { worksheetSettings } from "../teacher/worksheet/settings";
import { t as worksheetWords } from "../teacher/worksheet/strings";
import { WorksheetPage } from "../teacher/worksheet/WorksheetPage";
import { Home, NotFound } from "./Home";
import { Licences } from "./Licences";
import { t } from "./strings";

export type Route = { route: string; title?: Phrase; settings?: Record<string, Setting>; View: ComponentType };

const routes: Route[] = [
  { route: "", View: Home },
  { route: "glossary", title: pageWords.glossary, settings: glossarySettings, View: GlossaryPage },
  { route: "why", title: whyWords.title, settings: whySettings, View: WhyPage },
  { route: "licences", title: t.licences, View: Licences },
  { route: "teacher", title: teacherWords.title, settings: teacherSettings, View: TeacherPage },
  { route: "workbench", title: forecastWords.ownData, settings: forecastSettings, View: WorkbenchPage },
  { route: "present", title: presentWords.title, settings: presentSettings, View: PresentPage },
  { route: "worksheet", title: worksheetWords.title, settings: worksheetSettings, View: WorksheetPage },
  { route: "notebook", title: notebookWords.title, View: NotebookPage },
  { route: "assignment", title: assignmentWords.title, View: AssignmentPage },
  { route: "class", title: classWords.title, settings: classSettings, View: ClassPage },
  ...lessons.map((lesson) => ({ ...lesson, View: () => <LessonPage lesson={lesson} /> })),
];
const notFound: Route = { route: "?", title: t.notFound, View: NotFound };

export const currentRoute = computed(() => routes.find(({ route }) => route === address.value.route) ?? notFound);
