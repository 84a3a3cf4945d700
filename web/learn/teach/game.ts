// The moves of a person who teaches, and the objections that the page makes to them.
import { useMemo, useState } from "preact/hooks";
import type { PackedDiagram } from "../../../wasm/library/core";
import { unpack } from "../../../wasm/library/diagram";
import type { Engine } from "../../shared/engine/engine";
import { act, type Task, useTask } from "../../shared/engine/task";
import { LAST_STEP, type Run, type Scene, sameDiagram, sceneOf } from "../scene";
import { type Answers, type Fact, store } from "../work";
import { inOrder, isEmpty, undone, withAccepted, withFacts, withFlipped } from "./answers";

export interface Seat {
  mode: "teach" | "secret";
  variables: string[];
  target?: PackedDiagram;
}

export interface GameScene extends Scene {
  answers: Answers;
  /** The answers that disagree with the written target. */
  slips: Fact[];
}

/** Each `fact` is what the hypothesis says. */
export interface Objection {
  kind: "noCounterexample" | "contradiction" | "notTheTarget";
  fact: Fact;
}

export interface Game {
  task: Task<GameScene>;
  objection?: Objection;
  dismiss(): void;
  answer(label: boolean): void;
  refute(assignment: string): void;
  accept(): void;
  answerForMe(): void;
  flip(assignment: string): void;
  undo(): void;
  restart(): void;
}

async function acceptedDiagram(
  core: Engine,
  { accepted, variables }: Answers,
  target?: PackedDiagram,
): Promise<PackedDiagram | undefined> {
  if (!accepted) return undefined;
  const diagram = await core.withOrder(await core.readDiagramJson(JSON.stringify(accepted)), variables);
  // The target may have been edited since.
  return !target || sameDiagram(diagram, target) ? diagram : undefined;
}

async function gameScene(
  core: Engine,
  learner: Run["learner"],
  answers: Answers,
  target?: PackedDiagram,
): Promise<GameScene> {
  const { variables, facts } = answers;
  const run: Run = {
    learner,
    variables,
    facts,
    target: await acceptedDiagram(core, answers, target),
    counterexamples: "first",
    seed: 0,
  };
  const labels =
    target &&
    (await core.labelsOf(
      target,
      facts.map(({ assignment }) => assignment),
    ));
  const slips = facts.filter(({ label }, at) => labels && labels[at] !== label);
  return { ...(await sceneOf(core, run, LAST_STEP, target)), answers, slips };
}

async function valueAt(core: Engine, diagram: PackedDiagram, assignment: string): Promise<boolean> {
  return (await core.labelsOf(diagram, [assignment]))[0] as boolean;
}

/** What a move leads to. */
type Outcome = Answers | Objection;

async function refuted(
  core: Engine,
  { answers, target, view }: GameScene,
  assignment: string,
): Promise<Outcome> {
  const fact = { assignment, label: await valueAt(core, view.hypothesis, assignment) };
  if (target && (await valueAt(core, target, assignment)) === fact.label)
    return { kind: "noCounterexample", fact };
  // The learner proposes only what fits every answer, so refuting it on one of them contradicts that answer.
  if (answers.facts.some((told) => told.assignment === assignment)) return { kind: "contradiction", fact };
  return withFacts(answers, [{ assignment, label: !fact.label }]);
}

async function accepted(core: Engine, { answers, target, view }: GameScene): Promise<Outcome> {
  const wrong = target && (await core.reviewOf(view.hypothesis, target)).wrong[0];
  if (wrong) return { kind: "notTheTarget", fact: { ...wrong, label: !wrong.label } };
  return withAccepted(answers, unpack(view.hypothesis));
}

/** Judges an open hypothesis as the target would, then answers every question up to the next one. */
async function answeredByTarget(core: Engine, scene: GameScene, target: PackedDiagram): Promise<Outcome> {
  const given: Fact[] = [];
  if (scene.event.kind === "propose") {
    const verdict = await accepted(core, scene);
    const outcome = "kind" in verdict ? await refuted(core, scene, verdict.fact.assignment) : verdict;
    if ("kind" in outcome || outcome.accepted) return outcome;
    given.push(outcome.facts.at(-1) as Fact);
  }
  const rest = await core.answersUntilHypothesis(
    { ...scene.run, facts: [...scene.answers.facts, ...given] },
    target,
  );
  return withFacts(scene.answers, [...given, ...rest]);
}

export function useGame({ mode, variables, target }: Seat): Game {
  const work = store.work.value;
  const stored = work.answers[mode];
  const fitting = useMemo(() => inOrder(stored, variables), [stored, variables]);
  const answers = useMemo(() => fitting ?? { variables, facts: [] }, [fitting, variables]);
  const learner = work.learners[mode];
  const task = useTask((core) => gameScene(core, learner, answers, target), [learner, answers, target]);
  const [objected, setObjected] = useState<{ scene: GameScene; objection: Objection }>();

  const save = (next: Answers, discards = !fitting && !isEmpty(stored)): void =>
    store[discards ? "branch" : "update"]({ answers: { ...store.work.peek().answers, [mode]: next } });

  // A move counts only against the question on show: a second click must not answer an unseen one.
  const move = (make: (core: Engine, scene: GameScene) => Outcome | Promise<Outcome>): void => {
    const scene = task.value;
    if (!scene || !task.fresh) return;
    void act(async (core) => {
      const outcome = await make(core, scene);
      if (store.work.peek().answers[mode] !== stored) return;
      if ("kind" in outcome) setObjected({ scene, objection: outcome });
      else save(outcome);
    });
  };

  return {
    task,
    objection: objected?.scene === task.value ? objected?.objection : undefined,
    dismiss: () => setObjected(undefined),
    answer: (label) =>
      move((_, { question }) => withFacts(answers, [{ assignment: question as string, label }])),
    refute: (assignment) => move((core, scene) => refuted(core, scene, assignment)),
    accept: () => move(accepted),
    answerForMe: () => move((core, scene) => answeredByTarget(core, scene, target as PackedDiagram)),
    flip: (assignment) => move(() => withFlipped(answers, assignment)),
    undo: () => save(undone(answers)),
    restart: () => save({ variables, facts: [] }, true),
  };
}
