// How probabilities and partial sums are written.

export function percent(probability: number): string {
  if (probability > 0 && probability < 1e-6) return probability.toExponential(1);
  // A posterior of 99.996% must not pass for a certainty.
  if (probability > 0.9995 && probability < 1) return "over 99.9%";
  return probability.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
}

/** Rounded up, so that it is still a bound. */
export function bound(probability: number): string {
  return probability.toLocaleString("en", {
    style: "percent",
    maximumSignificantDigits: 3,
    roundingMode: "ceil",
  });
}

export function signed(nats: number, digits = 2): string {
  const format = {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  } as const;
  return nats.toLocaleString("en", format).replace("-", "−");
}
