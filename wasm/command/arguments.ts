// Parsers for option values. What they refuse is bad usage.
import { InvalidArgumentError } from "commander";

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(",").map((name) => name.trim());
}
