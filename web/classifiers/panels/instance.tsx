import type { JSX } from "preact";
import { InstanceControls } from "../../explain/instance-controls";
import { Failure } from "../../shared/engine/activity";
import { useTask } from "../../shared/engine/task";
import { percent } from "../../shared/ui/words";
import { type Compiled, type Model, useInstance } from "../model";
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
  const { posterior, decision, ofDiagram } = (!task.error && task.value) || {};
  const label = (positive?: boolean): JSX.Element => (
    <strong class={positive ? "yes" : "no"}>{labels[positive ? 1 : 0]}</strong>
  );
  const agree = ofDiagram === decision;
  return (
    <div class="verdict" role="status" aria-busy={!task.fresh && !task.error}>
      <Failure task={task} />
      {task.fresh && posterior === undefined && (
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
      <InstanceControls
        features={model.classifier.features}
        instance={instance}
        onChange={(next) => store.update({ instance: next })}
      />
    </>
  );
}
