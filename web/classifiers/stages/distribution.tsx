import type { JSX } from "preact";
import { useTask } from "../../shared/engine/task";
import { Term } from "../../shared/ui/term";
import { percent } from "../../shared/ui/words";
import { type Model, useInstance, useJourney } from "../model";
import { store } from "../work";
import { Annotated } from "./annotated";
import { Frame } from "./frame";

function BinaryDistribution({ model }: { model: Model }): JSX.Element {
  const { epsilon } = store.work.value;
  const instance = useInstance(model);
  const tracing = useJourney(model);
  const journey = tracing.error ? undefined : tracing.value;
  const task = useTask(
    async (core) => {
      const stage = await core.distributionStage(
        model.classifier,
        model.order,
        model.className,
        epsilon,
        instance,
      );
      return { ...stage, drawing: stage.joint && (await core.drawGraph(stage.joint)) };
    },
    [model, epsilon, instance],
  );
  if (!task.value || !journey) return <Frame task={task.value ? tracing : task} />;
  const { width, drawing, chanceOfOne, inputWidth, approximate } = task.value;
  const words = (
    <p>
      Errors are weighed by how often an input occurs. This{" "}
      <Term means="A diagram that draws an assignment at random: its probability is the product along its path.">
        generator OBDD
      </Term>{" "}
      of width {width} draws the class, then each feature; beside a node is the chance of its solid edge. Your
      instance has probability {percent(journey.verdict.probability)}.
      {approximate !== undefined &&
        ` The paper's method needs a generator without the class, within ε/3 of this one: that has width ${inputWidth?.toLocaleString("en")}, and gives ${percent(approximate)}.`}
    </p>
  );
  return (
    <Frame task={task} journey={tracing} words={words}>
      {drawing ? (
        <Annotated
          drawing={drawing}
          title="Generator"
          about="chance of yes"
          notes={new Map(chanceOfOne.map((chance, id) => [id, [percent(chance)]]))}
          path={`${journey.verdict.decision ? 1 : 0}${journey.word}`}
        />
      ) : (
        <p class="absent">This generator is too large to draw.</p>
      )}
    </Frame>
  );
}

export function DistributionStage({ model }: { model: Model }): JSX.Element {
  const other = model.classifier.features.find(({ states }) => states.length !== 2);
  if (!other) return <BinaryDistribution model={model} />;
  return (
    <Frame>
      <p class="absent">
        A generator is drawn only if every feature has two states, and {other.name} has {other.states.length}.
      </p>
    </Frame>
  );
}
