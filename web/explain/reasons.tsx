// All sufficient reasons, a page at a time.
import { useMemo, useState } from "preact/hooks";
import { type Task, useTask } from "../shared/engine/task";
import { Button } from "../shared/ui/controls";
import { counted, listed } from "../shared/ui/words";
import { type Answer, type Case, keeping } from "./answer";
import { type Asked, decisionOn } from "./decision";
import { Defined, Suffices, spelled } from "./words";

const PAGE = 5;

export function useReasons(
  of: Case,
  [effort, searchOn]: Asked["effort"],
  active: boolean,
): [Task<unknown>, Answer?] {
  // `lasts` holds the last reason of each earlier page. Another case starts at the first page.
  const start = useMemo(() => ({ of, lasts: [] as number[][], picked: 0 }), [of]);
  const [moved, moveTo] = useState(start);
  const { lasts, picked } = moved.of === of ? moved : start;
  const task = useTask(
    active
      ? async (core) => ({
          of,
          lasts,
          decision: await decisionOn(core, of),
          ...(await core.reasonsAfter(of.diagram, of.states, lasts.at(-1), PAGE, effort)),
        })
      : undefined,
    [of, lasts, effort],
  );
  if (!task.value) return [task];

  const { reasons, rest, decision, ...shown } = task.value;
  const before = PAGE * shown.lasts.length;
  const total = before + reasons.length;
  const reason = reasons[picked];
  const turnTo = (earlier: number[][]): void => moveTo({ of, lasts: earlier, picked: 0 });
  const panel = (
    <section class="reasons" aria-label="Sufficient reasons">
      <div class="actions">
        <span class="muted grow">
          {reasons.length > 0 &&
            `${before + 1} to ${total}${rest === "none" ? ` of ${total}` : ""}, shortest first`}
        </span>
        <Button
          icon="back"
          label="Earlier reasons"
          unavailable={before === 0 && "These are the first."}
          onClick={() => turnTo(shown.lasts.slice(0, -1))}
        />
        <Button
          icon="forward"
          label="Later reasons"
          unavailable={
            rest !== "more" && (rest === "none" ? "These are the last." : "The search stopped here.")
          }
          onClick={() => task.fresh && turnTo([...lasts, reasons.at(-1) as number[]])}
        />
      </div>
      {reasons.map((layers, index) => (
        <button
          key={index}
          type="button"
          class="choice"
          aria-pressed={index === picked}
          onClick={() => moveTo({ of, lasts, picked: index })}
        >
          <span>{listed(spelled(shown.of, layers)) || "no features"}</span>
          <span class="muted">{layers.length}</span>
        </button>
      ))}
    </section>
  );
  const sentence = (
    <>
      {reason && <Suffices of={shown.of} layers={reason} decision={decision} />}{" "}
      {rest === "none" && total === 1 && (
        <>
          This is the only <Defined term="sufficient reason" />.
        </>
      )}
      {rest !== "unknown" && total > 1 && (
        <>
          This is <Defined term="sufficient reason" /> {before + picked + 1} of{" "}
          {rest === "more" && "more than "}
          {total}.
        </>
      )}
      {rest === "unknown" && (
        <>
          The search stopped after {counted(total, "reason")}, and there may be more.{" "}
          <Button onClick={searchOn}>Search on</Button>
        </>
      )}
    </>
  );
  return [task, { sentence, panel, marked: reason ?? [], traced: reason && keeping(shown.of, reason) }];
}
