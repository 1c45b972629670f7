import { defineSettings, number } from "../../state/settings";
import { t } from "./strings";

export const settings = defineSettings({ keep: number(t.keep, 0.9, 0.5, 1, 0.005) });
