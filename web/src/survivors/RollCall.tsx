import type { SurvivingArmy } from "../protocol/generated";

/** Each unit's strength before the battle, after it, and for the next. */
export function RollCall({ army }: { army: SurvivingArmy }) {
  const usual = army.units[0]?.measure;
  const isUniform = army.units.every(({ measure }) => measure === usual);
  return (
    <table class="roll-call stackable">
      <caption class="visually-hidden">{army.name}</caption>
      <thead>
        <tr>
          <th scope="col">{isUniform ? `Unit’s ${usual}` : "Unit"}</th>
          <th scope="col">Before</th>
          <th scope="col">After</th>
          <th scope="col">Next battle</th>
        </tr>
      </thead>
      <tbody>
        {army.units.map((unit) => (
          <tr key={unit.name} class={unit.next === null ? "muted" : undefined}>
            <th scope="row">
              {unit.name} {!isUniform && <small class="muted">{unit.measure}</small>}
            </th>
            <td>{unit.before}</td>
            <td>{unit.fate ?? unit.after}</td>
            <td>
              {unit.next === null ? (
                "lost"
              ) : (
                <>
                  <b>{unit.next}</b> of {unit.full}
                </>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
