import { deflateSync } from "node:zlib";

/** A link's fragment that holds `text`, whether or not that is sound work. */
export const fragmentOf = (screen, text, version = 1) =>
  `#${screen}/${version}/${deflateSync(text).toString("base64url")}`;

/** A fragment with a screen's first work, changed. `screens` is what a fresh page holds in `history.state`. */
export function fragmentTo(screens, screen, change) {
  const work = { ...screens.find((each) => each.screen === screen).work, ...change };
  return fragmentOf(screen, JSON.stringify(work));
}
