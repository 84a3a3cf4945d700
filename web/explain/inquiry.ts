// What the user is asking: the part of the explanations that a screen may save with its work.
import * as v from "valibot";

export const QUESTIONS = {
  reason: "Why?",
  reasons: "All reasons",
  necessary: "Necessary",
  robustness: "Robustness",
  protected: "Protected",
  check: "Test a reason",
  overview: "Overview",
};

export type Question = keyof typeof QUESTIONS;

const schema = v.object({
  question: v.picklist(Object.keys(QUESTIONS) as Question[]),
  /** The features chosen for the question of the same name. */
  protected: v.array(v.string()),
  check: v.array(v.string()),
});

export type Inquiry = v.InferOutput<typeof schema>;

export const FIRST_INQUIRY: Inquiry = { question: "reason", protected: [], check: [] };

export const Inquiry = v.optional(schema, FIRST_INQUIRY);
