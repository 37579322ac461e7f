import { Problem } from "../components/Problem";
import { Scroller } from "../components/Scroller";
import { useAnswer } from "../server/useAnswer";
import { fetchMatchUps } from "../server/workshop";
import { chanceText, estimateText } from "../text/estimates";
import { type Meeting, meetingKey, readMeeting } from "./contenders";
import { kindsAmong } from "./copies";
import "./MatchUpTable.css";

/** Green where the attacker has the better of it, and red where the defender has. */
const tintOf = (lead: number) => ({
  "--tint": lead > 0 ? "var(--accent)" : "var(--side-0)",
  "--tint-strength": 0.35 * Math.abs(lead),
});

export function MatchUpTable({ meeting }: { meeting: Meeting }) {
  const { value, error, isPending } = useAnswer(meetingKey(meeting), (signal) =>
    readMeeting(meeting).then((armies) => fetchMatchUps(armies, signal)),
  );
  if (isPending) return <p role="status">Fighting every pair to the finish…</p>;
  if (!value) return <Problem error={error} />;
  const { cells } = value;
  const attackers = kindsAmong(value.attackers, (at) => cells[at]);
  const defenders = kindsAmong(value.defenders, (at) => cells.map((row) => row[at]));
  const rolls = cells
    .flat()
    .reduce((least, { sampled = least }) => Math.min(least, sampled), Infinity);
  return (
    <>
      <p class="muted">
        The unit on the left charges the one above, and they fight to the finish. Each cell gives
        the attacker’s chance of winning, and below it the defender’s.
      </p>
      {rolls < Infinity && (
        <p class="notice">
          The cells in italics would take too long to count. {estimateText(rolls)}
        </p>
      )}
      <Scroller label="Match-ups">
        <table class="match-ups">
          <thead>
            <tr>
              <td />
              {defenders.map((defender) => (
                <th key={defender.at} scope="col">
                  {defender.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attackers.map((attacker) => (
              <tr key={attacker.at}>
                <th scope="row">{attacker.title}</th>
                {defenders
                  .flatMap(({ at }) => cells[attacker.at]?.[at] ?? [])
                  .map(({ attackerWins, defenderWins, sampled }, at) => (
                    <td
                      key={at}
                      data-estimate={sampled}
                      style={tintOf(attackerWins - defenderWins)}
                    >
                      <b>{chanceText(attackerWins, sampled)}</b>{" "}
                      <small>{chanceText(defenderWins, sampled)}</small>
                      {sampled && <span class="visually-hidden">, estimated</span>}
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
