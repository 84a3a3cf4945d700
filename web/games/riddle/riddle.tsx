// "Be the learner": the page hides a function, and the student asks.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DiagramView } from "../../shared/diagram/diagram-view";
import { Failure } from "../../shared/engine/activity";
import { useTask } from "../../shared/engine/task";
import { NumberField } from "../../shared/learning";
import { Button, Select } from "../../shared/ui/controls";
import { Assignment, counted, Label } from "../../shared/ui/words";
import { store } from "../work";
import { Composer } from "./composer";
import { change, type Game, NEW_GAME, type Play, playOf } from "./play";
import { Equivalence, Membership } from "./questions";
import { Score } from "./score";
import { seal, unseal } from "./seal";

const DIFFICULTIES = { easy: "easy", medium: "medium", hard: "hard" };

const start = (part: Partial<Game>): void => change({ ...NEW_GAME, sealed: undefined, ...part }, "branch");
const another = (): void => start({ seed: (store.work.peek().riddle.seed + 1) % 2 ** 32 });

function Replies({ play: { replies, target } }: { play: Play }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [replies.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={list} class="panel-body dialogue" role="log" aria-label="Answers" tabIndex={0}>
      <h2>
        {replies.length === 0
          ? "The answers will appear here"
          : `${counted(replies.length, "question")} asked`}
      </h2>
      <ol>
        {replies.map(({ formula, fact }, turn) => (
          <li key={turn} class={formula === undefined ? undefined : "proposal"}>
            {formula !== undefined && (
              <>
                Is it <code>{formula}</code>? {fact ? "No: " : "Yes."}
              </>
            )}
            {fact && (
              <>
                <Assignment variables={target.variables} word={fact.assignment} /> →{" "}
                <Label label={fact.label} />
              </>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Board({ game }: { game: Game }): JSX.Element {
  const task = useTask((core) => playOf(core, game), [game]);
  const play = task.value;
  if (task.error) return <Failure task={task} />;
  if (!play) return <div aria-busy />;
  const over = play.solved || game.gaveUp;
  return (
    <div class="riddle" aria-busy={!task.fresh}>
      <section class="card moves" aria-label="Your questions">
        {over ? (
          <>
            <Score play={play} />
            <Button class="primary" onClick={another}>
              Another function
            </Button>
          </>
        ) : (
          <>
            <h2>Find the hidden function of {counted(play.target.variables.length, "variable")}</h2>
            <p>Each question counts one. Can you finish with fewer than the algorithms?</p>
            <Membership play={play} ready={task.fresh} />
            <Equivalence play={play} ready={task.fresh} />
            <Button class="quiet" onClick={() => change({ gaveUp: true }, "branch")}>
              Give up
            </Button>
          </>
        )}
      </section>
      <section class="card stage">
        <Replies play={play} />
      </section>
      {over && (
        <section class="card stage">
          <DiagramView title="The hidden function" diagram={play.target} />
        </section>
      )}
    </div>
  );
}

export function Riddle(): JSX.Element {
  const game = store.work.value.riddle;
  const { composing, sealed, difficulty, seed } = game;
  const draft = useMemo(() => {
    try {
      return composing && sealed !== undefined && unseal(sealed);
    } catch {
      return false; // the board says that it is damaged
    }
  }, [composing, sealed]);
  // The key keeps one function's answers from showing in the game of the next.
  return draft ? <Composer spec={draft} /> : <Board key={sealed ?? `${difficulty} ${seed}`} game={game} />;
}

export function RiddleSettings(): JSX.Element {
  const { difficulty, seed, sealed } = store.work.value.riddle;
  const own = sealed !== undefined;
  return (
    <>
      <Select<string>
        label="Difficulty"
        options={own ? { own: "set by link", ...DIFFICULTIES } : DIFFICULTIES}
        value={own ? "own" : difficulty}
        onChange={(next) => start({ difficulty: next as Game["difficulty"] })}
      />
      {!own && <NumberField label="Seed" value={seed} onChange={(next) => start({ seed: next })} />}
      <Button onClick={another}>New game</Button>
      <Button onClick={() => start({ sealed: seal({ text: "rain and not umbrella" }), composing: true })}>
        Hide your own
      </Button>
    </>
  );
}
