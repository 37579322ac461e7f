import type { ComponentProps } from "preact";
import type { Call } from "../protocol/generated";
import { adviceOn, type OddsSource } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
import { AdviceChart } from "./AdviceChart";
import { valuesOf } from "./parameters";

interface Props {
  source: OddsSource;
  call: Call;
  /** The one of its procedure's choices to advise on. The call may give it or not. */
  parameter: string;
  onChoose?: ComponentProps<typeof AdviceChart>["onChoose"];
}

/** The chart for one parameter of a form. The odds beside it report any fault in the call. */
export function CallAdvice({ source, call, parameter, onChoose }: Props) {
  const open = {
    ...call,
    arguments: call.arguments.filter((each) => !each.startsWith(`${parameter}=`)),
  };
  const { value } = useAnswer(JSON.stringify([source, open]), () => adviceOn(source, open));
  if (!value) return null;
  const chosen = Number(valuesOf(call.arguments)[value.parameter]);
  return <AdviceChart advice={value} chosen={chosen} onChoose={onChoose} />;
}
