import type { JSX } from "preact";
import { useTask } from "../../shared/engine/task";
import { Paged } from "../../shared/ui/paged";
import { Scroller } from "../../shared/ui/scroller";
import { Term } from "../../shared/ui/term";
import { counted } from "../../shared/ui/words";
import { type Model, nameOf, useInstance, useJourney } from "../model";
import { signed } from "../numbers";
import { Frame } from "./frame";

/** As in the paper, a feature with two states is itself a 0/1 variable. */
function indicator(model: Model, feature: number, state = 1): string {
  const states = model.classifier.features[feature]?.states ?? [];
  return states.length === 2 ? nameOf(model, feature) : `[${nameOf(model, feature)}: ${states[state]}]`;
}

export function PolynomialStage({ model }: { model: Model }): JSX.Element {
  const task = useTask((core) => core.polynomialStage(model.classifier), [model.classifier]);
  const instance = useInstance(model);
  const tracing = useJourney(model);
  const journey = tracing.error ? undefined : tracing.value;
  const terms = task.value ?? [];
  const largest = terms.reduce((most, { nats }) => Math.max(most, Math.abs(nats)), 0);
  const words = (
    <p>
      Logarithms turn the product of the tables into a sum of {counted(terms.length, "term")}, a{" "}
      <Term means="A function that is 1 where a polynomial in its 0/1 variables is at least 0.">
        polynomial threshold function
      </Term>
      : the classifier says <b>{model.labels[1]}</b> when the sum is at least 0. The ticked terms count for
      your instance
      {journey && `, and come to ${signed(journey.sums.at(-1) ?? 0)}`}.
    </p>
  );
  return (
    <Frame task={task} journey={tracing} words={words}>
      <Scroller class="scrolling" label="The terms of the polynomial">
        <Paged items={terms} of="terms">
          {(page) => (
            <table class="terms">
              <thead>
                <tr>
                  <th>Term</th>
                  <th>Coefficient</th>
                  <th>← {model.labels[0]}</th>
                  <th>{model.labels[1]} →</th>
                </tr>
              </thead>
              <tbody>
                {page.map(({ features, states, nats, coefficient }) => {
                  const counts = features.every((feature, at) => instance[feature] === states[at]);
                  const bar = <span class="bar" style={{ width: `${(100 * Math.abs(nats)) / largest}%` }} />;
                  return (
                    <tr key={`${features} ${states}`} class={counts ? "counts" : undefined}>
                      <td>
                        {counts && "✓ "}
                        {features.map((feature, at) => indicator(model, feature, states[at])).join(" · ") ||
                          "constant"}
                      </td>
                      <td title={`As an integer: ${coefficient}`}>{signed(nats)}</td>
                      <td>{nats < 0 && bar}</td>
                      <td>{nats > 0 && bar}</td>
                    </tr>
                  );
                })}
              </tbody>
            </table>
          )}
        </Paged>
      </Scroller>
    </Frame>
  );
}
