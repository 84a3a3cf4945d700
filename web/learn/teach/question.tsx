// A membership query, put to a person.
import type { JSX } from "preact";
import { Button } from "../../shared/ui/controls";
import { useKeys } from "../../shared/ui/keys";
import { Label } from "../../shared/ui/words";
import { Purpose } from "../sentence";
import type { Game, GameScene } from "./game";

interface Props {
  game: Game;
  scene: GameScene;
  question: string;
  /** The target's answer, once the person has asked for a hint. */
  hint?: boolean;
}

export function Question({ game, scene, question, hint }: Props): JSX.Element {
  const yes = (): void => game.answer(true);
  const no = (): void => game.answer(false);
  useKeys({ y: yes, n: no, 1: yes, 0: no });
  return (
    <>
      <dl class="situation" aria-live="polite" aria-atomic="true">
        {scene.run.variables.map((name, level) => (
          <div key={name}>
            <dt>{name}:</dt>{" "}
            <dd>
              <Label label={question[level] === "1"} />
            </dd>
          </div>
        ))}
      </dl>
      <div class="verdicts">
        <Button class="yes" shortcut="Y" onClick={yes}>
          Yes
        </Button>
        <Button class="no" shortcut="N" onClick={no}>
          No
        </Button>
      </div>
      {hint !== undefined && (
        <p class="hint" role="status">
          Your target says <Label label={hint} />.
        </p>
      )}
      <p class="muted">
        <Purpose frame={scene} />.
      </p>
    </>
  );
}
