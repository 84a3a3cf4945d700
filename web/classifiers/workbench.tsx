// The stages and the side panel, on the network of the current work.
import "./classifiers.css";
import type { JSX } from "preact";
import type { Task } from "../shared/engine/task";
import { Awaited } from "../shared/ui/awaited";
import { type Network, useModel, useResult } from "./model";
import { SidePanel } from "./panels/side-panel";
import { Walkthrough } from "./stages/walkthrough";
import { store } from "./work";

function Body({ network, withPanel }: { network: Network; withPanel: boolean }): JSX.Element {
  const model = useModel(network);
  const result = useResult(model);
  const busy = !model.error && !result.error && !(model.fresh && result.fresh);
  const wide = !withPanel || store.work.value.stage === "explain";
  return (
    <div class={wide ? "classifiers explaining" : "classifiers"} aria-busy={busy}>
      <Walkthrough network={network} model={model} result={result} />
      {!wide && <SidePanel network={network} model={model} result={result} />}
    </div>
  );
}

export function Workbench({
  network,
  withPanel = true,
}: {
  network: Task<Network>;
  withPanel?: boolean;
}): JSX.Element {
  return network.value ? <Body network={network.value} withPanel={withPanel} /> : <Awaited task={network} />;
}
