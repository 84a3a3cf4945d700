// A diagram too large to read: one bar for each level's width, and a close-up of any level.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PackedDiagram } from "../../../wasm/library/core";
import { featureNames } from "../../../wasm/library/diagram";
import { useTask } from "../engine/task";
import { Button } from "../ui/controls";
import { counted } from "../ui/words";
import { Canvas } from "./canvas";

// As in core/layout/picture.hpp.
const EXCERPT_WIDTH = 6;

function CloseUp({
  diagram,
  level,
  onBack,
}: {
  diagram: PackedDiagram;
  level: number;
  onBack: () => void;
}): JSX.Element {
  const [first, setFirst] = useState(0);
  const picture = useTask(
    (core) => core.pictureOf(diagram, { form: "reduced", excerpt: { level, first } }),
    [diagram, level, first],
  ).value;
  const width = picture?.widths[level] ?? 0;
  const end = Math.min(first + EXCERPT_WIDTH, width);
  const caption = `${featureNames(diagram)[level]}: ${width === 0 ? "no nodes" : `nodes ${first + 1} to ${end} of ${width}`}`;
  return (
    <>
      <div class="actions close-up">
        <Button onClick={onBack}>All levels</Button>
        <Button
          icon="back"
          label="Earlier nodes"
          unavailable={first === 0 && "These are the first nodes."}
          onClick={() => setFirst(first - EXCERPT_WIDTH)}
        />
        <Button
          icon="forward"
          label="Later nodes"
          unavailable={end === width && "These are the last nodes."}
          onClick={() => setFirst(end)}
        />
        <span class="muted">{caption}</span>
      </div>
      {picture?.drawing && <Canvas drawing={picture.drawing} description={caption} />}
    </>
  );
}

export function Profile({
  diagram,
  widths,
  marked,
}: {
  diagram: PackedDiagram;
  widths: number[];
  marked?: string[];
}): JSX.Element {
  const [level, setLevel] = useState<number>();
  if (level !== undefined && level < widths.length) {
    return <CloseUp diagram={diagram} level={level} onBack={() => setLevel(undefined)} />;
  }
  const names = featureNames(diagram);
  const isMarked = new Set<string | undefined>(marked);
  const widest = Math.max(1, ...widths);
  return (
    <div class="profile">
      <p class="muted">
        Too large to draw whole. Each bar is the width of a level: choose one to see its nodes.
      </p>
      {widths.map((width, at) => (
        <button
          key={at}
          type="button"
          class={isMarked.has(names[at]) ? "marked" : undefined}
          aria-label={`${names[at]}: ${counted(width, "node")}`}
          onClick={() => setLevel(at)}
        >
          <i>{names[at]}</i>
          <span class="bar" style={{ width: `${(100 * width) / widest}%` }} />
          <span>{width.toLocaleString("en")}</span>
        </button>
      ))}
    </div>
  );
}
