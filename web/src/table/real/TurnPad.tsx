import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Face } from "../../art";
import type { Move } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { fillMove, isSendable } from "../play/draft";
import { type Turn, useTurn } from "../play/turn";
import { CardPad } from "./CardPad";
import { padOptions, withCard, withoutCard } from "./namedCards";
import { type CardEntry, useCardEntry } from "./useCardEntry";

const GOLD_BUTTON = '.btn--primary:not([aria-disabled="true"])';

const EntryContext = createContext<CardEntry>({ half: {}, hasKeys: false, press() {} });

/** The move for which cards are being named: the selected one, or with none selected the first that takes any. */
export function padMove({ move, moves }: Turn): Move | undefined {
  if (move) return move.cards?.pad ? move : undefined;
  return moves.find((one) => one.cards?.pad && isSendable(one) && !one.fields?.length);
}

/** The card of such an answer is on the table already, and there is nothing else to choose, so it is sent at once. */
export function isOneCardAnswer({ group, cards, targets }: Move): boolean {
  const hasChoiceOfTarget = (targets?.options?.length ?? 0) > 1;
  return group === "answer" && !!cards?.pad && cards.max === 1 && !hasChoiceOfTarget;
}

/** Takes back a card that has been sent: within the question that is open, or else by undoing what it settled. */
function takeBackSentCard(table: Table, { moves }: Turn): void {
  const back = moves.find(({ command }) => command.verb === "back");
  if (table.slip) void table.act({ type: "undo", version: table.slip.version });
  else if (back) void table.play(back.command);
}

function pressGoldButton(): void {
  const ofControls = document.querySelector<HTMLElement>(`:is(.bottom-panel, .control-panel) ${GOLD_BUTTON}`);
  const gold = ofControls ?? document.querySelector<HTMLElement>(`.prompt ${GOLD_BUTTON}`);
  gold?.click();
}

/** Takes the taps and keys that name cards. It outlasts each question's pad, so keys that are typed ahead are kept. */
export function CardEntryProvider({ children }: { children: ComponentChildren }) {
  return useTable().hasRealCards ? <TurnEntry>{children}</TurnEntry> : children;
}

function TurnEntry({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const turn = useTurn();
  const move = padMove(turn);
  const named = turn.filled?.command.cards ?? [];

  function onCard(card: string) {
    const cards = move?.cards && withCard(move.cards, named, card);
    if (!move || !cards) return false;
    const filled = fillMove(move, { cards, targets: turn.filled?.targets });
    if (move === turn.move && isOneCardAnswer(move) && !filled.missing) return turn.send(filled.command);
    if (move === turn.move) turn.change({ cards });
    else turn.pickMove(move, { cards });
    return true;
  }
  function onEnter(mayBeHabit: boolean) {
    if (move && named.length > 0) return turn.confirm();
    if (!mayBeHabit) pressGoldButton();
    return true;
  }
  function onBack() {
    if (move && named.length > 0) turn.change({ cards: withoutCard(named, named.length - 1) });
    else takeBackSentCard(table, turn);
  }
  const onClear = () => turn.change({ cards: [] });
  const entry = useCardEntry({ isOpen: !!move, isPaused: table.isSending, onCard, onEnter, onBack, onClear });
  return (
    <EntryContext.Provider value={entry}>
      <div class="card-entry" aria-busy={entry.hasKeys}>
        {children}
      </div>
    </EntryContext.Provider>
  );
}

/** The pad of the hand panel, which says whose card it wants. */
export function TurnPad({ move }: { move: Move }) {
  const table = useTable();
  const { filled, preview, change } = useTurn();
  const entry = useContext(EntryContext);
  const named = filled?.command.cards ?? [];
  const { face, name } = table.character(move.command.actor);
  if (!move.cards) return null;
  return (
    <CardPad
      entry={entry}
      options={padOptions(move.cards, preview)}
      named={named}
      onTakeBack={(index) => change({ cards: withoutCard(named, index) })}
    >
      <Face who={face} />
      <span>
        <b>{name}</b>
        {move.label}
      </span>
    </CardPad>
  );
}
