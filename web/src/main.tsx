// First, so that each component's styles come after those that they refine.
import "./style/base.css";
import "./style/tooOld.css";
import { render } from "preact";
import { App } from "./app/App";
import { moveInWhenHost } from "./backups/movingIn";
import { dropDoubleTaps } from "./components/doubleTap";
import { tendOpenFiles } from "./library/OpenFile";
import { followTextSize } from "./style/textSize";

followTextSize();
dropDoubleTaps();
moveInWhenHost();
tendOpenFiles();
render(<App />, document.getElementById("app") ?? document.body);
