import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../../art";
import { HomebrewDialog } from "../../homebrew/Lazy";
import { isWideScreen } from "../../lib/screen";
import { Button } from "../../ui/Button";
import type { Command, Request } from "../../wire.gen";
import { hasSomethingToDo, isVisitDone } from "../away/visit";
import { GM, isDuel, type Table, useTable } from "../context";
import { CheckDialog } from "../gm/CheckDialog";
import { isOverrule } from "../gm/GMPromptActions";
import { NoticeOffer } from "../notices/NoticeOffer";
import { draftOf, moveKey } from "./draft";
import { MoveDialog, startMove } from "./MoveForm";
import { PostIntro } from "./PostIntro";

/** What is offered to this seat or asked of it. The table does not wait for any of it. */
export function Inbox() {
  return (
    <>
      <Offers />
      <Requests />
    </>
  );
}

/** A phone has room for one offer, and only while the seat has nothing else to do. */
function Offers() {
  const table = useTable();
  if (isWideScreen.value)
    return (
      <>
        <PostIntro />
        <NoticeOffer />
      </>
    );
  if (hasSomethingToDo(table)) return null;
  // Someone who is about to leave needs notices most.
  if (isVisitDone(table)) return <NoticeOffer otherwise={<PostIntro />} />;
  return <PostIntro otherwise={<NoticeOffer />} />;
}

/** Requests and optional moves for this seat, and who else has a move queued. */
function Requests() {
  const table = useTable();
  const { requests = [] } = table.room;
  const held = table.room.held?.filter(({ ref, ahead }) => !ref && !ahead && isWideScreen.value) ?? [];
  const asides = table.roles.flatMap(({ actor }) => table.moves(actor, "aside")).filter((move) => !isOverrule(move));
  if (requests.length + held.length + asides.length === 0) return null;
  const cancel = (ref: string) => (
    <Button size="s" onClick={() => table.act({ type: "cancel", ref })}>
      Cancel
    </Button>
  );
  return (
    <ul class="inbox" aria-label="Requests">
      {requests.map((request) =>
        request.seat !== table.seat.id ? (
          <IncomingRequest key={request.ref} request={request} />
        ) : (
          <InboxItem key={request.ref} who={request.character} buttons={cancel(request.ref)}>
            {ownRequestText(table, request)}
          </InboxItem>
        ),
      )}
      {asides.map((move) => (
        <InboxItem
          key={moveKey(move)}
          who={move.command.actor}
          urgent
          buttons={
            <Button size="s" onClick={() => startMove(table, move)}>
              {move.label}
            </Button>
          }
        >
          {move.hint}
        </InboxItem>
      ))}
      {held.map(({ actor }, i) => (
        <InboxItem key={i} who={actor}>
          {table.character(actor).name} has a move ready.
        </InboxItem>
      ))}
    </ul>
  );
}

function ownRequestText(table: Table, { kind, character, text, move }: Request): string {
  if (kind === "claim") return `Waiting to be let in as ${table.character(character).name}.`;
  const subject = text ?? move?.label;
  return kind === "undo" ? `Asked to undo: ${subject}` : `With the GM: ${subject}`;
}

interface InboxItemProps {
  who: number;
  urgent?: boolean;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

function InboxItem({ who, urgent, buttons, children }: InboxItemProps) {
  return (
    <li class={urgent ? "inbox-item inbox-item--urgent" : "inbox-item"}>
      <Face who={useTable().character(who).face} />
      <p>{children}</p>
      {buttons && <div class="row">{buttons}</div>}
    </li>
  );
}

/** Someone else's request, with the buttons that answer it. */
function IncomingRequest({ request }: { request: Request }) {
  const table = useTable();
  const [text, setText] = useState("");
  const { ref, kind, character, move, command } = request;
  const name = <b>{table.character(character).name}</b>;
  const resolve = (approve: boolean, edited?: Command) =>
    table.act({ type: "resolve", ref, approve, text, command: edited });
  const send = (edited: Command) => resolve(true, edited);
  const check = <CheckDialog initial={{ targets: [character] }} send={send} />;
  const review = request.design ? (
    <HomebrewDialog show={({ ReviewDialog }) => <ReviewDialog request={request} />} />
  ) : (
    move && command && <MoveDialog move={move} initial={draftOf(command)} send={send} button="Approve" />
  );
  const button = (label: string, onClick: () => void) => (
    <Button size="s" onClick={onClick}>
      {label}
    </Button>
  );
  const buttons = (
    <>
      {kind === "idea" && (
        <input
          class="field"
          aria-label="A word with your answer"
          placeholder="…and"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      )}
      {review
        ? button("Review", () => table.openDialog(review))
        : button(kind === "claim" ? "Let them in" : "Yes", () => resolve(true))}
      {button("No", () => resolve(false))}
      {kind === "idea" && table.moves(GM, "check").length > 0 && button("Check…", () => table.openDialog(check))}
    </>
  );
  return (
    <InboxItem who={character} urgent buttons={buttons}>
      {kind === "claim" &&
        (table.seatOf(character) ? (
          <>Someone asks to come back as {name}.</>
        ) : (
          <>Someone asks to play {name} in place of the bot.</>
        ))}
      {kind === "claim" && isDuel(table) && " Their hidden cards will be dealt afresh."}
      {kind === "idea" && (
        <>
          {name}: “{request.text}”
        </>
      )}
      {kind === "undo" && (
        <>
          {name} asks to undo: {request.text}
        </>
      )}
      {kind === "design" && (
        <>
          {name} proposes {request.text}
        </>
      )}
      {kind === "proposal" && (
        <>
          {name} asks: {move?.label} {command?.name && `“${command.name}”`}
        </>
      )}
    </InboxItem>
  );
}
