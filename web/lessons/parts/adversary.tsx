// A game against Theorem 15's adversary, which has no target in mind and keeps as many candidates as it can.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../../shared/engine/activity";
import { act, useTask } from "../../shared/engine/task";
import { readSpec } from "../../shared/function/spec";
import { Button } from "../../shared/ui/controls";
import { Switches } from "../../shared/ui/switches";
import { Assignment, counted, Label } from "../../shared/ui/words";

interface Props {
  variables: string[];
  /** Formulas. */
  candidates: string[];
  /** The kinds of question on offer: an assignment, a candidate as hypothesis, or the hypothesis "always no". */
  offers: ("member" | "candidate" | "nothing")[];
}

export function Adversary({ variables, candidates, offers }: Props): JSX.Element {
  const start = {
    alive: candidates.map((_, index) => index),
    asked: 0,
    said: undefined as ComponentChildren,
  };
  const [game, setGame] = useState(start);
  const [word, setWord] = useState("0".repeat(variables.length));
  const specOf = (text: string): Parameters<typeof readSpec>[1] => ({
    text,
    order: variables,
    keepsUnused: true,
  });
  const task = useTask((core) => Promise.all(candidates.map((text) => readSpec(core, specOf(text)))), []);

  const ask = (hypothesis?: string): Promise<void> =>
    act(async (core) => {
      if (!task.value) return;
      const { fact, alive } = await (hypothesis === undefined
        ? core.adversaryOnMember(task.value, game.alive, word)
        : core.adversaryOnHypothesis(task.value, game.alive, await readSpec(core, specOf(hypothesis))));
      const told = fact && (
        <>
          <Assignment variables={variables} word={fact.assignment} /> is a <Label label={fact.label} />.
        </>
      );
      setGame({
        alive,
        asked: game.asked + 1,
        said: hypothesis === undefined ? told : told ? <>Wrong: {told}</> : "Correct.",
      });
    });

  const [only, other] = game.alive;
  return (
    <section class="card demonstration" aria-label="The adversary" aria-busy={!task.fresh && !task.error}>
      <Failure task={task} />
      <h2>
        {counted(game.alive.length, "candidate")} left after {counted(game.asked, "question")}
      </h2>
      {offers.includes("candidate") && <p>Pick a candidate to propose it as your hypothesis.</p>}
      <div class="candidates">
        {candidates.map((text, index) => (
          <Button
            key={text}
            unavailable={!game.alive.includes(index) && "An answer has ruled this one out."}
            onClick={() =>
              offers.includes("candidate")
                ? ask(text)
                : setWord(variables.map((name) => (text.includes(`!${name}`) ? "0" : "1")).join(""))
            }
          >
            {text}
          </Button>
        ))}
      </div>
      <div class="actions">
        {offers.includes("member") && (
          <>
            <Switches label="Your question" variables={variables} word={word} onChange={setWord} />
            <Button class="primary" onClick={() => ask()}>
              Ask: is this a yes?
            </Button>
          </>
        )}
        {offers.includes("nothing") && <Button onClick={() => ask("false")}>Propose: always no</Button>}
        <Button onClick={() => setGame(start)}>Start again</Button>
      </div>
      <p role="status">
        {game.said && <>The adversary: {game.said} </>}
        {other === undefined && (
          <strong>
            Only <code>{candidates[only as number]}</code> is left: you have pinned it down.
          </strong>
        )}
      </p>
    </section>
  );
}
