// The answers about one decision.
import type { JSX } from "preact";
import { asDeclared, changesBetween, layersExcept } from "../../wasm/library/subject";
import type { Engine } from "../shared/engine/engine";
import { Button } from "../shared/ui/controls";
import { counted } from "../shared/ui/words";
import { type Answer, type Case, keeping } from "./answer";
import { Decision, Defined, Marked, Suffices } from "./words";

export interface Asked {
  core: Engine;
  of: Case;
  /** The features that the user has chosen. */
  chosen: number[];
  /** How long to search, and the way to lift that limit. */
  effort: [number | undefined, () => void];
}

export const decisionOn = async (core: Engine, { diagram, states }: Case): Promise<boolean> =>
  (await core.explainDecision(diagram, states)).decision;

/** Tells how `other` flips the decision, after the words in `opening`. */
async function flippedBy({ core, of }: Asked, other: number[], opening: JSX.Element): Promise<Answer> {
  const decision = await decisionOn(core, of);
  const verdict = of.classifier && (await core.verdictOn(of.classifier, asDeclared(of, other)));
  const impossible = verdict && verdict.posterior === undefined;
  const changed = changesBetween(of.states, other);
  const sentence = (
    <>
      {opening} A change {changed.length > 8 ? "of" : "to"} <Marked of={of} layers={changed} states={other} />{" "}
      turns <Decision of={of} is={decision} /> into <Decision of={of} is={!decision} />
      {impossible && ", though the network holds that instance impossible"}
      {!impossible && verdict?.decision === decision && (
        <>
          {" "}
          in the diagram, though the classifier says <Decision of={of} is={decision} /> there
        </>
      )}
      . <Button onClick={() => of.adopt(other)}>Make this change</Button>
    </>
  );
  return { sentence, marked: changed, traced: other };
}

async function reason({ core, of, effort: [effort, searchOn] }: Asked): Promise<Answer> {
  const decision = await decisionOn(core, of);
  const { features, proven, atLeast } = await core.shortestReason(of.diagram, of.states, effort);
  const sentence = (
    <>
      <Suffices of={of} layers={features} decision={decision} />{" "}
      {proven && features.length > 0 && (
        <>
          No <Defined term="sufficient reason" /> is shorter.
        </>
      )}
      {!proven && (
        <>
          This <Defined term="sufficient reason" /> is <b>not proven shortest</b>, but none has fewer than{" "}
          {counted(atLeast, "feature")}. <Button onClick={searchOn}>Search on</Button>
        </>
      )}
    </>
  );
  return { sentence, marked: features, traced: keeping(of, features) };
}

async function necessary({ core, of }: Asked): Promise<Answer> {
  const { decision, necessary } = await core.explainDecision(of.diagram, of.states);
  const label = <Decision of={of} is={decision} />;
  const sentence =
    necessary.length === 0 ? (
      <>
        No feature is <Defined term="necessary" /> for {label}: no single change flips the decision.
      </>
    ) : (
      <>
        For {label}, <Marked of={of} layers={necessary} states={of.states} />{" "}
        {necessary.length === 1 ? "is" : "are"} <Defined term="necessary" />: a change to{" "}
        {necessary.length === 1 ? "this feature" : "any one of them"} alone can flip the decision.
      </>
    );
  return { sentence, marked: necessary, traced: of.states };
}

async function robustness(asked: Asked): Promise<Answer> {
  const { core, of } = asked;
  const { decision, counterfactual } = await core.explainDecision(of.diagram, of.states);
  if (!counterfactual) {
    const sentence = (
      <>
        <Suffices of={of} layers={[]} decision={decision} /> No change flips it.
      </>
    );
    return { sentence, marked: [], traced: of.states };
  }
  const count = changesBetween(of.states, counterfactual).length;
  return flippedBy(
    asked,
    counterfactual,
    <>
      The <Defined term="robustness" /> is <b>{count}</b>
      {count > 1 && ": fewer changes never flip the decision"}.
    </>,
  );
}

async function protectedFeatures(asked: Asked): Promise<Answer> {
  const { core, of, chosen } = asked;
  if (chosen.length === 0) {
    const sentence =
      "Choose the features that must not matter, to see whether this decision depends on them.";
    return { sentence, marked: [], traced: of.states };
  }
  const others = layersExcept(of, chosen);
  const { witness } = await core.checkReason(of.diagram, of.states, others);
  if (witness)
    return flippedBy(
      asked,
      witness,
      <>
        This decision <b>depends</b> on the protected features.
      </>,
    );
  const sentence = (
    <>
      This decision <b>does not depend</b> on the protected features: with any states of{" "}
      <Marked of={of} layers={chosen} />, it stays <Decision of={of} is={await decisionOn(core, of)} />.
    </>
  );
  return { sentence, marked: chosen, traced: keeping(of, others) };
}

async function check(asked: Asked): Promise<Answer> {
  const { core, of, chosen } = asked;
  const decision = await decisionOn(core, of);
  const { witness, spare } = await core.checkReason(of.diagram, of.states, chosen);
  if (witness && chosen.length === 0) {
    const sentence = (
      <>
        Choose features that you think are enough to make the decision <Decision of={of} is={decision} />.
      </>
    );
    return { sentence, marked: [], traced: of.states };
  }
  if (witness)
    return flippedBy(
      asked,
      witness,
      <>
        The chosen features are <b>not sufficient</b>.
      </>,
    );
  const sentence = (
    <>
      <Suffices of={of} layers={chosen} decision={decision} />{" "}
      {spare.length === 0 ? (
        <>
          None can be left out, so this is a <Defined term="sufficient reason" />.
        </>
      ) : (
        <>
          That is <b>more than is needed</b>: {counted(spare.length, "feature")} can be left out, such as{" "}
          <Marked of={of} layers={spare.slice(0, 1)} />.
        </>
      )}
    </>
  );
  return { sentence, marked: chosen, traced: keeping(of, chosen) };
}

export const ANSWERS = { reason, necessary, robustness, protected: protectedFeatures, check };
