import type { JSX } from "preact";
import { mayChoose, showsSettings } from "../shared/room";
import type { Screen } from "../shared/screen";
import { useNetwork } from "./model";
import { Toolbar } from "./toolbar";
import { store } from "./work";
import { Workbench } from "./workbench";

function Classifiers(): JSX.Element {
  const network = useNetwork();
  return (
    <>
      {showsSettings() && mayChoose() && <Toolbar network={network} />}
      <Workbench network={network} />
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
