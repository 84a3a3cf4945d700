import type { ComponentProps, JSX } from "preact";
import { DiagramView } from "../shared/diagram/diagram-view";
import { highlightOf } from "./focus";
import type { Scene } from "./scene";
import { store } from "./work";

type Props = { scene: Scene } & Pick<ComponentProps<typeof DiagramView>, "highlight" | "onEdge">;

const CONSTANTS = ["Hypothesis: always no", "Hypothesis: always yes"];

/** The main picture. Before the first step there is no hypothesis yet, so it shows what is to be learned. */
export function HypothesisView({ scene, highlight = highlightOf(scene), onEdge }: Props): JSX.Element {
  const { event, view, target } = scene;
  const shown =
    event.kind === "start" && target
      ? { title: "Target", diagram: target }
      : {
          title:
            event.kind === "accepted"
              ? "Minimum OBDD"
              : (CONSTANTS[view.hypothesis.root] ??
                (view.frugal?.showsSuspicion ? "Suspected rule" : "Hypothesis")),
          diagram: view.hypothesis,
          identities: view.identities,
        };
  return (
    <DiagramView
      {...shown}
      highlight={highlight}
      onEdge={onEdge}
      form={[store.work.value.form, (form) => store.update({ form })]}
    />
  );
}
