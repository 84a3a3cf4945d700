// The diagram as a whole, and the part that each feature plays in it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Core } from "../../wasm/library/core";
import { type Task, useTask } from "../shared/engine/task";
import { Button, Segmented } from "../shared/ui/controls";
import { Group } from "../shared/ui/group";
import { Paged } from "../shared/ui/paged";
import { counted, percent } from "../shared/ui/words";
import type { Answer, Case } from "./answer";
import { Decision, Defined, Marked } from "./words";

type Overview = ReturnType<Core["overviewOf"]> & { rate?: number };
type Role = Overview["roles"][number];
type Way = "rise" | "fall";

const TRENDS = { unused: "unused", increasing: "↑ raises", decreasing: "↓ lowers", mixed: "↕ both" };

function ofWhole(of: Case, { positive, rate, roles }: Overview): Answer {
  const layersThatAre = (trend: Role["trend"]): number[] =>
    [...roles.keys()].filter((layer) => roles[layer]?.trend === trend);
  const unused = layersThatAre("unused");
  const mixed = layersThatAre("mixed").length;
  const sentence = (
    <>
      The decision is <Decision of={of} is /> for <b>{percent(positive)}</b> of all instances
      {rate !== undefined && (
        <>
          , and <b>{percent(rate)}</b> of those that the network expects
        </>
      )}
      . It is {mixed > 0 && "not "}
      <Defined term="monotone" />
      {mixed > 0 && `: ${counted(mixed, "feature")} can push it both ways`}.{" "}
      {unused.length === 0 ? (
        "Every feature is used."
      ) : (
        <>
          It never depends on <Marked of={of} layers={unused} />.
        </>
      )}
    </>
  );
  return { sentence, marked: unused };
}

function ofFeature(
  of: Case,
  layer: number,
  role: Role,
  [chosenWay, setWay]: [Way, (way: Way) => void],
): Answer {
  const name = <Marked of={of} layers={[layer]} />;
  const way = role[chosenWay] ? chosenWay : role.rise ? "rise" : "fall";
  const witness = role[way] && [...role[way]];
  if (!witness) return { sentence: <>No decision depends on {name}.</>, marked: [layer] };
  const [from, to] = of.features[layer]?.states.slice(witness[layer]) ?? [];
  const label = <Decision of={of} is={way === "rise"} />;
  const sentence = (
    <>
      The <Defined term="influence" /> of {name} is <b>{percent(role.influence)}</b>. A later state can push
      the decision {role.trend === "mixed" ? "both ways" : <>only towards {label}</>}: on the marked path,
      going from <b>{from}</b> to <b>{to}</b> turns it into {label}.{" "}
      {role.trend === "mixed" && (
        <Segmented
          label="Witness"
          options={{ rise: `To ${of.labels[1]}`, fall: `To ${of.labels[0]}` }}
          value={way}
          onChange={setWay}
        />
      )}{" "}
      <Button onClick={() => of.adopt(witness)}>Use this instance</Button>
    </>
  );
  return { sentence, marked: [layer], traced: witness };
}

function Roles({
  of,
  roles,
  picked,
  onPick,
}: {
  of: Case;
  roles: Role[];
  picked?: number;
  onPick: (layer?: number) => void;
}): JSX.Element {
  const ranked = [...roles.entries()].sort(([, a], [, b]) => b.influence - a.influence);
  const most = ranked[0]?.[1].influence || 1;
  return (
    <section class="roles" aria-label="Influence of each feature">
      <p class="muted">
        Features by <Defined term="influence" />, and what a later state does to the decision. Choose one for
        an example.
      </p>
      <Paged items={ranked} of="features">
        {(page) => (
          <Group label="Features by influence">
            {page.map(([layer, { influence, trend }]) => (
              <button
                key={layer}
                type="button"
                class="choice"
                style={{ "--share": `${(100 * influence) / most}%` }}
                aria-pressed={layer === picked}
                onClick={() => onPick(layer === picked ? undefined : layer)}
              >
                <span>{of.features[layer]?.name}</span> <span>{percent(influence)}</span>{" "}
                <span class="muted">{TRENDS[trend]}</span>
              </button>
            ))}
          </Group>
        )}
      </Paged>
    </section>
  );
}

export function useOverview(of: Case, active: boolean): [Task<unknown>, Answer?] {
  const { diagram, classifier, order, features } = of;
  const [name, setName] = useState<string>();
  const way = useState<Way>("rise");
  const task = useTask(
    active
      ? async (core) => ({
          diagram,
          ...(await core.overviewOf(diagram)),
          rate: classifier && (await core.positiveRate(diagram, classifier, order)),
        })
      : undefined,
    [diagram, classifier],
  );
  if (task.value?.diagram !== diagram) return [task];
  const { roles } = task.value;
  const layer = features.findIndex((feature) => feature.name === name);
  const role = roles[layer];
  const panel = (
    <Roles of={of} roles={roles} picked={layer} onPick={(to) => setName(features[to ?? -1]?.name)} />
  );
  return [task, { ...(role ? ofFeature(of, layer, role, way) : ofWhole(of, task.value)), panel }];
}
