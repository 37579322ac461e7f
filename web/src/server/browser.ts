import { newId, stored, tryToStore } from "../app/storage";

/** Lets the server tell a page that comes back from another that opens the same seat. */
export const browser = /^\w+$/.exec(stored("browser") ?? "")?.[0] ?? newId();
tryToStore("browser", browser);
