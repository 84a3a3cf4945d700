import type { JSX } from "preact";
import { Explanations } from "../../explain/explanations";
import { type Result, useInstance } from "../model";
import { store } from "../work";

export function ExplainStage({ model, compiled }: Result): JSX.Element {
  return (
    <Explanations
      diagram={compiled.diagram}
      classifier={model.classifier}
      approximate={compiled.errorBound > 0}
      labels={model.labels}
      instance={[useInstance(model), (instance) => store.update({ instance })]}
      inquiry={[store.work.value.inquiry, (inquiry) => store.update({ inquiry })]}
    />
  );
}
