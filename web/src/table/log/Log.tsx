import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import { TableDialog, useTable } from "../context";
import { ChatInput } from "./ChatInput";
import { LogRow } from "./LogRow";

/** While the log is scrolled to within this many pixels of its end, it scrolls to show each new entry. */
const FOLLOW_WITHIN_PX = 60;

export function Log() {
  const { connection } = useTable();
  const entries = connection.entries.value;
  const missed = connection.firstMissed.value;
  const run = useTask();
  const scroller = useRef<HTMLDivElement>(null);
  const fromEnd = useRef(0);
  const top = useRef(0);
  const first = useRef(entries[0]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    connection.lastRead.value = entries.at(-1)?.seq ?? 0;
    const grewAbove = first.current !== entries[0];
    first.current = entries[0];
    if (grewAbove) box.scrollTop = box.scrollHeight - box.clientHeight - fromEnd.current;
  }, [entries]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    const observer = new ResizeObserver(() => {
      if (fromEnd.current < FOLLOW_WITHIN_PX) box.scrollTo(0, box.scrollHeight);
    });
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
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
          // A scroll event can arrive after more entries have come. So the distance from the end grows only when the
          // reader has scrolled up.
          const left = box.scrollHeight - box.clientHeight - box.scrollTop;
          if (box.scrollTop < top.current || left < fromEnd.current) fromEnd.current = left;
          top.current = box.scrollTop;
        }}
      >
        <Toolbar label="Log" class="log__entries">
          {connection.hasEarlier.value && (
            <Button quiet size="s" onClick={() => run(() => connection.loadEarlier())}>
              Show earlier
            </Button>
          )}
          {rows}
        </Toolbar>
      </div>
      <ChatInput />
    </section>
  );
}

export function LogDialog() {
  return (
    <TableDialog title="Log and chat" shape="full">
      <Log />
    </TableDialog>
  );
}
