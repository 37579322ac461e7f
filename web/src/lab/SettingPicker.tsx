import { Problem } from "../components/Problem";
import { chosenFile } from "../library/chosen";
import { fetchSettings } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { TypedField } from "./Fields";
import { draftOf, fill, form } from "./form";

const mostListed = 60;

/** One field both searches the numbers that can be swept, and holds the path of the one chosen. */
export function SettingPicker() {
  const { draft, path } = form.value;
  const files = [chosenFile("scenarios", draft.mine), chosenFile("house-rules", draft.house)];
  const key = JSON.stringify([draft, files.map((file) => file?.version)]);
  const { value: settings, error } = useAnswer(key, async () =>
    draft.shipped || draft.mine ? fetchSettings(await draftOf(draft)) : undefined,
  );
  const words = path.toLowerCase().split(/\s+/);
  const found = settings?.filter((each) =>
    words.every((word) => each.path.toLowerCase().includes(word)),
  );
  return (
    <>
      <TypedField
        label="Path"
        name="path"
        placeholder="Search, or type a path"
        autocapitalize="off"
        spellcheck={false}
        required
      />
      <Problem error={error} />
      {found && (
        <ul class="lab-settings" aria-label="Numbers that can be swept">
          {found.slice(0, mostListed).map((each) => (
            <li key={each.path}>
              <button
                type="button"
                aria-pressed={each.path === path}
                onClick={() => fill({ path: each.path })}
              >
                <span>{each.path}</span> <b>now {each.value}</b>
              </button>
            </li>
          ))}
          {found.length > mostListed && (
            <li class="muted">And {found.length - mostListed} more. Type a word to narrow them.</li>
          )}
          {found.length === 0 && <li class="muted">No number has such a path.</li>}
        </ul>
      )}
    </>
  );
}
