/** What a teacher's link to a lesson may hold. */

import { address, type Query } from "../platform/state/address";
import { href, page } from "../platform/state/page";
import type { Setting } from "../platform/state/settings";
import type { Block, Lesson } from "../student/lesson";

export const queryText = (query: Query): string => new URLSearchParams(query).toString();

/** To the link builder, with all that is set on the open lesson. */
export const builderHref = (route: string): string =>
  href("teacher", { section: "links", lesson: route, link: queryText(address.value.query) });

export const settingsOfLink = (lesson: Lesson): Record<string, Setting> => ({ ...lesson.settings, ...page });

/** Leaves out what a student's page could not use: unknown or bad values, blank texts, and the teacher's own data. */
export function sendable(lesson: Lesson, query: Query): Query {
  const known = settingsOfLink(lesson);
  const usable = Object.entries(query).filter(([name, text]) => {
    if (!Object.hasOwn(known, name) || known[name].parse(text) === undefined) return false;
    return !(known[name].shape.type === "text" && text.trim() === "") && lesson.local?.[name] !== text;
  });
  return Object.fromEntries(usable);
}

/** The figures on the lesson's page, in order. Others can only be embedded. */
export function figuresOnPage(lesson: Lesson): string[] {
  const within = (blocks: Block[]): string[] =>
    blocks.flatMap((block) => ("figure" in block ? [block.figure] : "blocks" in block ? within(block.blocks) : []));
  return within(lesson.prose.ko);
}
