// A guesser's rule, spelled out.
import type { JSX } from "preact";
import { Paged } from "../../shared/ui/paged";
import { Label } from "../../shared/ui/words";
import type { Frame } from "../scene";

export type Notes = NonNullable<Frame["view"]["frugal"]>;
type Rule = NonNullable<Notes["suspicion"]>;
type Of<Kind> = { rule: Extract<Rule, { kind: Kind }>; variables: string[] };

function Count({ rule: { values } }: Of<"count">): JSX.Element {
  const runs = [...values.matchAll(/1+/g)].map(({ index, 0: { length } }) =>
    length === 1 ? `${index}` : `${index} to ${index + length - 1}`,
  );
  if (runs.length === 0)
    return (
      <p>
        No number of yeses has given <Label label /> yet.
      </p>
    );
  return (
    <p>
      <Label label /> when the number of yeses is {runs.join(" or ")}.
    </p>
  );
}

function Automaton({ rule: { next, accepts } }: Of<"automaton">): JSX.Element {
  return (
    <table class="values" aria-label="The machine, which starts in state 0">
      <thead>
        <tr>
          <th>in state</th>
          <th>no leads to</th>
          <th>yes leads to</th>
          <th>at the end</th>
        </tr>
      </thead>
      <tbody>
        {[...accepts].map((value, state) => (
          <tr key={state}>
            <td>{state === 0 ? "0 (start)" : state}</td>
            <td>{next[2 * state]}</td>
            <td>{next[2 * state + 1]}</td>
            <td>
              <Label label={value === "1"} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Vote({ rule: { weights, quota }, variables }: Of<"vote">): JSX.Element {
  const largest = Math.max(1, ...weights.map(Math.abs));
  const scaled = (weight: number): string => ((10 * weight) / largest).toFixed(1).replace("-", "−");
  return (
    <>
      <p>
        <Label label /> when the weights of the yeses add up to {scaled(quota)} or more.
      </p>
      <Paged items={[...weights.entries()]} of="weights">
        {(page) => (
          <dl class="weights">
            {" "}
            {page.map(([level, weight]) => (
              <div key={variables[level]}>
                <dt>{variables[level]}</dt>
                <dd>
                  <span
                    class={weight < 0 ? "against" : undefined}
                    style={{ width: `${(70 * Math.abs(weight)) / largest}%` }}
                  />{" "}
                  {scaled(weight)}
                </dd>
              </div>
            ))}
          </dl>
        )}
      </Paged>
    </>
  );
}

function Terms({ rule, variables }: Of<"terms" | "parity">): JSX.Element {
  const spelled = rule.terms.map(
    (term) =>
      term.map(({ level, positive }) => (positive ? "" : "not ") + variables[level]).join(" and ") ||
      "anything",
  );
  return (
    <>
      <p>
        <Label label={rule.kind === "parity" || rule.label} /> exactly when{" "}
        {rule.kind === "parity" ? "an odd number" : "any"} of these{" "}
        {rule.kind === "parity" ? "hold" : "holds"}:{spelled.length === 0 && " none yet."}
      </p>
      <Paged items={spelled} of="cases">
        {(page) => (
          <ul>
            {" "}
            {page.map((term) => (
              <li key={term}>
                <code>{term}</code>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

export function Suspicion({ rule, variables }: { rule: Rule; variables: string[] }): JSX.Element {
  if (rule.kind === "count") return <Count rule={rule} variables={variables} />;
  if (rule.kind === "automaton") return <Automaton rule={rule} variables={variables} />;
  if (rule.kind === "vote") return <Vote rule={rule} variables={variables} />;
  return <Terms rule={rule} variables={variables} />;
}
