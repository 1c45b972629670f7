import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { ClassPage } from "../class/ClassPage";
import { settings as classSettings } from "../class/room";
import { t as classWords } from "../class/strings";
import { lessons } from "../lessons";
import { settings as forecastSettings } from "../lessons/forecast/settings";
import { t as forecastWords } from "../lessons/forecast/strings";
import { WorkbenchPage } from "../lessons/forecast/WorkbenchPage";
import { NotebookPage } from "../notebook/NotebookPage";
import { t as notebookWords } from "../notebook/strings";
import { PresentPage } from "../present/PresentPage";
import { settings as presentSettings } from "../present/settings";
import { t as presentWords } from "../present/strings";
import { address } from "../state/address";
import type { Setting } from "../state/settings";
import type { Phrase } from "../state/words";
import { settings as teacherSettings } from "../teacher/settings";
import { t as teacherWords } from "../teacher/strings";
import { TeacherPage } from "../teacher/TeacherPage";
import { worksheetSettings } from "../worksheet/settings";
import { t as worksheetWords } from "../worksheet/strings";
import { WorksheetPage } from "../worksheet/WorksheetPage";
import { Home, NotFound } from "./Home";
import { LessonPage } from "./LessonPage";
import { Licences } from "./Licences";
import { t } from "./strings";

export type Route = { route: string; title?: Phrase; settings?: Record<string, Setting>; View: ComponentType };

const routes: Route[] = [
  { route: "", View: Home },
  { route: "licences", title: t.licences, View: Licences },
  { route: "teacher", title: teacherWords.title, settings: teacherSettings, View: TeacherPage },
  { route: "workbench", title: forecastWords.ownData, settings: forecastSettings, View: WorkbenchPage },
  { route: "present", title: presentWords.title, settings: presentSettings, View: PresentPage },
  { route: "worksheet", title: worksheetWords.title, settings: worksheetSettings, View: WorksheetPage },
  { route: "notebook", title: notebookWords.title, View: NotebookPage },
  { route: "class", title: classWords.title, settings: classSettings, View: ClassPage },
  ...lessons.map((lesson) => ({ ...lesson, View: () => <LessonPage lesson={lesson} /> })),
];
const notFound: Route = { route: "?", title: t.notFound, View: NotFound };

export const currentRoute = computed(() => routes.find(({ route }) => route === address.value.route) ?? notFound);
