import type { ComponentChildren } from "preact";
import { Page } from "./Page";

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{children}</p>
      <p>
        <a class="button" href="#/">
          Go to the first page
        </a>
      </p>
    </Page>
  );
}
