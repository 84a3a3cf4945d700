import "./classifiers.css";
import type { JSX } from "preact";
import type { Screen } from "../shared/screen";
import { type Network, useModel, useNetwork, useResult } from "./model";
import { SidePanel } from "./panels/side-panel";
import { Walkthrough } from "./stages/walkthrough";
import { Toolbar } from "./toolbar";
import { store } from "./work";

function Body({ network }: { network: Network }): JSX.Element {
  const model = useModel(network);
  const result = useResult(model);
  const busy = !model.error && !result.error && !(model.fresh && result.fresh);
  const explaining = store.work.value.stage === "explain";
  return (
    <div class={explaining ? "classifiers explaining" : "classifiers"} aria-busy={busy}>
      <Walkthrough network={network} model={model} result={result} />
      {!explaining && <SidePanel network={network} model={model} result={result} />}
    </div>
  );
}

function Classifiers(): JSX.Element {
  const network = useNetwork();
  return (
    <>
      <Toolbar network={network} />
      {network ? <Body network={network} /> : <div aria-busy />}
    </>
  );
}

export const screen: Screen = {
  id: "classifiers",
  title: "Classifiers",
  position: 3,
  store,
  View: Classifiers,
};
