// One moment of a run, with all that the screen shows of it.
import type { Core, PackedDiagram } from "../../wasm/library/core";
import type { Engine } from "../shared/engine/engine";

export type Run = Parameters<Core["frameOf"]>[0];
export type Frame = ReturnType<Core["frameOf"]>;
export type Outline = ReturnType<Core["outlineOf"]>;
export type Exchange = Frame["dialogue"][number];

export interface Scene extends Frame {
  run: Run;
  /** Both are absent when the rule is only in the teacher's head. */
  target?: PackedDiagram;
  bounds?: ReturnType<Core["boundsOf"]>;
}

export const LAST_STEP = 2 ** 32 - 1;

export async function sceneOf(core: Engine, run: Run, step: number, target?: PackedDiagram): Promise<Scene> {
  const [frame, bounds] = await Promise.all([
    core.frameOf(run, step),
    target && core.boundsOf(run.learner, target),
  ]);
  return { ...frame, run, target, bounds };
}

export const sameDiagram = (a: PackedDiagram, b: PackedDiagram): boolean =>
  a.root === b.root &&
  a.nodes.length === b.nodes.length &&
  a.nodes.every((value, at) => value === b.nodes[at]);
