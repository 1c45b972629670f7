import { defineSettings, number } from "../../platform/state/settings";
import { planChoice } from "../plans";
import { t } from "./strings";

/** The open lab's settings share the query with these, so no lesson may use their names. */
export const settings = defineSettings({
  plan: planChoice,
  class: number(t.period, 1, 1, 20),
  slide: number(t.slide, 1, 1, 200),
});
