import { useState } from "preact/hooks";
import { classNames } from "../../art";
import { RichText } from "../../ui/RichText";
import type { Entry } from "../../wire.gen";
import { useTable } from "../context";
import { RuleLink } from "../menu/RulesDialog";
import { EntryBody, isDivider } from "./EntryBody";
import { entryHeading } from "./entryHeading";

export function LogRow({ entry }: { entry: Entry }) {
  const [opened, setOpened] = useState(false);
  if (isDivider(entry)) {
    return (
      <>
        <p class={classNames(`log__divider log__divider--${entry.kind} eyebrow`, entry.undone && "log-entry--undone")}>
          <span>
            <RichText text={entryHeading(entry)} />
          </span>
        </p>
        {entry.lines?.map((line, i) => (
          <p key={i} class="log__aside">
            <RichText text={line} />
          </p>
        ))}
      </>
    );
  }
  const names = classNames("log-entry", entry.kind && `log-entry--${entry.kind}`, entry.undone && "log-entry--undone");
  if (!entry.rules) {
    return (
      <div class={names}>
        <EntryBody entry={entry} />
      </div>
    );
  }
  return (
    <>
      <button type="button" class={names} aria-expanded={opened} onClick={() => setOpened(!opened)}>
        <EntryBody entry={entry} />
      </button>
      {opened && <RuleSummaries ids={entry.rules} />}
    </>
  );
}

const MARKS: Record<string, string> = { text: "original", reading: "our reading", added: "our addition" };

function RuleSummaries({ ids }: { ids: string[] }) {
  const { rules } = useTable().data;
  return (
    <div class="log-entry__rule">
      {ids
        .flatMap((id) => rules.filter((rule) => rule.id === id))
        .map((rule) => (
          <p key={rule.id}>
            <RuleLink id={rule.id}>
              {rule.id} {rule.title}
            </RuleLink>{" "}
            {rule.summary} <i>{rule.marks.map((mark) => MARKS[mark]).join(", ")}</i>
          </p>
        ))}
    </div>
  );
}
