import * as v from "valibot";
import { createStore } from "../shared/screen";

const Work = v.object({
  /** Empty for the list of lessons. */
  lesson: v.string(),
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Each as "lesson/step". */
  solved: v.array(v.string()),
});

export const store = createStore(Work, { lesson: "", step: 0, solved: [] });
