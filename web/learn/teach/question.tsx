// A membership query, put to a person.
import type { JSX } from "preact";
import { useAnnouncement } from "../../shared/ui/announce";
import { Button } from "../../shared/ui/controls";
import { useKeys } from "../../shared/ui/keys";
import { Paged } from "../../shared/ui/paged";
import { Scroller } from "../../shared/ui/scroller";
import { Label, sumUpAssignment } from "../../shared/ui/words";
import { Purpose } from "../sentence";
import type { Game, GameScene } from "./game";

interface Props {
  game: Game;
  scene: GameScene;
  heading: string;
  question: string;
  /** The target's answer, once the person has asked for a hint. */
  hint?: boolean;
}

export function Question({ game, scene, heading, question, hint }: Props): JSX.Element {
  const yes = (): void => game.answer(true);
  const no = (): void => game.answer(false);
  useAnnouncement(`${heading} ${sumUpAssignment(scene.run.variables, question)}.`);
  useKeys({ y: yes, n: no, 1: yes, 0: no });
  return (
    <>
      <Paged items={scene.run.variables} of="variables">
        {(page, first) => (
          <Scroller class="situation" label="The case">
            <dl>
              {page.map((name, at) => (
                <div key={name}>
                  <dt>{name}:</dt>{" "}
                  <dd>
                    <Label label={question[first + at] === "1"} />
                  </dd>
                </div>
              ))}
            </dl>
          </Scroller>
        )}
      </Paged>
      <div class="verdicts">
        <Button class="yes" shortcut="Y" onClick={yes}>
          Yes
        </Button>
        <Button class="no" shortcut="N" onClick={no}>
          No
        </Button>
      </div>
      <p class="hint" role="status">
        {hint !== undefined && (
          <>
            Your target says <Label label={hint} />.
          </>
        )}
      </p>
      <p class="muted">
        <Purpose frame={scene} />.
      </p>
    </>
  );
}
