import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { SideMark } from "../components/SideMark";
import type { Side, Table } from "../protocol/generated";
import { fetchSurvivors } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { KeepArmy } from "./KeepArmy";
import { RollCall } from "./RollCall";
import "./SurvivorsDialog.css";

const sides = [0, 1] as const;

const shares = [
  { value: "none", text: "None" },
  { value: "1/4", text: "¼" },
  { value: "1/3", text: "⅓" },
  { value: "half", text: "Half" },
  { value: "3/4", text: "¾" },
  { value: "all", text: "All" },
];

export const ownSideAt = ({ role }: Table): Side => (role === "second" ? 1 : 0);

interface Props {
  token: string;
  side?: Side;
  onClose: () => void;
}

/** What a game has left of each side, to keep as an army for the next. */
export function SurvivorsDialog({ token, side: first = 0, onClose }: Props) {
  const [side, setSide] = useState(first);
  // A campaign often lets the winner recover more than the loser.
  const [chosen, choose] = useState<Record<Side, string>>({ 0: "none", 1: "none" });
  const recover = chosen[side];
  const { value, error, isPending } = useAnswer(`${token} ${recover}`, () =>
    fetchSurvivors(token, recover),
  );
  const army = value?.sides[side];
  return (
    <Dialog title="Survivors" class="survivors" onClose={onClose}>
      <Problem error={error} />
      {!army && !error && <p class="muted">Calling the roll…</p>}
      {army && (
        <>
          {!value.over && <p>The game is not over, so these are the armies as they stand.</p>}
          <Choice
            label="Side"
            options={sides.map((each) => ({
              value: each,
              text: (
                <>
                  <SideMark side={each} /> {value.sides[each].name}
                </>
              ),
            }))}
            value={side}
            onChange={setSide}
          />
          <div class="survivors-recovery">
            <p>
              <b>Losses that recover</b> <span class="muted">(rounded down)</span>
            </p>
            <Choice
              label="Losses that recover"
              options={shares}
              value={recover}
              onChange={(share) => choose({ ...chosen, [side]: share })}
            />
          </div>
          <div class="stack" aria-busy={isPending}>
            <RollCall army={army} />
            {army.notes.map((note, index) => (
              <p key={index}>{note}</p>
            ))}
          </div>
          <div class="survivors-foot">
            <p role="status">
              <b>{army.summary}</b> {!army.toml && "Let more recover, to bring some back."}
            </p>
            {army.toml && (
              <KeepArmy key={side} side={army.name} toml={army.toml} isStale={isPending} />
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
