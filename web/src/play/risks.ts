// The commands that leave a standing choice of risk, and take it back.

import type { Order } from "../protocol/messages";

export const standingVerb = "always";
const askingVerb = "ask";

/** These have a dialog of their own, and no button among a unit's orders. */
export const isAboutRisk = ({ verb }: Order) => verb === standingVerb || verb === askingVerb;

/** `who` is a handle, or "all". */
export const alwaysRisking = (who: string, dice: number) => `${standingVerb} ${who} ${dice}`;

export const askingAgain = (who: string) => `${askingVerb} ${who}`;
