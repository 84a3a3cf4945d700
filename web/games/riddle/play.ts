// A game of "Be the learner", worked out from the hidden function and the student's questions.
import type { PackedDiagram } from "../../../wasm/library/core";
import type { Engine } from "../../shared/engine/engine";
import { type FunctionSpec, readSpec } from "../../shared/function/spec";
import { listed } from "../../shared/ui/words";
import { store, type Work } from "../work";
import { unseal } from "./seal";

export type Game = Work["riddle"];
export type Move = Game["moves"][number];

export interface Reply {
  formula?: string;
  /** Absent if the formula is right. */
  fact?: { assignment: string; label: boolean };
}

export interface Play {
  spec: FunctionSpec;
  target: PackedDiagram;
  replies: Reply[];
  solved: boolean;
}

// The student and the algorithms get the same kind of counterexample.
export const TEACHER = ["random", 1] as const;

export const NEW_GAME = { moves: [], gaveUp: false, composing: false };

export function change(part: Partial<Game>, how: "update" | "branch" = "update"): void {
  store[how]({ riddle: { ...store.work.peek().riddle, ...part } });
}

/** Throws unless the formula keeps to the target's variables. */
export async function readProposal(
  core: Engine,
  text: string,
  { variables }: PackedDiagram,
): Promise<PackedDiagram> {
  const diagram = await readSpec(core, { text, order: variables, keepsUnused: true });
  const stranger = diagram.variables.find((name) => !variables.includes(name));
  if (stranger === undefined) return diagram;
  throw new Error(`There is no variable "${stranger}". The variables are ${listed(variables)}.`);
}

async function replyTo(core: Engine, move: Move, target: PackedDiagram, turn: number): Promise<Reply> {
  const [kind, seed] = TEACHER;
  const assignment =
    "formula" in move
      ? await core.counterexampleTo(await readProposal(core, move.formula, target), target, kind, seed + turn)
      : move.assignment;
  if (assignment === undefined) return move as Reply;
  const [label = false] = await core.labelsOf(target, [assignment]);
  return { ...move, fact: { assignment, label } };
}

async function hiddenSpec(core: Engine, { sealed, difficulty, seed }: Game): Promise<FunctionSpec> {
  if (sealed !== undefined) return unseal(sealed);
  const { formula, variables } = await core.riddleOf(difficulty, seed);
  return { text: formula, order: variables };
}

export async function playOf(core: Engine, game: Game): Promise<Play> {
  const spec = await hiddenSpec(core, game);
  const target = await readSpec(core, spec);
  const replies = await Promise.all(game.moves.map((move, turn) => replyTo(core, move, target, turn)));
  return { spec, target, replies, solved: replies.some(({ fact }) => !fact) };
}
