import { deflateSync } from "node:zlib";

/** A link's fragment. `screens` is what a fresh page holds in `history.state`. */
export function fragmentTo(screens, screen, change) {
  const work = { ...screens.find((each) => each.screen === screen).work, ...change };
  return `#${screen}/1/${deflateSync(JSON.stringify(work)).toString("base64url")}`;
}
