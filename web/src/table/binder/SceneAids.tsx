import { EyeOff, type LucideIcon, MessageCircle, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Face } from "../../art";
import { fetchJson } from "../../lib/api";
import { useLoad } from "../../lib/hooks";
import { ownerKeys } from "../../lib/keys";
import { Button } from "../../ui/Button";
import { FacePicker, Stepper } from "../../ui/Controls";
import { Icon, IconButton } from "../../ui/Icon";
import type { AdventurePerson, AdventurePreparedCheck, AdventureWords } from "../../wire.gen";
import { useTable } from "../context";
import { STRANGER_FACE } from "../story/PostDialog";
import { abilityName } from "../story/SceneTools";
import type { PageContent } from "./pageDrafts";

type Aids = Pick<PageContent, "checks" | "people">;

const USUAL_DIFFICULTY = 10;
/** The stepper's bound. The server knows the game's own. */
const MAX_DIFFICULTY = 99;

/** Whether anything has been typed about a person. */
export const isDescribed = ({ name, voice, notes }: AdventurePerson): boolean => !!(name.trim() || voice || notes);

/** A scene's checks and people. Each is part of the scene from the moment that it is added. */
export function SceneAids({ checks, people, onChange }: Aids & { onChange: (change: Partial<Aids>) => void }) {
  const { game } = useTable().room;
  const loadWords = () => fetchJson<AdventureWords>("adventures/words", { owner: ownerKeys()[0], game });
  const abilities = useLoad(loadWords, [game]).value?.abilities;
  const newCheck = { ability: abilities?.[0], difficulty: USUAL_DIFFICULTY };
  return (
    <>
      {people.map((person, i) => (
        <PersonFields
          key={i}
          person={person}
          onChange={(change) => onChange({ people: people.with(i, { ...person, ...change }) })}
          onRemove={() => onChange({ people: people.toSpliced(i, 1) })}
        />
      ))}
      {checks.map((check, i) => (
        <CheckFields
          key={i}
          check={check}
          abilities={abilities ?? []}
          onChange={(change) => onChange({ checks: checks.with(i, { ...check, ...change }) })}
          onRemove={() => onChange({ checks: checks.toSpliced(i, 1) })}
        />
      ))}
      <div class="pills">
        <Button
          size="s"
          icon={Plus}
          onClick={() => onChange({ people: [...people, { name: "", face: STRANGER_FACE }] })}
        >
          Someone to speak as
        </Button>
        <Button size="s" icon={Plus} disabled={!abilities} onClick={() => onChange({ checks: [...checks, newCheck] })}>
          A check to call
        </Button>
      </div>
    </>
  );
}

interface LineProps {
  label: string;
  value?: string;
  onChange: (value: string) => void;
}

function Line({ label, value, onChange }: LineProps) {
  return (
    <input
      class="field"
      dir="auto"
      aria-label={label}
      placeholder={label}
      value={value ?? ""}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** Its icon says what the line is for once the placeholder has gone. */
function IconLine({ icon, ...line }: LineProps & { icon: LucideIcon }) {
  return (
    <div class="row" title={line.label}>
      <Icon of={icon} />
      <Line {...line} />
    </div>
  );
}

interface PersonFieldsProps {
  person: AdventurePerson;
  onChange: (change: Partial<AdventurePerson>) => void;
  onRemove: () => void;
}

function PersonFields({ person, onChange, onRemove }: PersonFieldsProps) {
  const [picking, setPicking] = useState(false);
  const face = person.face || STRANGER_FACE;
  function pick(picked: string) {
    onChange({ face: picked });
    setPicking(false);
  }
  return (
    <fieldset class="scene-aid" aria-label="Someone to speak as">
      <div class="row">
        <button
          type="button"
          class="scene-aid__face"
          aria-label="Change their portrait"
          title="Change their portrait"
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          <Face who={face} />
        </button>
        <Line label="Their name" value={person.name} onChange={(name) => onChange({ name })} />
        <IconButton icon={X} label="Remove this person" onClick={onRemove} />
      </div>
      {picking && <FacePicker label="Their portrait" value={face} onChange={pick} />}
      <IconLine
        icon={MessageCircle}
        label="How they talk"
        value={person.voice}
        onChange={(voice) => onChange({ voice })}
      />
      <IconLine
        icon={EyeOff}
        label="What only you know of them"
        value={person.notes}
        onChange={(notes) => onChange({ notes })}
      />
    </fieldset>
  );
}

interface CheckFieldsProps {
  check: AdventurePreparedCheck;
  abilities: string[];
  onChange: (change: Partial<AdventurePreparedCheck>) => void;
  onRemove: () => void;
}

function CheckFields({ check, abilities, onChange, onRemove }: CheckFieldsProps) {
  const offered = new Set([...abilities, check.ability ?? ""].filter(Boolean));
  return (
    <fieldset class="scene-aid" aria-label="A check to call">
      <div class="row">
        <Line label="What is being tried" value={check.text} onChange={(text) => onChange({ text })} />
        <IconButton icon={X} label="Remove this check" onClick={onRemove} />
      </div>
      <div class="row">
        {offered.size > 0 && (
          <select
            class="field"
            aria-label="Ability"
            value={check.ability}
            onChange={(event) => onChange({ ability: event.currentTarget.value })}
          >
            {[...offered].map((ability) => (
              <option key={ability} value={ability}>
                {abilityName(ability)}
              </option>
            ))}
          </select>
        )}
        <span class="small">To beat</span>
        <Stepper
          label="Difficulty"
          min={1}
          max={MAX_DIFFICULTY}
          value={String(check.difficulty || "")}
          onChange={(typed) => onChange({ difficulty: Math.round(Number(typed)) || 0 })}
        />
      </div>
      <IconLine
        icon={EyeOff}
        label="What comes of it, for your eyes only"
        value={check.notes}
        onChange={(notes) => onChange({ notes })}
      />
    </fieldset>
  );
}
