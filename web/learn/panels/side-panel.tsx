// The one panel of the user's choice, above the counters.
import "./panels.css";
import type { JSX } from "preact";
import { Segmented } from "../../shared/ui/controls";
import { Scroller } from "../../shared/ui/scroller";
import { Counters } from "../counters";
import { NotesPanel } from "../frugal/notes";
import type { Scene } from "../scene";
import { store } from "../work";
import { AutomatonPanel } from "./automaton";
import { CodePanel } from "./code";
import { DialoguePanel, type Teacher } from "./dialogue";
import { TablePanel } from "./table";
import { TargetPanel } from "./target";

const PANELS = {
  table: "Table",
  automaton: "Automaton",
  code: "Code",
  target: "Target",
  dialogue: "Dialogue",
};

// The frugal learner has no table and no automaton. Its notes take their place.
const FRUGAL_PANELS = { table: "Notes", code: "Code", target: "Target", dialogue: "Dialogue" };

export function SidePanel({ scene, teacher }: { scene: Scene; teacher?: Teacher }): JSX.Element {
  const { table, frugal } = scene.view;
  const panels: Record<string, string> = frugal ? FRUGAL_PANELS : PANELS;
  const panel = store.work.value.panel in panels ? store.work.value.panel : "table";
  return (
    <aside class="card side" aria-label="Inside the learner">
      <Segmented
        look="tabs"
        label="Panel"
        options={panels as typeof PANELS}
        value={panel}
        onChange={(next) => store.update({ panel: next })}
      />
      <Scroller key={panel} class="panel-body" label={panels[panel] as string}>
        {panel === "table" && table && <TablePanel scene={scene} table={table} />}
        {panel === "table" && frugal && <NotesPanel scene={scene} notes={frugal} />}
        {panel === "automaton" && table && <AutomatonPanel scene={scene} table={table} />}
        {panel === "code" && <CodePanel scene={scene} />}
        {panel === "target" && <TargetPanel scene={scene} />}
        {panel === "dialogue" && <DialoguePanel scene={scene} teacher={teacher} />}
      </Scroller>
      <Counters scene={scene} />
    </aside>
  );
}
