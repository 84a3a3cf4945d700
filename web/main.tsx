import "./shared/ui/theme.css";
import "./shared/ui/controls.css";
import { render } from "preact";
import { App } from "./shell/app";
import { followHistory } from "./shell/history";

await followHistory();
render(<App />, document.getElementById("app") as HTMLElement);
