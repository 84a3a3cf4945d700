import type { JSX } from "preact";
import { Failure } from "../../shared/engine/activity";
import { useTask } from "../../shared/engine/task";
import { listed, percent, shortened } from "../../shared/ui/words";
import { type Model, type Result, useInstance } from "../model";
import { store } from "../work";

const MOST_LISTED = 10;
const MOST_NAMED = 8;

function spelled({ classifier: { features } }: Model, instance: number[]): string {
  if (features.length > MOST_NAMED && features.every(({ states }) => states.length <= 10))
    return shortened(instance.join(""));
  return listed(
    features.map(({ name, states }, feature) => `${name}:\u00a0${states[instance[feature] ?? 0]}`),
  );
}

function summary(count: number, error?: number): string {
  if (error === undefined) {
    const found =
      count === 0
        ? "A random sample held no difference."
        : "These are the likeliest differences in a random sample.";
    return `The exact diagram is too large to compare with. ${found}`;
  }
  if (count === 0) return "The diagram and the classifier agree on every possible instance.";
  return `The diagram and the classifier differ with probability ${percent(error)}. These instances are the likeliest: choose one to see its path.`;
}

export function Differences({ model: latest, compiled }: Result): JSX.Element {
  const current = useInstance(latest).join();
  const task = useTask(
    async (core) => ({
      model: latest,
      ...(await core.differencesOf(latest.classifier, compiled, MOST_LISTED)),
    }),
    [compiled],
    "background",
  );
  const { model = latest, likeliest = [], error } = task.value ?? {};
  return (
    <div class="disagreements" aria-busy={!task.fresh && !task.error}>
      <Failure task={task} />
      {task.value && <p>{summary(likeliest.length, error)}</p>}
      {likeliest.map(({ instance, verdict }) => (
        <button
          key={instance.join()}
          type="button"
          aria-pressed={instance.join() === current}
          onClick={() => store.update({ instance })}
        >
          <span>
            <b>{percent(verdict.probability)}</b> of inputs. The classifier says{" "}
            {model.labels[verdict.decision ? 1 : 0]} (posterior {percent(verdict.posterior ?? 0)}).
          </span>
          <span class="muted">{spelled(model, instance)}</span>
        </button>
      ))}
    </div>
  );
}
