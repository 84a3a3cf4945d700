/** About the length of its JSON. It stops counting soon after `enough`. */
function weightOf(value: unknown, enough: number): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 8;
  let weight = 8;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (weight > enough) break;
    weight += weightOf(part, enough - weight);
  }
  return weight;
}

export const outweighs = (value: unknown, weight: number): boolean => weightOf(value, weight) > weight;
