// Army lists as players keep them. The roster is our own, in BattleScribe's form.

export const spreadsheet = `Unit;Troop;Clash;Sustain;Short Range;Long Range;Morale Save;Stamina;Special;Points
Oath-sworn <b>;warband;10;;;;4+;;Woad;34
Hill men;warband;;;;;;;;28
Riders;medium-cavalry;;;;;;;;27
`;

const fields = [
  "Clash",
  "Sustained",
  "Short Range",
  "Long Range",
  "Morale Save",
  "Stamina",
  "Special",
  "Leadership",
];

function selection(name: string, points: number, values: string) {
  const characteristics = values
    .split("|")
    .map((value, at) => `<characteristic name="${fields[at]}">${value}</characteristic>`);
  return `<selection id="s${points}" name="${name}" number="1" type="unit">
    <profiles>
      <profile id="p${points}" name="${name}" typeName="Unit Stats">
        <characteristics>${characteristics.join("")}</characteristics>
      </profile>
    </profiles>
    <costs><cost name="Points" value="${points}.0"/></costs>
  </selection>`;
}

export const roster = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<roster id="r" name="Vexillation" battleScribeVersion="2.03" gameSystemName="Hail Caesar"
    xmlns="http://www.battlescribe.net/schema/rosterSchema">
  <forces><force id="f" name="Division" catalogueName="Romans"><selections>
    ${selection("Legate", 0, "-|-|-|-|-|-|-|9")}
    ${selection("Legionary heavy infantry with pila", 32, "7|7|3|0|4+|6|Drilled|0")}
    ${selection("Auxiliary medium infantry", 23, "6|6|3|0|5+|6|Marsh waders|0")}
    <selection id="b" name="Baggage mules" number="1" type="unit"/>
  </selections></force></forces>
</roster>`;
