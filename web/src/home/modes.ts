import type { Mode } from "../protocol/generated";

export const modes: Record<Mode, { title: string; text: string; hasSide: boolean }> = {
  computer: {
    title: "Against the computer",
    text: "It commands the other army.",
    hasSide: true,
  },
  shared: { title: "At one screen", text: "Two players take turns here.", hasSide: false },
  friend: { title: "With a friend", text: "Send them a secret link.", hasSide: true },
  umpire: { title: "On a real table", text: "Your figures, with an umpire.", hasSide: false },
  master: {
    title: "As game master",
    text: "You run and edit both sides.",
    hasSide: false,
  },
};
