import type { JSX } from "preact";
import { Button, Segmented, Select } from "../shared/ui/controls";
import { store, type Work } from "./work";

const MODES = { watch: "Watch", teach: "Teach this target", secret: "Teach my own rule" };
const LEARNERS = { table: "table (Theorem 14)", dfa: "dfa (Theorem 6)" };

function ComputerSettings({ counterexamples, seed }: Work): JSX.Element {
  const setSeed = (input: HTMLInputElement): void => {
    if (input.reportValidity()) store.update({ seed: input.valueAsNumber, step: 0 });
  };
  return (
    <>
      <Select
        label="Counterexample"
        options={{ first: "first", last: "last", random: "random" }}
        value={counterexamples}
        onChange={(choice) => store.update({ counterexamples: choice, step: 0 })}
      />
      {counterexamples === "random" && (
        <label class="field seed">
          <span>Seed</span>
          <input
            type="number"
            required
            min={0}
            max={2 ** 32 - 1}
            value={seed}
            onChange={(event) => setSeed(event.currentTarget)}
          />
        </label>
      )}
    </>
  );
}

export function Toolbar(): JSX.Element {
  const work = store.work.value;
  const { mode, learners, target, names } = work;
  return (
    <div class="toolbar">
      <Segmented
        label="Who teaches"
        options={MODES}
        value={mode}
        onChange={(next) => store.update({ mode: next })}
      />
      {mode === "secret" ? (
        <label class="field subject">
          <span>Variables</span>
          <input
            class="grow"
            autocapitalize="off"
            value={names}
            onInput={(event) => store.update({ names: event.currentTarget.value })}
          />
        </label>
      ) : (
        <div class="field subject">
          <span>Target</span>
          <Button class="grow" onClick={() => store.branch({ editing: !work.editing })}>
            <code class="grow">{target.text.slice(0, 200)}</code>
            <span class="change">{work.editing ? "Done" : "Change"}</span>
          </Button>
        </div>
      )}
      <Select
        label="Learner"
        options={LEARNERS}
        value={learners[mode]}
        onChange={(learner) =>
          store.update({ learners: { ...learners, [mode]: learner }, ...(mode === "watch" && { step: 0 }) })
        }
      />
      {mode === "watch" && <ComputerSettings {...work} />}
    </div>
  );
}
