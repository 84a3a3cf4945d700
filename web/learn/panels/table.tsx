// The observation table, one block for each level. The cells left out are of the wrong length, and so 0.
import type { JSX } from "preact";
import { Paged } from "../../shared/ui/paged";
import { counted, shortened } from "../../shared/ui/words";
import { type Focus, focusOf } from "../focus";
import type { Scene } from "../scene";
import { T } from "../terms";
import { useReveal } from "./reveal";

export type TableView = NonNullable<Scene["view"]["table"]>;
type LevelView = TableView["levels"][number];

function noteOn({ word, role, blind, sameAs }: LevelView["rows"][number], dead: string): string {
  if (word === "") return blind ? "start, blind" : "start";
  if (role === "state") return word === dead ? "dead" : blind ? "blind" : "";
  return sameAs === undefined ? "" : `like ${shortened(sameAs)}`;
}

function Level({
  view,
  name,
  dead,
  focus,
}: {
  view: LevelView;
  name: string;
  dead: string;
  focus: Focus;
}): JSX.Element {
  return (
    <table class="level">
      <caption>{name}</caption>
      <thead>
        <tr>
          <td />
          {view.columns.map((column) => (
            <th key={column} scope="col" class={column === focus.column ? "marked" : undefined}>
              {shortened(column)}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {view.rows.map((row) => {
          const marked = focus.rows.includes(row.word);
          return (
            <tr key={row.word} class={`${row.role}${row.blind ? " blind" : ""}${marked ? " marked" : ""}`}>
              <th scope="row">{shortened(row.word)}</th>
              {view.columns.map((column, at) => (
                <td key={column} class={marked && column === focus.column ? "marked" : undefined}>
                  {row.cells[at]}
                </td>
              ))}
              <td class="note">{noteOn(row, dead)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function TablePanel({ scene, table }: { scene: Scene; table: TableView }): JSX.Element {
  const { variables } = scene.run;
  const focus = focusOf(scene);
  const root = useReveal<HTMLDivElement>(focus.column === undefined ? ".marked" : "td.marked", scene);
  const nameOf = (level: number): string =>
    `${counted(level, "bit")}, ${level < variables.length ? `before ${variables[level]}` : level === variables.length ? "complete" : "too long"}`;
  return (
    <div ref={root} class="observations">
      <p class="muted small-print">
        A cell is the target's value on its <T of="row" /> followed by its column; λ is the empty word. Bold
        rows are <T of="state">states</T>, some of them <T of="blind" /> or <T of="dead" />.
        {table.abridged &&
          ` With ${counted(table.states, "state")} and ${counted(table.suffixes, "column")}, only the part in hand is shown.`}
      </p>
      <Paged
        items={table.levels}
        of="levels"
        size={24}
        follow={table.levels.findIndex(({ level }) => level === focus.rows[0]?.length)}
      >
        {(page) =>
          page.map((view) => (
            <Level key={view.level} view={view} name={nameOf(view.level)} dead={table.dead} focus={focus} />
          ))
        }
      </Paged>
    </div>
  );
}
