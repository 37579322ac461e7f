import { lastWhere } from "../app/arrays";
import { Choice } from "../components/Choice";
import { opponentOf } from "../home/opponents";
import type { Level } from "../protocol/generated";
import { FigureField, SelectField, TypedField } from "./Fields";
import { fill, form } from "./form";

const untils = [
  { value: "games", text: "A number of games" },
  { value: "precision", text: "A precision" },
] as const;

/** Who plays a study's games, and how many of them. */
export function DesignFields({ levels, sides }: { levels: Level[]; sides?: string[] }) {
  const { players, until } = form.value;
  const stronger = lastWhere(levels, ({ name }) => players.includes(name));
  // The findings call a player by the name that the command line has for it.
  const options = levels.map(({ name, looksAhead }) => ({
    value: name,
    text: opponentOf(name).title + (looksAhead ? ` (${name})` : ""),
  }));
  return (
    <fieldset class="stack">
      <legend class="eyebrow">How are the games played?</legend>
      <div class="lab-fields">
        {(["the first side", "the second side"] as const).map((unnamed, side) => (
          <SelectField
            key={unnamed}
            label={`Player for ${sides?.[side] ?? unnamed}`}
            options={options}
            value={players[side] ?? ""}
            onChange={(one) => fill({ players: side ? [players[0], one] : [one, players[1]] })}
          />
        ))}
      </div>
      {stronger?.looksAhead && (
        <p class="muted">
          A player that looks ahead takes seconds or minutes over a game, so begin with a few.
        </p>
      )}
      <div class="lab-fields">
        <Choice
          label="Play until"
          options={untils}
          value={until}
          onChange={(chosen) => fill({ until: chosen })}
        />
        {until === "games" ? (
          <FigureField
            label="Games"
            name="games"
            isWhole
            least={1}
            placeholder={String(stronger?.usualGames ?? "")}
          />
        ) : (
          <FigureField label="Percentage points either way" name="precision" least={0} required />
        )}
        <TypedField label="Seed, to repeat a study" name="seed" placeholder="Optional" />
      </div>
    </fieldset>
  );
}
