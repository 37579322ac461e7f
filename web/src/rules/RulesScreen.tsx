import { Page } from "../app/Page";

export function RulesScreen() {
  return <Page />;
}
