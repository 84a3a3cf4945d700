// Writing share links. shell/saved.ts reads them, and docs/saved-work.md specifies them.
import { zlibSync } from "fflate";
import type { RoomOption } from "./room";

export const FORMAT_VERSION = 1;

export function fragmentOf(screen: string, work: unknown, roomOptions: RoomOption[] = []): string {
  const packed = zlibSync(new TextEncoder().encode(JSON.stringify(work)));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${[screen, FORMAT_VERSION, data, ...roomOptions].join("/")}`;
}

/** A local path would tell others about this computer, and be of no use to them. */
export function publicAddress(): string {
  if (location.protocol.startsWith("http")) return location.origin + location.pathname;
  return import.meta.env.OBDD_PUBLIC_URL ?? "";
}
