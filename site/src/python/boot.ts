// The page imports this first, so that the runtime is on its way while the rest of the page is set up.
import { python } from "./client";

python.boot();
