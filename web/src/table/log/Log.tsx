import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../art";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { Group } from "../../ui/Group";
import { Words } from "../../ui/Words";
import type { Entry } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { RuleLink } from "../menu/RulesDialog";
import { Composer } from "./Composer";
import { EntryBody, isDivider } from "./EntryBody";
import { headOf } from "./heads";

/** Within this many pixels of the end, the reader is following and the log keeps up. */
const FOLLOWING = 60;

export function Log() {
  const { line } = useTable();
  const entries = line.entries.value;
  const missed = line.missed.value;
  const run = useTask();
  const scroller = useRef<HTMLDivElement>(null);
  const fromEnd = useRef(0);
  const top = useRef(0);
  const first = useRef(entries[0]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    line.read.value = entries.at(-1)?.seq ?? 0;
    const grewAbove = first.current !== entries[0];
    first.current = entries[0];
    if (grewAbove) box.scrollTop = box.scrollHeight - box.clientHeight - fromEnd.current;
  }, [entries]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    const keepUp = new ResizeObserver(() => fromEnd.current < FOLLOWING && box.scrollTo(0, box.scrollHeight));
    keepUp.observe(box);
    keepUp.observe(box.firstElementChild);
    return () => keepUp.disconnect();
  }, []);

  const rows = useMemo(
    () =>
      entries.map((entry) => (
        <Fragment key={entry.seq}>
          {entry.seq === missed && <p class="log__divider eyebrow accent">While you were away</p>}
          <LogRow entry={entry} />
        </Fragment>
      )),
    [entries, missed],
  );
  return (
    <section class="log" aria-label="Log and chat">
      <div
        class="log__scroll"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          // The log's own scrolling reports late, when more may have come: only going up stops the following.
          const left = box.scrollHeight - box.clientHeight - box.scrollTop;
          if (box.scrollTop < top.current || left < fromEnd.current) fromEnd.current = left;
          top.current = box.scrollTop;
        }}
      >
        <Group label="Log" class="log__entries">
          {line.earlier.value && (
            <Button quiet size="s" onClick={() => run(() => line.loadEarlier())}>
              Show earlier
            </Button>
          )}
          {rows}
        </Group>
      </div>
      <Composer />
    </section>
  );
}

export function LogRow({ entry }: { entry: Entry }) {
  const [opened, setOpened] = useState(false);
  if (isDivider(entry)) {
    return (
      <>
        <p class={classes(`log__divider log__divider--${entry.kind} eyebrow`, entry.undone && "log-entry--undone")}>
          <span>
            <Words text={headOf(entry)} />
          </span>
        </p>
        {entry.lines?.map((line, i) => (
          <p key={i} class="log__aside">
            <Words text={line} />
          </p>
        ))}
      </>
    );
  }
  const names = classes("log-entry", entry.kind && `log-entry--${entry.kind}`, entry.undone && "log-entry--undone");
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
      {opened && <Explanation ids={entry.rules} />}
    </>
  );
}

const MARKS: Record<string, string> = { text: "original", reading: "our reading", added: "our addition" };

function Explanation({ ids }: { ids: string[] }) {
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

export function LogDialog() {
  return (
    <TableDialog title="Log and chat" shape="full">
      <Log />
    </TableDialog>
  );
}
