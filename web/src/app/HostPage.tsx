import type { ComponentChildren } from "preact";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import type { Catalogue } from "../protocol/generated";
import { fetchCatalogue } from "../server/api";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { Page } from "./Page";

interface Props {
  title: string;
  /** Drawn beside the title. */
  aside?: ComponentChildren;
  children: (catalogue: Catalogue) => ComponentChildren;
}

export function HostPage({ title, aside, children }: Props) {
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  return (
    <Page title={title}>
      <div class="page-title">
        <h1>{title}</h1>
        {hostKey.value && aside}
      </div>
      <Problem error={error} />
      {hostKey.value ? catalogue && children(catalogue) : <NotHost />}
    </Page>
  );
}
