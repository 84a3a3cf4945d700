/** Lines and columns start at 1. Columns and lengths count Unicode code points. */
export interface Place {
  line: number;
  column: number;
  length: number;
}

/** Bad input, input past a limit, or a teacher that contradicts itself. */
export type Fault = "input" | "limit" | "contradiction";

/** Input that was refused. `message` holds the place and the cause; `reason` is the cause alone. */
export class ObddError extends Error {
  override readonly name = "ObddError";

  constructor(
    readonly reason: string,
    readonly fault: Fault = "input",
    readonly place?: Place,
  ) {
    super(place ? `line ${place.line}, column ${place.column}: ${reason}` : reason);
  }
}
