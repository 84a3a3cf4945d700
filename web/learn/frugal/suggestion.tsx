// Points a person who teaches to the frugal learner, where it would spare them questions.
import type { JSX } from "preact";
import { useTask } from "../../shared/engine/task";
import { Button } from "../../shared/ui/controls";
import { LAST_STEP, type Run, type Scene } from "../scene";
import { store } from "../work";

export function Suggestion({ scene: { run, target } }: { scene: Scene }): JSX.Element | null {
  const { mode, learners } = store.work.value;
  const costs = useTask(
    target && run.learner !== "frugal"
      ? (core) => {
          const cost = async (learner: Run["learner"]): Promise<number> => {
            const { tally } = await core.frameOf({ ...run, learner, target, facts: [] }, LAST_STEP);
            return tally.counts.membership + tally.counts.equivalence;
          };
          return Promise.all([cost("frugal"), cost(run.learner)]);
        }
      : undefined,
    [target, run.learner],
    "background",
  );
  const [frugal = 0, current = 0] = costs.fresh ? (costs.value ?? []) : [];
  if (run.learner === "frugal" || (target && frugal >= current)) return null;
  return (
    <p class="muted actions suggestion small-print">
      <span class="grow">
        {target
          ? `Frugal needs about ${frugal} questions, and this learner ${current}.`
          : "The frugal learner usually asks fewer questions."}
      </span>
      <Button onClick={() => store.update({ learners: { ...learners, [mode]: "frugal" } })}>
        Use frugal
      </Button>
    </p>
  );
}
