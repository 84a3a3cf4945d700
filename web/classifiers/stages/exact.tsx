import type { JSX } from "preact";
import { sizeOf } from "../../../wasm/library/diagram";
import { DiagramView } from "../../shared/diagram/diagram-view";
import { useTask } from "../../shared/engine/task";
import { Term } from "../../shared/ui/term";
import { counted } from "../../shared/ui/words";
import { type Model, useJourney } from "../model";
import { signed } from "../numbers";
import { Annotated } from "./annotated";
import { Frame } from "./frame";

function rangeOf(least: number, most: number): string[] {
  return [...new Set([signed(most, 1), signed(least, 1)])];
}

export function ExactStage({ model }: { model: Model }): JSX.Element {
  const tracing = useJourney(model);
  const journey = tracing.error ? undefined : tracing.value;
  const task = useTask(
    async (core) => {
      const stage = await core.exactStage(model.classifier, model.order);
      const labelled = stage && stage.sums.length > 0;
      return {
        stage,
        picture: labelled ? await core.pictureOf(stage.diagram, { form: "reduced" }) : undefined,
      };
    },
    [model],
  );
  if (!task.value) return <Frame task={task} />;
  const { stage, picture } = task.value;
  if (!stage) {
    return (
      <Frame
        task={task}
        words={<p>An exact diagram can double with every two features. The next stage does without it.</p>}
      >
        <p class="absent">The exact diagram is too large to build here.</p>
      </Frame>
    );
  }
  const words = (
    <p>
      The exact diagram has <b>{counted(sizeOf(stage.diagram), "node")}</b>. A path adds up the terms as it
      reads their features, and{" "}
      <Term means="The sum of the terms whose features have all been read.">partial sums</Term> that lead to
      the same decisions share a node.{" "}
      {picture?.drawing && "Beside each node are the highest and lowest sums that arrive there. "}
      {journey &&
        `Your instance goes from ${signed(journey.sums[0] ?? 0)} to ${signed(journey.sums.at(-1) ?? 0)}.`}
    </p>
  );
  return (
    <Frame task={task} journey={tracing} words={words}>
      {picture?.drawing ? (
        <Annotated
          drawing={picture.drawing}
          title="Exact diagram"
          about="partial sum"
          notes={new Map(stage.sums.map(({ node, least, most }) => [node, rangeOf(least, most)]))}
          path={journey?.word}
        />
      ) : (
        <DiagramView title="Exact diagram" diagram={stage.diagram} highlight={{ path: journey?.word }} />
      )}
    </Frame>
  );
}
