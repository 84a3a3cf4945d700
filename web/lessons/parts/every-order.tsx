// Theorem 16's reduction at work: one diagram teaches a learner in every order.
import type { JSX } from "preact";
import type { PackedDiagram } from "../../../wasm/library/core";
import { useTask } from "../../shared/engine/task";
import { counted } from "../../shared/ui/words";

export function EveryOrder({ diagram }: { diagram: PackedDiagram }): JSX.Element {
  const task = useTask(
    async (core) => ({
      runs: await core.learnInEveryOrder(diagram),
      best: await core.withBestOrder(diagram),
    }),
    [diagram],
  );
  const runs = task.value?.runs.toSorted((a, b) => a.size - b.size) ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="demonstration" aria-label="Every order" tabIndex={0} aria-busy={!task.fresh}>
      <h2>One teacher, {counted(runs.length, "order")}</h2>
      <ul class="order-sizes">
        {runs.map(({ order, size, counts }) => (
          <li key={order.join()}>
            <code>{order.join(" ")}</code>
            <meter aria-hidden value={size} max={runs.at(-1)?.size} />
            <span>
              {counted(size, "node")}, {counts.membership + counts.equivalence} asked
            </span>
          </li>
        ))}
      </ul>
      {task.value && (
        <p>
          The smallest that was learned has <strong>{counted(runs[0]?.size ?? 0, "node")}</strong>. An exact
          search on the diagram itself finds {task.value.best.nodes.length / 3}.
        </p>
      )}
    </section>
  );
}
