import { useState } from "preact/hooks";
import { AdviceChart } from "../components/AdviceChart";
import { Choice } from "../components/Choice";
import { Problem } from "../components/Problem";
import { useKeys } from "../map/keys";
import type { Gamble, Prompt } from "../protocol/generated";
import { adviceOn } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
import type { Commander } from "./commander";
import { hasFingers } from "./words";

type Scope = "roll" | "unit" | "all";

const scopes: { value: Scope; text: string }[] = [
  { value: "roll", text: "This roll" },
  { value: "unit", text: "Always, this unit" },
  { value: "all", text: "Always, all" },
];

interface Props {
  commander: Commander;
  prompt: Prompt;
  gamble: Gamble;
}

/** The chart on which a player chooses how many dice to risk, and so rolls them. */
export function RiskChoice({ commander, prompt, gamble }: Props) {
  const { token, table } = commander.game;
  const [scope, setScope] = useState<Scope>("roll");
  const { call } = gamble.roll;
  const { value: advice, error } = useAnswer(JSON.stringify(call), () => adviceOn({ token }, call));
  const isMaster = table.mode === "master";
  // A standing choice is cut to the cap of each roll, so it may be any number.
  const mayExceed = isMaster || scope !== "roll";

  function commandFor(dice: number): string {
    if (scope === "all") return `${table.riskVerbs?.always} all ${dice}`;
    if (scope === "unit") return `${gamble.standingCommand} ${dice}`;
    return `${dice > gamble.most && isMaster ? gamble.umpiresCommand : gamble.command} ${dice}`;
  }
  const choose = (dice: number) => commander.act({ type: "command", command: commandFor(dice) });
  useKeys(document, ({ key, repeat }) => {
    if (!/^\d$/.test(key)) return false;
    if (!repeat) choose(Number(key) || 10);
    return true;
  });

  const hasCap = advice?.prospects.some(({ choice }) => choice > gamble.most);
  const cap = isMaster
    ? "As game master you may allow a hatched one."
    : "A hatched one needs a game master.";
  return (
    <div class="play-risk" aria-busy={!advice && !error}>
      <p class="play-advice">{prompt.advice}</p>
      <Problem error={error} />
      {advice && (
        <AdviceChart advice={advice} most={gamble.most} mayExceed={mayExceed} onChoose={choose} />
      )}
      <Choice label="Use the number for" options={scopes} value={scope} onChange={setScope} />
      <p class="play-hint">
        {hasFingers() ? "Tap" : "Click"} a number to roll.{" "}
        {scope === "roll" ? hasCap && cap : "Later rolls use it too, or their cap if that is less."}
      </p>
    </div>
  );
}
