// Every learner on one target and teacher, side by side.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PackedDiagram } from "../../../wasm/library/core";
import { DiagramView } from "../../shared/diagram/diagram-view";
import { Failure } from "../../shared/engine/activity";
import { useTask } from "../../shared/engine/task";
import { readSpec } from "../../shared/function/spec";
import { TeacherFields } from "../../shared/learning";
import { Button } from "../../shared/ui/controls";
import { counted } from "../../shared/ui/words";
import { TargetField } from "../target-field";
import { store, type Work } from "../work";
import { Chart, type Standings } from "./chart";

type Lane = Standings["lanes"][number];
type Heat = Standings & Pick<Work, "counterexamples" | "seed"> & { target: PackedDiagram };

const PAUSE_MS = 250;

const totalOf = ({ counts }: Lane): number => counts.membership + counts.equivalence;
const atMost = (bound?: number): string =>
  bound === undefined ? "" : ` of at most ${bound.toLocaleString("en")}`;

function Runner({
  lane,
  diagram,
  counts,
  place,
}: {
  lane: Lane;
  diagram: PackedDiagram;
  counts: Lane["counts"];
  place?: number;
}): JSX.Element {
  return (
    <section class="card runner" aria-label={lane.learner}>
      <DiagramView title={lane.learner} diagram={diagram} />
      <div class="tally">
        <p>
          <svg class={`stroke-${lane.learner}`} width="34" height="8" aria-hidden="true">
            <polyline points="0,4 34,4" />
          </svg>{" "}
          <strong>{counted(counts.membership + counts.equivalence, "question")}</strong>
          {place !== undefined && <span class="place">{["1st", "2nd", "3rd"][place]}</span>}
        </p>
        <p class="muted">
          Membership: {counts.membership.toLocaleString("en")}
          {atMost(lane.bounds.membership)}
        </p>
        <p class="muted">
          Equivalence: {counts.equivalence.toLocaleString("en")}
          {atMost(lane.bounds.equivalence)}
        </p>
      </div>
    </section>
  );
}

function Track({ heat }: { heat: Heat }): JSX.Element {
  const { lanes, target, counterexamples, seed } = heat;
  const stops = [...new Set(lanes.flatMap(({ course }) => course.map(({ questions }) => questions)))].sort(
    (a, b) => a - b,
  );
  const last = stops.length - 1;
  const [held, hold] = useState({ heat, stop: last, playing: false });
  const { stop, playing } = held.heat === heat ? held : { stop: last, playing: false };
  const budget = stops[stop] ?? 0;
  const moment = useTask(
    (core) =>
      Promise.all(
        lanes.map(async (lane) => {
          const rank = lanes.filter((other) => totalOf(other) < totalOf(lane)).length;
          if (budget >= totalOf(lane)) return { lane, diagram: target, counts: lane.counts, place: rank };
          const plan = { learner: lane.learner, target, counterexamples, seed, budget };
          return { lane, ...(await core.learnFor(plan, Number.POSITIVE_INFINITY)).finding };
        }),
      ),
    [heat, budget],
  );
  useEffect(() => {
    if (!playing || !moment.fresh) return;
    // A long race skips stops, so that any race takes under half a minute.
    const next = Math.min(stop + Math.ceil(last / 80), last);
    const timer = setTimeout(hold, PAUSE_MS, { heat, stop: next, playing: next < last });
    return () => clearTimeout(timer);
  }, [playing, stop, moment.fresh]);

  return (
    <>
      <section class="card standings" aria-label="The race" aria-busy={!moment.fresh}>
        <Chart race={heat} questions={budget} />
        <div class="actions">
          <Button
            class="primary"
            icon={playing ? "pause" : "play"}
            onClick={() => hold({ heat, stop: stop === last ? 0 : stop, playing: !playing })}
          >
            {playing ? "Pause" : "Run the race"}
          </Button>
          <input
            class="grow"
            type="range"
            aria-label="Questions"
            aria-valuetext={`${budget}`}
            max={last}
            value={stop}
            onInput={(event) => hold({ heat, stop: event.currentTarget.valueAsNumber, playing: false })}
          />
          <span class="muted">after {counted(budget, "question")}</span>
        </div>
        <Failure task={moment} />
      </section>
      {moment.value?.map((runner) => (
        <Runner key={runner.lane.learner} {...runner} />
      ))}
    </>
  );
}

export function Race(): JSX.Element {
  const { target: spec, counterexamples, seed } = store.work.value;
  const heat = useTask(
    async (core) => {
      const target = await readSpec(core, spec);
      return { ...(await core.raceOn(target, counterexamples, seed)), target, counterexamples, seed };
    },
    [spec, counterexamples, seed],
  );
  if (heat.error) return <Failure task={heat} />;
  return (
    <div class="race" aria-busy={!heat.fresh}>
      {heat.value && <Track heat={heat.value} />}
    </div>
  );
}

export function RaceSettings(): JSX.Element {
  return (
    <>
      <TargetField />
      <TeacherFields {...store.work.value} onChange={store.update} />
    </>
  );
}
