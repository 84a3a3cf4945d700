// Any diagram with the questions that can be put to it. Each answer is a sentence, highlighted on the
// diagram and on the instance.
import "./explain.css";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Classifier } from "../../wasm/library/classifier";
import type { PackedDiagram } from "../../wasm/library/core";
import { assignmentOf } from "../../wasm/library/diagram";
import { asDeclared, byLayer, subjectOf } from "../../wasm/library/subject";
import { useRoomQuestion } from "../quiz/ask-the-room";
import { reasonPuzzle } from "../quiz/reason-puzzle";
import { DiagramView } from "../shared/diagram/diagram-view";
import { Failure } from "../shared/engine/activity";
import { type Task, useTask } from "../shared/engine/task";
import { Segmented } from "../shared/ui/controls";
import type { Answer, Case } from "./answer";
import { Caveat } from "./caveat";
import { ANSWERS, type Asked } from "./decision";
import { FIRST_INQUIRY, type Inquiry, QUESTIONS } from "./inquiry";
import { InstanceControls } from "./instance-controls";
import { useOverview } from "./overview";
import { useReasons } from "./reasons";
import { spelled } from "./words";

type Saved<T> = [T, (value: T) => void];

interface Props {
  diagram: PackedDiagram;
  title?: string;
  /** The classifier that the diagram was compiled from. */
  classifier?: Classifier;
  approximate?: boolean;
  /** The words for the decisions 0 and 1. */
  labels?: [string, string];
  /** The index of each feature's state: in the classifier's order if there is one, else in the diagram's. */
  instance?: Saved<number[]>;
  inquiry?: Saved<Inquiry>;
}

const CHOSEN_AS = { protected: "is protected", check: "is in the reason" };

/** The same object for as long as nothing in it changes, so that no answer is computed twice. */
function useCase(
  { diagram, classifier, approximate = false, labels = ["no", "yes"] }: Props,
  [instance, setInstance]: Saved<number[]>,
): Case {
  const subject = useMemo(() => subjectOf(diagram, classifier), [diagram, classifier]);
  const states = byLayer(subject, instance).map((state, layer) =>
    Math.min(state, (subject.features[layer]?.states.length ?? 1) - 1),
  );
  const latest = useRef(setInstance);
  latest.current = setInstance;
  return useMemo(
    () => ({
      ...subject,
      states,
      labels,
      approximate,
      adopt: (to) => latest.current(asDeclared(subject, to)),
    }),
    [subject, states.join(), approximate, ...labels],
  );
}

/** Dashed and solid edges stand for no and yes, so states of other names are written on the edges. */
function drawable({ diagram, features }: Case): PackedDiagram {
  const isNoAndYes = features.every(({ states }) => /^(no,yes|n,y|0,1|false,true|f,t)$/i.test(states.join()));
  return isNoAndYes ? diagram : { ...diagram, features };
}

function useAnswer(of: Case, [inquiry, setInquiry]: Saved<Inquiry>): [Task<unknown>, Answer?] {
  const { question } = inquiry;
  const [unlimited, setUnlimited] = useState<{ of: Case; question: string }>();
  const isUnlimited = unlimited?.of === of && unlimited.question === question;
  const effort: Asked["effort"] = [isUnlimited ? Infinity : undefined, () => setUnlimited({ of, question })];
  const names = new Set(question === "protected" || question === "check" ? inquiry[question] : []);
  const chosen = of.features.flatMap(({ name }, layer) => (names.has(name) ? [layer] : []));

  // The overview shows no instance, so taking one of its witnesses leads to a question that does.
  const adopt = (states: number[]): void => {
    of.adopt(states);
    setInquiry({ ...inquiry, question: "necessary" });
  };
  const reasons = useReasons(of, effort, question === "reasons");
  const overview = useOverview({ ...of, adopt }, question === "overview");
  const task = useTask(
    question === "reasons" || question === "overview"
      ? undefined
      : async (core) => ({ of, question, answer: await ANSWERS[question]({ core, of, chosen, effort }) }),
    [of, question, chosen.join(), isUnlimited],
  );
  if (question === "reasons") return reasons;
  if (question === "overview") return overview;
  // A longer search that is cancelled leaves the answer that the shorter one gave.
  const outdated = task.error && (task.value?.of !== of || task.value.question !== question);
  return [task, outdated ? undefined : task.value?.answer];
}

export function Explanations(props: Props): JSX.Element {
  const ownInstance = useState<number[]>([]);
  const ownInquiry = useState(FIRST_INQUIRY);
  const [inquiry, setInquiry] = props.inquiry ?? ownInquiry;
  const instance = props.instance ?? ownInstance;
  const of = useCase(props, instance);
  const [task, answer] = useAnswer(of, [inquiry, setInquiry]);
  const drawn = useMemo(() => drawable(of), [of.features]);
  const { question } = inquiry;
  const marked = spelled(of, answer?.marked ?? []);
  const paths = answer?.traced && assignmentOf(of.features, answer.traced);
  const prediction = useRoomQuestion(
    of,
    question === "reason" &&
      ((core) => reasonPuzzle(core, { ...of.diagram, features: of.features }, of.states, of.labels)),
  );
  if (prediction) return prediction;

  return (
    <div class="explanations" aria-busy={!task.fresh && !task.error}>
      <div class="questions">
        <Segmented
          label="Question"
          options={QUESTIONS}
          value={question}
          onChange={(to) => setInquiry({ ...inquiry, question: to })}
        />
      </div>
      <div class="evidence">
        <DiagramView title={props.title ?? "Diagram"} diagram={drawn} highlight={{ paths, rows: marked }} />
        <div class="beside">
          {question !== "overview" && (
            <section aria-label="Instance">
              <InstanceControls
                features={of.classifier?.features ?? of.features}
                instance={asDeclared(of, of.states)}
                onChange={instance[1]}
                marked={marked}
                choice={
                  question === "protected" || question === "check"
                    ? {
                        as: CHOSEN_AS[question],
                        names: inquiry[question],
                        onChange: (names) => setInquiry({ ...inquiry, [question]: names }),
                      }
                    : undefined
                }
              />
            </section>
          )}
          {answer?.panel}
        </div>
      </div>
      <div class="answer" role="status">
        <Failure task={task} />
        <div class="said">{answer?.sentence}</div>
        <Caveat of={of} ofInstance={question !== "overview"} />
      </div>
    </div>
  );
}
