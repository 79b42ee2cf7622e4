import { ArrowRight } from "lucide-preact";
import { Face } from "../../art";
import { countOf } from "../../lib/words";
import { Button, Pill } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import type { AdventureLead, AdventurePerson, AdventurePreparedCheck, AdventureWay, Page } from "../../wire.gen";
import { GM, useTable } from "../context";
import { fillMove } from "../play/draft";
import { PostDialog, STRANGER_FACE, speakAs } from "./PostDialog";

export const abilityName = (ability: string): string =>
  ability.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());

export const difficultyOf = ({ ability, difficulty }: AdventurePreparedCheck): string =>
  `${abilityName(ability || "test")} ${difficulty}`;

/** What the GM has prepared for the scene in play: notes, people to speak as, checks to call, and where it leads. */
export function SceneTools({ scene }: { scene: Page }) {
  const { notes, people, checks, guide } = scene;
  const secrets = [notes, ...(guide?.reminders ?? [])].filter(Boolean).join("\n");
  const open = guide?.ways?.filter((way) => !way.closed) ?? [];
  const closed = guide?.ways?.filter((way) => way.closed) ?? [];
  if (!secrets && !people && !checks && !guide?.ways) return null;
  return (
    <section class="scene-prep" aria-label="For your eyes only">
      {secrets && (
        <p class="story__notes">
          For your eyes only: <bdi>{secrets}</bdi>
        </p>
      )}
      {people && <People people={people} />}
      {checks?.map((check, i) => (
        <div key={i} class="scene-prep__row">
          <p>
            <b dir="auto">{check.text}</b> <span class="tag">{difficultyOf(check)}</span>
            {check.notes && <small dir="auto">{check.notes}</small>}
          </p>
          <CallButtons check={check} />
        </div>
      ))}
      {open.map((way, i) => (
        <Way key={i} way={way} />
      ))}
      {closed.length > 0 && (
        <details>
          <summary class="small muted">{countOf(closed.length, "way")} on that this party cannot take</summary>
          {closed.map((way, i) => (
            <Way key={i} way={way} />
          ))}
        </details>
      )}
    </section>
  );
}

function People({ people }: { people: AdventurePerson[] }) {
  const table = useTable();
  function speak(person: AdventurePerson) {
    speakAs(person);
    table.openDialog(<PostDialog />);
  }
  return (
    <Toolbar label="Speak as" class="pills">
      {people.map((person, i) => (
        <Pill key={i} title={person.voice} onClick={() => speak(person)}>
          <Face who={person.face || STRANGER_FACE} />
          <span>
            Speak as <bdi>{person.name}</bdi>
          </span>
        </Pill>
      ))}
    </Toolbar>
  );
}

/** A button for each hero, which calls a check on them. */
function CallButtons({ check }: { check: AdventurePreparedCheck }) {
  const table = useTable();
  const [move] = table.moves(GM, "check");
  const heroes = move?.targets?.options?.map((id) => table.character(id)).filter(({ foe }) => !foe) ?? [];
  if (!move || heroes.length === 0) return <small>Nobody can be asked just now.</small>;
  const values = { name: check.ability ?? "", number: String(check.difficulty), text: check.text ?? "" };
  const call = (id: number) => table.playAndClose(fillMove(move, { targets: [id], values }).command);
  return (
    <Toolbar label={`Who tries: ${check.text || difficultyOf(check)}`} class="pills">
      {heroes.map(({ id, name, face }) => (
        <Pill key={id} onClick={() => call(id)}>
          <Face who={face} />
          <span>
            Ask <bdi>{name}</bdi>
          </span>
        </Pill>
      ))}
    </Toolbar>
  );
}

function Way({ way }: { way: AdventureWay }) {
  const { text, needs, check, leads } = way;
  return (
    <div class="scene-prep__row">
      {(text || needs || check) && (
        <p>
          <b dir="auto">{text}</b> {check && <span class="tag">{difficultyOf(check)}</span>}
          {needs && <small dir="auto">Needs: {needs}</small>}
        </p>
      )}
      {check && <CallButtons check={check} />}
      <div class="pills">
        {leads.map((lead, i) => (
          <LeadButton key={i} lead={lead} titled={!text} />
        ))}
      </div>
    </div>
  );
}

function LeadButton({ lead, titled }: { lead: AdventureLead; titled: boolean }) {
  const table = useTable();
  if (!lead.page) return <small>{lead.outcome ?? "Next"}: a scene of your choice</small>;
  const label = lead.outcome ?? (titled ? `Next: ${lead.title}` : "Go on");
  const stage = () => table.actAndClose({ type: "stage", ref: lead.page });
  return (
    <Button size="s" icon={ArrowRight} title={`Put into play: ${lead.title}`} onClick={stage}>
      <bdi>{label}</bdi>
    </Button>
  );
}
