import { Page } from "../app/Page";

export function HomeScreen() {
  return <Page />;
}
