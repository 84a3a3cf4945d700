// Sets the state of each feature: in a list, or on a grid if the features are pixels.
import "./explain.css";
import type { JSX } from "preact";
import { Segmented, Select } from "../shared/ui/controls";
import { Group } from "../shared/ui/group";
import { Paged } from "../shared/ui/paged";
import { PixelGrid, pixelsOf } from "./pixel-grid";

export interface InstanceProps {
  features: { name: string; states: string[] }[];
  /** The index of each feature's state. */
  instance: number[];
  onChange: (instance: number[]) => void;
  /** The names of the features to highlight. */
  marked?: string[];
  /** With this, features can also be chosen. `as` completes the name of each checkbox: "job is protected". */
  choice?: { as: string; names: string[]; onChange: (names: string[]) => void };
}

const LONGEST_SIDE_BY_SIDE = 14;

function FeatureList({ features, instance, onChange, marked, choice }: InstanceProps): JSX.Element {
  const isMarked = new Set(marked);
  return (
    <Paged items={features} of="features">
      {(page, first) => (
        <Group class="feature-list" label="Features">
          {" "}
          {page.map(({ name, states }, at) => {
            const feature = first + at;
            const control = {
              label: name,
              options: Object.fromEntries(states.entries()),
              value: `${instance[feature]}`,
              onChange: (state: string) => onChange(instance.with(feature, Number(state))),
            };
            return (
              <div key={name} class={isMarked.has(name) ? "marked" : undefined} title={name}>
                {choice && (
                  <input
                    type="checkbox"
                    aria-label={`${name} ${choice.as}`}
                    checked={choice.names.includes(name)}
                    onChange={({ currentTarget: { checked } }) =>
                      choice.onChange(
                        checked ? [...choice.names, name] : choice.names.filter((other) => other !== name),
                      )
                    }
                  />
                )}
                {states.length > 3 || states.join("").length > LONGEST_SIDE_BY_SIDE ? (
                  <Select {...control} />
                ) : (
                  <div class="field">
                    <span>
                      {name}
                      {isMarked.has(name) && <span class="spoken">, marked</span>}
                    </span>
                    <Segmented {...control} />
                  </div>
                )}
              </div>
            );
          })}
        </Group>
      )}
    </Paged>
  );
}

export function InstanceControls(props: InstanceProps): JSX.Element {
  const pixels = pixelsOf(props.features);
  return pixels ? <PixelGrid pixels={pixels} {...props} /> : <FeatureList {...props} />;
}
