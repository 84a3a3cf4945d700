// How words of bits, assignments and counts are written.
import type { JSX } from "preact";

const MOST_NAMED = 10;

export const yesOrNo = (label: boolean): string => (label ? "yes" : "no");

/** "1 node", "1,024 nodes". */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${Number(count) === 1 ? one : many}`;
}

export function spellAssignment(variables: string[], word: string): string {
  return (
    variables.map((name, level) => `${name}: ${yesOrNo(word[level] === "1")}`).join(", ") ||
    "the empty assignment"
  );
}

export function Bits({ word }: { word: string }): JSX.Element {
  return (
    <code class="bits" title={word ? undefined : "the empty word"}>
      {word || "λ"}
    </code>
  );
}

/** By the user's names, or as bits where there are too many for a sentence. */
export function Assignment({ variables, word }: { variables: string[]; word: string }): JSX.Element {
  const spelled = spellAssignment(variables, word);
  if (variables.length <= MOST_NAMED)
    return <span class="assignment">{spelled.replaceAll(": ", ":\u00a0")}</span>;
  return (
    <span title={spelled}>
      <Bits word={word} />
    </span>
  );
}

export function Label({ label }: { label: boolean }): JSX.Element {
  return <strong class={yesOrNo(label)}>{yesOrNo(label)}</strong>;
}
