import type { JSX } from "preact";
import { useTask } from "../../shared/engine/task";
import { Segmented, Select } from "../../shared/ui/controls";
import { type Compiled, type Model, useInstance } from "../model";
import { percent } from "../numbers";
import { store } from "../work";

interface Props {
  model: Model;
  compiled?: Compiled;
}

function Verdict({ model, compiled }: Props): JSX.Element {
  const { classifier, order, labels } = model;
  const instance = useInstance(model);
  const task = useTask(
    async (core) => ({
      ...(await core.journeyOf(classifier, order, instance)).verdict,
      ofDiagram: compiled && (await core.decide(classifier, compiled, [instance])).decisions[0] === 1,
    }),
    [model, compiled, instance],
  );
  const { posterior, decision, ofDiagram } = task.value ?? {};
  const label = (positive?: boolean): JSX.Element => (
    <strong class={positive ? "yes" : "no"}>{labels[positive ? 1 : 0]}</strong>
  );
  const agree = ofDiagram === decision;
  return (
    <div class="verdict" role="status" aria-busy={!task.fresh}>
      {task.value && posterior === undefined && (
        <p>This instance is impossible under both classes, so either answer is right.</p>
      )}
      {posterior !== undefined && (
        <p>
          The classifier says {label(decision)}: the posterior of {labels[1]} is <b>{percent(posterior)}</b>.
        </p>
      )}
      {ofDiagram !== undefined && (
        <p class={agree || posterior === undefined ? undefined : "problem"}>
          The diagram says {label(ofDiagram)}
          {posterior !== undefined && (agree ? ": they agree" : ": they differ")}.
        </p>
      )}
    </div>
  );
}

export function InstancePanel({ model, compiled }: Props): JSX.Element {
  const instance = useInstance(model);
  return (
    <>
      <Verdict model={model} compiled={compiled} />
      <div class="features">
        {model.order.map((feature) => {
          const { name = "", states = [] } = model.classifier.features[feature] ?? {};
          const choice = {
            label: name,
            options: Object.fromEntries(states.entries()),
            value: `${instance[feature]}`,
            onChange: (state: string) => store.update({ instance: instance.with(feature, Number(state)) }),
          };
          return states.length > 2 ? (
            <Select key={feature} {...choice} />
          ) : (
            <div key={feature} class="field">
              <span title={name}>{name}</span>
              <Segmented {...choice} />
            </div>
          );
        })}
      </div>
    </>
  );
}
