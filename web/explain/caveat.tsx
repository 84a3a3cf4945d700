// How the diagram that is explained stands to its classifier.
import type { JSX } from "preact";
import { asDeclared } from "../../wasm/library/subject";
import { Failure } from "../shared/engine/activity";
import { useTask } from "../shared/engine/task";
import { percent } from "../shared/ui/words";
import type { Case } from "./answer";
import { decisionOn } from "./decision";
import { Decision } from "./words";

export function Caveat({ of, ofInstance }: { of: Case; ofInstance: boolean }): JSX.Element {
  const { classifier, approximate, labels } = of;
  const task = useTask(
    classifier &&
      (async (core) => ({
        ...(await core.verdictOn(classifier, asDeclared(of, of.states))),
        ofDiagram: await decisionOn(core, of),
      })),
    [of],
  );
  const verdict = classifier && ofInstance ? task.value : undefined;
  const posterior =
    verdict?.posterior === undefined
      ? undefined
      : `the posterior of ${labels[1]} is ${percent(verdict.posterior)}`;
  const differs = posterior && verdict?.decision !== verdict?.ofDiagram;
  if (task.error) return <Failure task={task} />;
  return (
    <p class={differs ? "problem" : "muted"} aria-busy={classifier && !task.fresh && !task.error}>
      {approximate && "This explains an approximate diagram, not the classifier itself. "}
      {verdict && !posterior && "The network holds this instance impossible, so its decision is arbitrary."}
      {posterior &&
        !differs &&
        (approximate ? `They agree on this instance: ${posterior}.` : `By the classifier, ${posterior}.`)}
      {verdict && differs && (
        <>
          <b>They disagree on this instance:</b> the classifier says{" "}
          <Decision of={of} is={verdict.decision} />, as {posterior}.
        </>
      )}
    </p>
  );
}
