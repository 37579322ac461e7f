import { Page } from "../app/Page";

export function NewGameScreen() {
  return <Page />;
}
