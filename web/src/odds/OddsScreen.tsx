import { Page } from "../app/Page";

export function OddsScreen() {
  return <Page />;
}
