// An equivalence query, put to a person: the hypothesis as a formula and as predictions to find fault with.
import type { JSX } from "preact";
import { useTask } from "../../shared/engine/task";
import { Button } from "../../shared/ui/controls";
import { useKeys } from "../../shared/ui/keys";
import { Switches } from "../../shared/ui/switches";
import { Label, spellAssignment, yesOrNo } from "../../shared/ui/words";
import { T } from "../terms";
import type { Fact } from "../work";
import type { Game, GameScene } from "./game";

const MOST_LITERALS = 24;
const MOST_PREDICTIONS = 32;

interface Props {
  game: Game;
  scene: GameScene;
  /** The assignment that the person is putting together, by switches or by clicking edges. */
  draft: string;
  onDraft: (assignment: string) => void;
  onHover: (assignment: string | undefined) => void;
}

function Predictions({ game, scene, onHover, predictions }: Props & { predictions: Fact[] }): JSX.Element {
  const { variables } = scene.run;
  if (predictions.length === 0) return <p class="muted">You have answered for every assignment.</p>;
  return (
    <div class="predictions">
      <table class="values" aria-label="Predictions">
        <thead>
          <tr>
            {variables.map((name) => (
              <th key={name} title={name}>
                {name}
              </th>
            ))}
            <th>guess</th>
          </tr>
        </thead>
        <tbody onPointerLeave={() => onHover(undefined)}>
          {predictions.map(({ assignment, label }) => (
            <tr key={assignment} onPointerEnter={() => onHover(assignment)}>
              {variables.map((name, level) => (
                <td key={name} class={assignment[level] === "1" ? undefined : "off"}>
                  {yesOrNo(assignment[level] === "1")}
                </td>
              ))}
              <td>
                <button
                  type="button"
                  title="This guess is wrong"
                  aria-label={`Wrong: ${yesOrNo(label)} for ${spellAssignment(variables, assignment)}`}
                  onFocus={() => onHover(assignment)}
                  onBlur={() => onHover(undefined)}
                  onClick={() => game.refute(assignment)}
                >
                  <Label label={label} />
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Draft({ game, scene, draft, onDraft }: Props): JSX.Element {
  const { hypothesis } = scene.view;
  const guess =
    useTask((core) => core.labelsOf(hypothesis, [draft]), [hypothesis, draft]).value?.[0] ?? false;
  return (
    <>
      <Switches label="Your counterexample" variables={scene.run.variables} word={draft} onChange={onDraft} />
      <Button onClick={() => game.refute(draft)}>
        <span>
          It guesses <Label label={guess} /> here: that is wrong
        </span>
      </Button>
    </>
  );
}

export function Proposal(props: Props): JSX.Element {
  const { game, scene } = props;
  const { hypothesis } = scene.view;
  const details = useTask(
    async (core) => ({
      formula: await core.shortFormula(hypothesis, MOST_LITERALS),
      predictions: await core.predictionsOf(hypothesis, scene.answers.facts, MOST_PREDICTIONS),
    }),
    [scene],
  ).value;
  useKeys({ c: game.accept });
  const constant = ["Always no", "Always yes"][hypothesis.root];
  return (
    <>
      <p class="formula" aria-live="polite">
        {constant ??
          (details &&
            (details.formula ? <code>{details.formula}</code> : "It has no short formula: see the diagram."))}
      </p>
      <Button class="primary" shortcut="C" onClick={game.accept}>
        Correct
      </Button>
      <p class="muted">
        If not, give a <T of="counterexample" />: click a wrong guess.
      </p>
      {details && <Predictions {...props} predictions={details.predictions} />}
      <p class="muted">Or set the variables, here or by clicking edges.</p>
      <Draft {...props} />
    </>
  );
}
