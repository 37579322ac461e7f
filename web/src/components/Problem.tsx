import { messageOf, sentence } from "../text/words";

export function Problem({ error }: { error: Error | string | null | undefined }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {sentence(messageOf(error))}
    </p>
  );
}
