// The algorithm, with the line that is running.
import type { JSX } from "preact";
import type { Scene } from "../scene";
import { useReveal } from "./reveal";

type Doing = Scene["event"]["kind"] | "check";
type Line = [depth: number, text: string, during: Doing[], source?: string];

const LINES: Line[] = [
  [0, "S ← {λ}, E ← {λ}", ["start"], "Def. 8"],
  [0, "repeat", []],
  [1, "fill the table by membership queries", ["fillCell"], "Def. 8"],
  [1, "while a row(wa) is new: add wa to S", ["newState"], "Def. 8"],
  [1, "M ← the table's automaton", ["closed"], "blind, Def. 10"],
  [1, "if M still gets x wrong: keep x", ["stillWrong"], "our addition"],
  [1, "else if M accepts y, |y| ≠ m: x ← y", ["wrongLength"], "Thm. 14"],
  [1, "else if the table is not self-consistent:", ["check", "selfConsistent"], "Def. 12"],
  [2, "x ← the word that shows it", ["inconsistent"], "Lemma 13"],
  [1, "else ask: is the OBDD D(M) right?", ["propose"], "Def. 3, Thm. 6"],
  [2, "if yes: return D(M)", ["accepted"]],
  [2, "if no: x ← the counterexample", ["refuted", "recalled"]],
  [1, "bisect x to the bit where M goes astray", ["probe"], "Schapire"],
  [1, "add the rest of x to E", ["newColumn"]],
];

export function CodePanel({ scene }: { scene: Scene }): JSX.Element {
  const { event, run } = scene;
  const doing = event.kind === "fillCell" && event.forSelfConsistency ? "check" : event.kind;
  const lines = LINES.filter(
    ([, , during]) =>
      run.learner === "table" || !(during.includes("check") || during.includes("inconsistent")),
  );
  return (
    <>
      <ol ref={useReveal<HTMLOListElement>("[aria-current]", scene)} class="pseudocode">
        {lines.map(([depth, text, during, source]) => (
          <li
            key={text}
            style={{ paddingLeft: `${0.4 + depth}rem` }}
            aria-current={during.includes(doing) ? "step" : undefined}
          >
            <span class="grow">{text}</span> <cite>{source}</cite>
          </li>
        ))}
      </ol>
      <p class="muted">
        S holds the states and E the columns. Numbers refer to Gavaldà and Guijarro, “Learning Ordered Binary
        Decision Diagrams”.
      </p>
    </>
  );
}
