// An invented naive Bayes classifier with features of five, three and two states, and its answers by enumeration.
const PRIOR = [0.55, 0.45];
const FEATURES = {
  sky: { sun: [0.1, 0.45], cloud: [0.17, 0.3], fog: [0.2, 0.14], rain: [0.28, 0.08], snow: [0.25, 0.03] },
  wind: { calm: [0.3, 0.35], breeze: [0.2, 0.55], ">=30": [0.5, 0.1] },
  weekend: { no: [0.8, 0.4], yes: [0.2, 0.6] },
};

const declared = Object.entries(FEATURES).map(([name, states]) => {
  const row = (ofClass) =>
    Object.values(states)
      .map((chances) => chances[ofClass])
      .join(", ");
  const names = Object.keys(states);
  return `variable ${name} { type discrete [${names.length}] { ${names.join(", ")} }; }
probability (${name} | picnic) { (stay) ${row(0)}; (go) ${row(1)}; }`;
});

export const PICNIC = `network picnic {}
variable picnic { type discrete [2] { stay, go }; }
probability (picnic) { table ${PRIOR.join(", ")}; }
${declared.join("\n")}
`;

export const picnicInstances = Object.entries(FEATURES)
  .reduce(
    (partial, [name, states]) =>
      partial.flatMap(({ instance, masses }) =>
        Object.entries(states).map(([state, chances]) => ({
          instance: { ...instance, [name]: state },
          masses: masses.map((mass, ofClass) => mass * chances[ofClass]),
        })),
      ),
    [{ instance: {}, masses: PRIOR }],
  )
  .map(({ instance, masses: [stay, go] }) => ({
    instance,
    probability: stay + go,
    posterior: go / (stay + go),
    decision: Number(go >= stay),
  }));
