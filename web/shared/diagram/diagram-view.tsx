// A diagram as every screen shows it: with a title, its size, and the choice of reduced or layered form.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Core, PackedDiagram } from "../../../wasm/library/core";
import type { Drawing, DrawnEdge } from "../../../wasm/library/figure";
import { Failure } from "../engine/activity";
import { useTask } from "../engine/task";
import { Segmented } from "../ui/controls";
import { Term } from "../ui/term";
import { counted } from "../ui/words";
import { Canvas } from "./canvas";
import type { Highlight } from "./marks";
import { Profile } from "./profile";

type Options = Parameters<Core["pictureOf"]>[1];
export type Form = Options["form"];

interface Props {
  title: string;
  diagram: PackedDiagram;
  identities?: Options["identities"];
  highlight?: Highlight;
  onEdge?: (edge: DrawnEdge, drawing: Drawing) => void;
  /** For a screen that saves the form with its work. */
  form?: [Form, (form: Form) => void];
  /** Shown under the picture. */
  children?: ComponentChildren;
}

const WIDTH =
  "The most nodes on any one level. In layered form no edge skips a level: a hollow node stands wherever one would.";

export function DiagramView({
  title,
  diagram,
  identities,
  highlight,
  onEdge,
  children,
  ...props
}: Props): JSX.Element {
  const ownForm = useState<Form>("reduced");
  const [form, setForm] = props.form ?? ownForm;
  const task = useTask(
    async (core) => ({ diagram, ...(await core.pictureOf(diagram, { form, identities })) }),
    [diagram, form, identities],
  );
  const picture = task.value;
  const size = counted(picture?.widths.reduce((sum, width) => sum + width, 0) ?? 0, "node");
  return (
    <figure class="diagram" aria-label={title} aria-busy={!task.fresh}>
      <figcaption>
        <h2>{title}</h2>
        <span class="muted grow">
          {size}, <Term means={WIDTH}>width</Term>{" "}
          {Math.max(0, ...(picture?.widths ?? [])).toLocaleString("en")}
        </span>
        <Segmented
          label="Form"
          options={{ reduced: "Reduced", layered: "Layered" }}
          value={form}
          onChange={setForm}
        />
      </figcaption>
      <Failure task={task} />
      {picture?.drawing && (
        <>
          <Canvas
            drawing={picture.drawing}
            description={`${title}: a decision diagram with ${size}`}
            highlight={highlight}
            onEdge={onEdge}
          />
          <p class="legend muted">
            <span class="solid" /> yes (1) <span class="dashed" /> no (0)
          </p>
        </>
      )}
      {picture && !picture.drawing && <Profile diagram={picture.diagram} widths={picture.widths} />}
      {children}
    </figure>
  );
}
