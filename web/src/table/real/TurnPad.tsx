import { ChevronsUpDown } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Face } from "../../art";
import { Icon } from "../../ui/Icon";
import type { Move } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";
import { CharacterTabs } from "../play/CharacterTabs";
import { fillMove, isSendable } from "../play/draft";
import { type Turn, useTurn } from "../play/turn";
import { CardPad } from "./CardPad";
import { countMove, countsOf } from "./CountPad";
import { padOptions, withCard, withoutCard } from "./namedCards";
import { type CardEntry, useCardEntry } from "./useCardEntry";

const GOLD_BUTTON = '.btn--primary:not([aria-disabled="true"])';

const EntryContext = createContext<CardEntry>({ half: {}, hasKeys: false, press() {} });

/** The move for which cards are being named: the selected one, or else the usual one of someone who is asked. */
export function padMove({ move, moves, asked }: Turn): Move | undefined {
  if (move) return move.cards?.pad ? move : undefined;
  const offered = moves.filter((one) => isSendable(one) && !one.decline);
  const usual = offered.find(({ primary }) => primary) ?? offered[0];
  return asked && usual?.cards?.pad && !usual.fields?.length ? usual : undefined;
}

/** The card of such an answer is on the table already, and there is nothing else to choose, so it is sent at once. */
function isOneCardAnswer({ group, cards, targets }: Move): boolean {
  const hasChoiceOfTarget = (targets?.options?.length ?? 0) > 1;
  return group === "answer" && !!cards?.pad && cards.max === 1 && !hasChoiceOfTarget;
}

/** A move, and then any other way to give the same answer, such as paying with several cards instead of one. */
function waysToAnswer({ moves }: Turn, move: Move): Move[] {
  const { verb, name } = move.command;
  const isSame = ({ group, command }: Move) => group === "answer" && command.verb === verb && command.name === name;
  return [move, ...moves.filter((other) => isSame(other) && other.cards?.pad && isSendable(other))];
}

const allows = (move: Move, card: string): boolean =>
  !move.cards?.options?.some((option) => option.card === card && option.why);

/** Takes back a card that has been sent. It may have ended an action before the one that is asking, so undo comes first. */
function takeBackSentCard(table: Table, { moves }: Turn): void {
  const back = moves.find(({ command }) => command.verb === "back");
  const { slip } = table;
  const prefersBack = !slip || slip.request;
  if (back && prefersBack) void table.play(back.command);
  else if (slip) void table.act({ type: "undo", version: slip.version });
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
    const use = move && (waysToAnswer(turn, move).find((one) => allows(one, card)) ?? move);
    const cards = use?.cards && withCard(use.cards, named, card);
    if (!use || !cards) return false;
    const filled = fillMove(use, { cards, targets: turn.filled?.targets });
    if (use === turn.move && isOneCardAnswer(use) && !filled.missing) return turn.send(filled.command);
    if (use === turn.move) turn.change({ cards });
    else turn.pickMove(use, { cards });
    return true;
  }
  function onEnter(mayBeHabit: boolean) {
    if (move && named.length > 0) return turn.confirm();
    if (!mayBeHabit) pressGoldButton();
    return true;
  }
  function onDigit(number: number) {
    const counting = countMove(table, turn);
    if (counting && countsOf(counting).includes(number)) void table.play({ ...counting.command, number });
  }
  function onBack() {
    if (move && named.length > 0) turn.change({ cards: withoutCard(named, named.length - 1) });
    else takeBackSentCard(table, turn);
  }
  const onClear = () => turn.change({ cards: [] });
  const entry = useCardEntry({ isOpen: !!move, isPaused: table.isSending, onCard, onEnter, onDigit, onBack, onClear });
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
  const isBlank = named.length === 0 && !entry.half.rank && !entry.half.suit;
  if (!move.cards) return null;
  return (
    <CardPad
      entry={entry}
      options={padOptions(move.cards, preview)}
      named={named}
      undoesSlip={isBlank && !!table.slip}
      onTakeBack={(index) => change({ cards: withoutCard(named, index) })}
    >
      <WhoseCard move={move} />
    </CardPad>
  );
}

/** Says whose card is wanted. A tap changes to someone else, since a short phone has no room for the tabs. */
function WhoseCard({ move }: { move: Move }) {
  const table = useTable();
  const { tabs } = useTurn();
  const { face, name } = table.character(move.command.actor);
  const words = (
    <>
      <Face who={face} />
      <span>
        <b>{name}</b> {move.label}
      </span>
    </>
  );
  if (tabs.length < 2) return <p class="card-pad__whose">{words}</p>;
  return (
    <button type="button" class="card-pad__whose" title="Play as" onClick={() => table.openDialog(<PlayAsDialog />)}>
      {words}
      <Icon of={ChevronsUpDown} />
    </button>
  );
}

function PlayAsDialog() {
  const table = useTable();
  return (
    <TableDialog title="Play as">
      <CharacterTabs onPick={() => table.closeDialog()} />
    </TableDialog>
  );
}
