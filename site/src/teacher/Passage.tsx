import en from "../../teacher/en.parts.md";
import ko from "../../teacher/ko.parts.md";
import { language } from "../platform/state/words";
import { Html } from "./Html";

export function Passage({ name }: { name: string }) {
  return <Html html={{ ko, en }[language.value][name]} />;
}
