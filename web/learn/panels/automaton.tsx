import type { JSX } from "preact";
import { Canvas } from "../../shared/diagram/canvas";
import { ExportMenu } from "../../shared/diagram/export-menu";
import { useTask } from "../../shared/engine/task";
import { Bits, counted } from "../../shared/ui/words";
import { focusOf } from "../focus";
import type { Scene } from "../scene";
import { T } from "../terms";
import type { TableView } from "./table";

export function AutomatonPanel({ scene, table }: { scene: Scene; table: TableView }): JSX.Element {
  const drawing = useTask((core) => core.drawGraph(table.automaton), [table]).value;
  const { rows, path } = focusOf(scene);
  if (table.automaton.nodes.length === 0)
    return <p class="muted">With {counted(table.states, "state")}, the automaton is too large to draw.</p>;
  return (
    <>
      <p class="muted small-print">
        The <T of="automaton" /> of the last closed table. Hollow states are <T of="blind" />, and a double
        ring accepts. Short edges lead{" "}
        {table.dead === "" ? (
          "back to the start"
        ) : (
          <>
            to the <T of="dead">dead state</T>
          </>
        )}{" "}
        <Bits word={table.dead} />.
      </p>
      {drawing && (
        <figure class="diagram automaton" aria-label="Automaton">
          <figcaption>
            <span class="muted grow">{counted(drawing.nodes.length, "state")}</span>
            <ExportMenu title="Automaton" drawing={drawing} />
          </figcaption>
          <Canvas
            drawing={drawing}
            description={`An automaton with ${counted(drawing.nodes.length, "state")}`}
            highlight={{ path, keys: rows.map((word) => `${word.length}:${word}`) }}
          />
        </figure>
      )}
    </>
  );
}
