// Learning a black box in the worker, so that Stop and Cancel leave the best hypothesis so far.
import { useMemo, useState } from "preact/hooks";
import type { Core } from "../../../wasm/library/core";
import { EXAMPLES, type ExampleId } from "../../classifiers/examples";
import { featuresOf } from "../../classifiers/model";
import { Cancelled, type Engine } from "../../shared/engine/engine";
import { type Task, useTask } from "../../shared/engine/task";
import { type FunctionSpec, readSpec } from "../../shared/function/spec";
import type { Work } from "../work";

export type Plan = Parameters<Engine["learnAlong"]>[0];
export type Subject = Pick<Plan, "target" | "classifier">;
export type Finding = ReturnType<Core["endInterview"]>;

export interface Learning {
  task: Task<unknown>;
  finding?: Finding;
  state: "running" | "over" | "stopped";
  stop(): void;
  restart(): void;
}

export async function subjectOf(
  core: Engine,
  chosen: Work["box"]["classifier"],
  spec: FunctionSpec,
): Promise<Subject> {
  if (!chosen) return { target: await readSpec(core, spec) };
  const { network: given, hidden = [], ...question } = chosen;
  const network =
    typeof given === "string" ? await core.readNetwork(EXAMPLES[given as ExampleId]?.text ?? "") : given;
  const classifier = await core.classifierOf(network, {
    ...question,
    features: featuresOf(network, { ...question, hidden }),
  });
  return { classifier: { network, classifier, order: await core.orderToLearn(classifier) } };
}

export function useLearning(plan: Plan): Learning {
  const [restarts, setRestarts] = useState(0);
  const run = useMemo(() => ({}), [plan, restarts]);
  const [stoppedRun, setStoppedRun] = useState<object>();
  const [latest, setLatest] = useState<{ run: object; finding: Finding; over: boolean }>();
  const task = useTask(
    stoppedRun === run
      ? undefined
      : async (core) => {
          const finding = await core.learnAlong(plan, (best) =>
            setLatest({ run, finding: best, over: false }),
          );
          setLatest({ run, finding, over: true });
        },
    [run],
  );
  const { finding, over } = latest?.run === run ? latest : { finding: undefined, over: false };
  const stopped = stoppedRun === run || task.error !== undefined;
  return {
    task: task.error instanceof Cancelled ? { ...task, error: undefined } : task,
    finding,
    state: over ? "over" : stopped ? "stopped" : "running",
    stop: () => setStoppedRun(run),
    restart: () => setRestarts(restarts + 1),
  };
}
