// How bounds and partial sums are written.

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
