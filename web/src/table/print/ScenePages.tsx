import { Prose } from "../../ui/Prose";
import type { AdventureLead, AdventureWay } from "../../wire.gen";
import { foeLabel } from "../gm/foes";
import { difficultyOf } from "../story/SceneTools";
import { type Described, isNumber, numbersOf, type PrintedScene, traitsOf } from "./printedData";

/** The GM's scenes, numbered so that each way on can say where to turn to. */
export function Scenes({ title, scenes }: { title: string; scenes: PrintedScene[] }) {
  if (scenes.length === 0) return null;
  const numbers = new Map(scenes.map(({ page }, i) => [page.id, i + 1]));
  function destination({ page, title: sceneTitle }: AdventureLead): string {
    const number = page && numbers.get(page);
    return number ? `${number}. ${sceneTitle}` : (sceneTitle ?? "a scene of your choice");
  }
  return (
    <section class="printed__columns">
      <h1>{title}</h1>
      {scenes.map((scene, i) => (
        <Scene key={scene.page.id} scene={scene} number={i + 1} destination={destination} />
      ))}
    </section>
  );
}

type Destination = (lead: AdventureLead) => string;

function Scene({ scene, number, destination }: { scene: PrintedScene; number: number; destination: Destination }) {
  const { title, body, notes, checks, people, guide } = scene.page;
  const secrets = [notes, ...(guide?.reminders ?? [])].filter(Boolean).join("\n");
  return (
    <article class="printed__scene">
      <h2>{`${number}. ${title}`}</h2>
      <Prose body={body} />
      {secrets && (
        <p class="printed__notes" dir="auto">
          <b>For the GM.</b> {secrets}
        </p>
      )}
      {people?.map(({ name, voice, notes: about }, i) => (
        <p key={i} dir="auto">
          <b>{name}.</b> <i>{voice}</i> {about}
        </p>
      ))}
      {checks?.map((check, i) => (
        <p key={i} dir="auto">
          <b>{difficultyOf(check)}:</b> {check.text} <i>{check.notes}</i>
        </p>
      ))}
      {scene.foes.map(({ command, described }, i) => (
        <p key={i} class="printed__foe">
          <b>{foeLabel(command)}.</b> {numbersOf(described)}
        </p>
      ))}
      {guide?.ways?.map((way, i) => (
        <Way key={i} way={way} destination={destination} />
      ))}
    </article>
  );
}

function Way({ way: { text, needs, check, leads }, destination }: { way: AdventureWay; destination: Destination }) {
  return (
    <p class="printed__way">
      <b>{text || "Next"}</b> {check && `(${difficultyOf(check)})`} {needs && <i>Needs: {needs}.</i>}{" "}
      {leads.map((lead, i) => (
        <span key={i}>
          {lead.outcome} → {destination(lead)}
        </span>
      ))}
    </p>
  );
}

export function StatBlocks({ opponents }: { opponents: Described[] }) {
  if (opponents.length === 0) return null;
  return (
    <section class="printed__columns">
      <h1>Opponents</h1>
      {opponents.map((opponent, i) => (
        <article key={i} class="stat-block">
          <h2>{opponent.name}</h2>
          <p class="stat-block__numbers">{numbersOf(opponent)}</p>
          {traitsOf(opponent)
            .filter((trait) => !isNumber(trait))
            .map(({ name, text }, j) => (
              <p key={j} dir="auto">
                <b>{name.replace(/ \d+$/, "")}.</b> {text}
              </p>
            ))}
        </article>
      ))}
    </section>
  );
}
