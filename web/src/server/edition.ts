import type { Asked, Edition } from "../app/edition";
import { browser } from "./browser";

function fetchFromServer({ method, path, key, body, signal }: Asked): Promise<Response> {
  const headers = new Headers({ "Astragal-Browser": browser });
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (typeof body === "string") headers.set("Content-Type", "application/json");
  return fetch(path, { method, headers, body, signal });
}

export const edition: Edition = {
  hasServer: true,
  fetch: fetchFromServer,
  openSocket(token) {
    const address = `${location.origin.replace(/^http/, "ws")}/api/table/socket`;
    return new WebSocket(address, ["astragal", token, `page.${browser}`]);
  },
};
