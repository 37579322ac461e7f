import "./Unenforced.css";

/** Special rules that the players must apply themselves. */
export function Unenforced({ rules = [] }: { rules?: readonly string[] }) {
  if (rules.length === 0) return null;
  return <span class="unenforced">Not enforced: {rules.join(", ")}</span>;
}
