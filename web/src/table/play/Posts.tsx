import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../../art";
import { Button, Pill } from "../../ui/Button";
import { Group } from "../../ui/Group";
import type { Move } from "../../wire.gen";
import { BotSwitch, FoeBotSwitch } from "../bots/BotSwitches";
import { GM, useTable } from "../context";
import { Caller, GMAnswer } from "../gm/Caller";
import { Monsters } from "../gm/Monsters";
import { DuelInvite, HeroDialog } from "../menu/SeatsDialog";
import { Choices } from "./Choices";
import { Dock } from "./Dock";
import { HANDLESS, postOf, useTurn } from "./turn";

/** The tabs of a seat that runs more than one character. */
export function PostTabs() {
  const table = useTable();
  const { post, posts, setPost } = useTurn();
  if (posts.length < 2 && !(table.room.botFoes && table.seat.gm)) return null;
  const wanted = table.awaited.map((id) => postOf(table, id));
  const labelOf = (id: number) => (id === HANDLESS ? { name: "Monsters", face: "beast" } : table.figure(id));
  return (
    <Group label="Play as" class="pills character-tabs">
      {posts.map((id) => (
        <Pill
          key={id}
          pressed={id === post}
          class={wanted.includes(id) ? "pill--awaited" : undefined}
          onClick={() => setPost(id)}
        >
          <Face who={labelOf(id).face} />
          <span class="pill__name">{id === GM ? "GM" : labelOf(id).name}</span>
          {wanted.includes(id) && <span class="sr-only">, to move</span>}
        </Pill>
      ))}
      <FoeBotSwitch />
    </Group>
  );
}

/** The controls of whoever is in front. */
export function PostControls() {
  const table = useTable();
  const { post, moves } = useTurn();
  if (post === undefined) return <Watching />;
  if (post === HANDLESS) return <Monsters />;
  if (table.seat.host && !table.hasGM && !table.solo && table.cast.length === 1)
    return (
      <>
        <Dock actor={post} />
        <Prompted label="Find an opponent" dialog={<DuelInvite />} />
      </>
    );
  const choices = table.moves(post, "choice");
  if (choices.length > 0 && !table.view.answer) return <StoryControls actor={post} choices={choices} />;
  if (post !== GM || moves.length > 0) return <Dock key={post} actor={post} />;
  return table.moves(GM, "answer").length > 0 ? <GMAnswer /> : <Caller />;
}

/** A seat with no character: a spectator, or the host of a table with no GM who has yet to pick a hero. */
function Watching() {
  const table = useTable();
  const lent = table.seat.runs?.filter((id) => table.isBot(id)) ?? [];
  if (lent.length > 0)
    return (
      <div class="pills watching">
        {lent.map((id) => (
          <BotSwitch key={id} id={id} />
        ))}
      </div>
    );
  if (!table.seat.host) return <p class="muted small watching">You are watching. Hands stay hidden.</p>;
  return <Prompted label="Pick your hero" dialog={<HeroDialog />} />;
}

/** At a fork in the story the choices have the dock, and the usual controls are a tap away. */
function StoryControls({ actor, choices }: { actor: number; choices: Move[] }) {
  const [usual, setUsual] = useState(false);
  const [controls, label] =
    actor === GM ? [<Caller key="gm" />, "My own tools"] : [<Dock key={actor} actor={actor} />, "My cards and powers"];
  return (
    <>
      {usual ? controls : <Choices moves={choices} />}
      <Button quiet size="s" onClick={() => setUsual(!usual)}>
        {usual ? "Back to the choices" : label}
      </Button>
    </>
  );
}

function Prompted({ label, dialog }: { label: string; dialog: ComponentChildren }) {
  const table = useTable();
  return (
    <div class="actions watching">
      <Button go size="big" onClick={() => table.open(dialog)}>
        {label}
      </Button>
    </div>
  );
}
