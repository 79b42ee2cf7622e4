import { Check, Shuffle } from "lucide-preact";
import { Fragment } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { classNames, Face, Suit } from "../art";
import { type Finder, type Found, type Results, useSearch } from "../lib/search";
import { PortraitButton } from "../picture/PortraitButton";
import { Icon, IconButton } from "../ui/Icon";
import { MoreResults, SearchField } from "../ui/SearchField";
import type { Class, Member, NewHero } from "../wire.gen";

const MAX_NAME_LENGTH = 60;

/** Where the classes come from. `first` is their first page, and `version` changes when they do. */
export interface ClassSource {
  find: Finder<Class>;
  first?: Found<Class>;
  version?: string;
}

export interface HeroChoice {
  offered: Results<Class>;
  search: string;
  setSearch: (search: string) => void;
  /** Unset until the classes have come. */
  chosen?: Class;
  hero: NewHero;
  setClass: (chosen: Class) => void;
  setName: (name: string) => void;
  setFace: (face: string) => void;
  suggest: () => void;
}

/** The state of the picker. It starts on a name that nobody has, and on `className` or a class that the party lacks. */
export function useHeroChoice(source: ClassSource, seated: Member[], className?: string): HeroChoice {
  const [search, setSearch] = useState("");
  const offered = useSearch(source.find, { text: search }, [source.version], search ? undefined : source.first);
  const all = offered.items;
  const [picked, setClass] = useState<Class>();
  const [typed, setName] = useState<string>();
  const [face, setFace] = useState<string>();
  const [suggestion, setSuggestion] = useState(0);
  // The class that is offered first stays chosen, whoever joins meanwhile.
  const first = useRef<Class | undefined>(undefined);
  const missingClass = all.find(({ name }) => !seated.some((hero) => hero.class === name));
  first.current ??= all.find(({ name }) => name === className) ?? missingClass ?? all[0];
  const wanted = picked ?? first.current;
  const isLong = !!search || !!offered.more || !offered.settled;
  const chosen = all.find(({ id }) => id === wanted?.id) ?? (isLong ? wanted : all[0]);
  const free = chosen?.names.filter((name) => !seated.some((hero) => hero.name === name)) ?? [];
  function suggest() {
    setName(undefined);
    setSuggestion(suggestion + 1);
  }
  const hero = { name: typed ?? free[suggestion % free.length] ?? "", class: chosen?.id ?? "", face };
  return { offered, search, setSearch, chosen, hero, setClass, setName, setFace, suggest };
}

export function HeroPicker({ choice, bot }: { choice: HeroChoice; bot?: boolean }) {
  const { offered, search, chosen, hero } = choice;
  const isSearchable = useRef(false);
  isSearchable.current ||= !!offered.more;
  const isChosenListed = offered.items.some(({ id }) => id === chosen?.id);
  const all = chosen && !isChosenListed ? [chosen, ...offered.items] : offered.items;
  const isMany = isSearchable.current || all.length > 4;
  const nameId = useId();
  return (
    <div class="hero-picker">
      <div>
        <label class="eyebrow" for={nameId}>
          {bot ? "Their name" : "Your hero’s name"}
        </label>
        <div class="row">
          <input
            class="field"
            id={nameId}
            value={hero.name}
            required
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => choice.setName(event.currentTarget.value)}
          />
          <IconButton raised icon={Shuffle} label="Suggest another name" onClick={choice.suggest} />
          <PortraitButton compact value={hero.face} onChange={choice.setFace} />
        </div>
      </div>
      <fieldset>
        <legend class="eyebrow">{bot ? "Their class" : "Your class"}</legend>
        {isSearchable.current && <SearchField label="Search the classes" value={search} onChange={choice.setSearch} />}
        <div class={classNames("classes", isMany && "classes--many")}>
          {all.map((one) => (
            <label key={one.id} class="class">
              <input type="radio" name="class" checked={one === chosen} onChange={() => choice.setClass(one)} />
              {one.suit && <Suit suit={one.suit} coin decorative />}
              <Icon of={Check} />
              <Face who={one.face} />
              <span class="display">{one.name}</span>
              <span class={isMany ? "sr-only" : "muted"}>{one.tagline}</span>
            </label>
          ))}
        </div>
        <MoreResults results={offered} />
      </fieldset>
      {isMany && (
        <p class="display" aria-hidden="true">
          {chosen?.tagline}
        </p>
      )}
      <dl class="traits">
        {chosen?.traits.map((trait) => (
          <Fragment key={trait.name}>
            <dt>{trait.name}</dt>
            <dd>{trait.text}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}
