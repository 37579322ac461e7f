import { useEffect, useRef } from "preact/hooks";
import { Amended } from "../components/Amendments";
import { Origin } from "../components/Origin";
import { RuleWords } from "../components/RuleWords";
import type { Rule } from "../protocol/generated";

interface Props {
  rule: Rule;
  address: string;
  /** The words searched for, in lower case. */
  sought: string[];
  isLinked: boolean;
}

function Marked({ text, sought }: { text: string; sought: string[] }) {
  if (sought.length === 0) return <>{text}</>;
  const any = sought.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
  const pieces = text.split(new RegExp(`(${any})`, "i"));
  return <>{pieces.map((piece, at) => (at % 2 ? <mark key={at}>{piece}</mark> : piece))}</>;
}

export function RuleEntry({ rule, address, sought, isLinked }: Props) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isLinked) item.current?.scrollIntoView({ block: "center" });
  }, [isLinked]);
  return (
    <li ref={item} class="rule-entry" aria-current={isLinked || undefined}>
      <div>
        <a href={address}>{rule.id}</a> <Origin origin={rule.origin} />
      </div>
      <p>
        <RuleWords rule={rule} show={(text) => <Marked text={text} sought={sought} />} />
        {rule.isAmended && (
          <>
            {" "}
            <Amended />
          </>
        )}
      </p>
    </li>
  );
}
