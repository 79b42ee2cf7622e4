import {
  CalendarDays,
  Compass,
  Feather,
  GraduationCap,
  type LucideIcon,
  Pickaxe,
  Spade,
  Swords,
  User,
  Users,
  Zap,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { classNames } from "../art";
import * as api from "../lib/api";
import { useTask } from "../lib/hooks";
import { RECOMMENDED } from "../lib/presets";
import { navigate } from "../lib/route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ListItem } from "../ui/ListItem";
import type { Info, Mode, NewTable } from "../wire.gen";
import { OwnAdventures } from "./OwnAdventures";
import { OwnDeck } from "./OwnDeck";

/** How a table is played, where that differs from the usual. */
type Way = Pick<NewTable, "deck" | "flow" | "deadline">;

const TWO_DAYS_IN_SECONDS = 2 * 24 * 60 * 60;
const REAL_CARDS: Way = { deck: "real" };
const BY_POST: Way = { flow: "post", deadline: TWO_DAYS_IN_SECONDS };

/** The buttons that start a table of the chosen game, one for each of its modes. */
export function StartButtons({ game }: { game: Info }) {
  const run = useTask();
  const [choosing, setChoosing] = useState(false);
  const [deck, setDeck] = useState<string>();
  const start = (mode: Mode, way?: Way) =>
    run(async () => {
      // A story names the rules that it was written for.
      const isStory = mode.solo && mode.solo !== "journal";
      const preset = isStory ? undefined : RECOMMENDED;
      const table = await api.newTable({ game: game.id, mode: mode.id, preset, flow: "auto", ...way });
      navigate(`t/${table}`);
    });
  const solo = game.modes.filter((mode) => mode.solo);
  const [hosted, ...others] = game.modes.filter((mode) => !mode.solo);
  const duel = others.find((mode) => mode.noGm);
  // The tutorial teaches with cards that it has chosen.
  const stories = solo.filter((mode) => !deck || mode.solo !== "tutorial");
  return (
    <div class="start">
      <p>
        <span class="eyebrow">Then play</span>
        <span class="display">{game.title}</span>
      </p>
      {hosted && <BigStartButton primary icon={Users} {...hosted} onClick={() => start(hosted)} />}
      {solo.length > 0 && (
        <BigStartButton
          icon={User}
          label="Play solo"
          hint="New? Learn by playing. Deckhand is the GM."
          onClick={() => setChoosing(true)}
        />
      )}
      <div class="start__others">
        {others.map((mode) => (
          <Button key={mode.id} size="s" icon={mode.noGm ? Swords : Zap} title={mode.hint} onClick={() => start(mode)}>
            {mode.label}
          </Button>
        ))}
      </div>
      {hosted && (
        <fieldset class="start__ways" aria-label="Other ways to host">
          <span class="small muted">Or host:</span>
          <Button
            quiet
            size="s"
            icon={Spade}
            title="You hold the cards. Deckhand does the sums, on one device."
            onClick={() => start(hosted, REAL_CARDS)}
          >
            We have real cards
          </Button>
          <Button
            quiet
            size="s"
            icon={CalendarDays}
            title="Everyone plays when they can, and has two days for a move."
            onClick={() => start(hosted, BY_POST)}
          >
            A move a day
          </Button>
          {duel && (
            <Button quiet size="s" icon={Swords} onClick={() => start(duel, REAL_CARDS)}>
              A duel with my own deck
            </Button>
          )}
        </fieldset>
      )}
      {choosing && (
        <Dialog title={`${game.title}, with no GM`} onClose={() => setChoosing(false)}>
          <p class="muted">
            Play alone with bots, or invite friends once you have begun. From the menu you can also take the GM’s seat.
          </p>
          <OwnDeck deck={deck} onChange={setDeck} />
          <div>
            {stories.map((mode) => (
              <ListItem
                key={mode.id}
                icon={SOLO_ICONS[mode.solo ?? ""]}
                label={mode.label}
                hint={mode.hint}
                onClick={() => start(mode, { deck })}
              />
            ))}
          </div>
          <OwnAdventures game={game.id} deck={deck} />
        </Dialog>
      )}
    </div>
  );
}

const SOLO_ICONS: Record<string, LucideIcon> = {
  tutorial: GraduationCap,
  adventure: Compass,
  delve: Pickaxe,
  journal: Feather,
};

function BigStartButton({
  icon,
  label,
  hint,
  primary,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  hint: string;
  primary?: boolean;
  onClick: () => void;
}) {
  return (
    <button type="button" class={classNames("btn btn--big", primary && "btn--primary")} onClick={onClick}>
      <Icon of={icon} />
      <span class="grow">
        {label}
        <small>{hint}</small>
      </span>
    </button>
  );
}
