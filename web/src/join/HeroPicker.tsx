import { Check, Shuffle } from "lucide-preact";
import { Fragment } from "preact";
import { useId, useState } from "preact/hooks";
import { classNames, Face, Suit } from "../art";
import { PortraitButton } from "../picture/PortraitButton";
import { Icon, IconButton } from "../ui/Icon";
import type { Class, Member, NewHero } from "../wire.gen";

const MAX_NAME_LENGTH = 60;

export interface HeroChoice {
  all: Class[];
  chosen?: Class;
  hero: NewHero;
  setClass: (id: string) => void;
  setName: (name: string) => void;
  setFace: (face: string) => void;
  suggest: () => void;
}

/** The state of the picker. It starts on a name that nobody has, and on `className` or a class that the party lacks. */
export function useHeroChoice(all: Class[], seated: Member[], className?: string): HeroChoice {
  const missingClass = all.find(({ name }) => !seated.some((hero) => hero.class === name));
  const firstClass = all.find(({ name }) => name === className) ?? missingClass;
  const [classId, setClass] = useState(firstClass?.id);
  const [typed, setName] = useState<string>();
  const [face, setFace] = useState<string>();
  const [suggestion, setSuggestion] = useState(0);
  const chosen = all.find(({ id }) => id === classId) ?? all[0];
  const free = chosen?.names.filter((name) => !seated.some((hero) => hero.name === name)) ?? [];
  function suggest() {
    setName(undefined);
    setSuggestion(suggestion + 1);
  }
  const hero = { name: typed ?? free[suggestion % free.length] ?? "", class: chosen?.id ?? "", face };
  return { all, chosen, hero, setClass, setName, setFace, suggest };
}

export function HeroPicker({ choice, bot }: { choice: HeroChoice; bot?: boolean }) {
  const { all, chosen, hero } = choice;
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
        <div class={classNames("classes", all.length > 4 && "classes--many")}>
          {all.map((one) => (
            <label key={one.id} class="class">
              <input type="radio" name="class" checked={one === chosen} onChange={() => choice.setClass(one.id)} />
              {one.suit && <Suit suit={one.suit} coin decorative />}
              <Icon of={Check} />
              <Face who={one.face} />
              <span class="display">{one.name}</span>
              <span class={all.length > 4 ? "sr-only" : "muted"}>{one.tagline}</span>
            </label>
          ))}
        </div>
      </fieldset>
      {all.length > 4 && (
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
