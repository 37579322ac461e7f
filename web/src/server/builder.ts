// What the army builder asks, for the host or for a guest.

import { computed, signal } from "@preact/signals";
import { route } from "../app/route";
import { stored } from "../app/storage";
import type { NewOffer } from "../protocol/generated";
import { call } from "./call";
import { hostKey } from "./hostKey";

/** The token in the address of a guest's page, or else the host's key. */
export const builderKey = computed(() => {
  const [place, token] = route.value.path;
  return place === "guest" && token ? token : hostKey.value;
});

/** The token by which this browser last reached the builder as a guest. */
export const lastGuestKey = signal(stored("club"));

export const fetchGuest = (key: string) => call("GET /api/guest", { key });

export const offerArmy = (body: NewOffer) =>
  call("POST /api/offers", { key: builderKey.value, body });

export const askForClubLink = (method: "GET" | "PUT" | "DELETE") =>
  call(`${method} /api/club-link`, { key: hostKey.value });

export const takeOffer = (name: string, version: string) =>
  call("POST /api/offers/*/take", { key: hostKey.value, words: [name], body: { version } });
