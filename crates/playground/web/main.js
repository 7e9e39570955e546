// The page as `recrea serve` gives it.

import { start } from "./shell/app.js";
import { server } from "./shell/server.js";

start(server);
