import type { TargetedPointerEvent } from "preact";
import { Card, classNames, spokenCard } from "../../art";
import { toast } from "../../ui/Toasts";
import { Toolbar } from "../../ui/Toolbar";
import type { CardOption } from "../../wire.gen";
import { lookClasses } from "../board/cards";
import { optionKeys } from "./draft";

const TONES: Record<string, string> = { good: "high", even: "mid", harm: "low", gold: "mid", off: "off" };

const PRESS_MS = 350;

/** Dims a card under the finger. The browser goes on drawing this while a slow phone redraws the table for the pick. */
function showPress({ currentTarget }: TargetedPointerEvent<HTMLElement>): void {
  currentTarget.animate({ opacity: [0.55, 1] }, { duration: PRESS_MS, easing: "ease-in" });
}

interface HandProps {
  label: string;
  options: CardOption[];
  chosen?: string[];
  /** Keeps room for badges although these cards have none, so that a change of move does not shift the table. */
  mayBeBadged?: boolean;
  /** Left out when the cards are only to be looked at. */
  onPick?: (key: string) => void;
  onIdle?: () => void;
  onConfirm?: () => void;
  onClear?: () => void;
}

export function Hand({ label, options, chosen = [], mayBeBadged, onPick, onIdle, onConfirm, onClear }: HandProps) {
  const keys = optionKeys(options);
  const many = options.length > 4;
  const badged = !!mayBeBadged || options.some((option) => option.badge);

  function tap(option: CardOption, key: string) {
    if (option.why) toast(option.why);
    else if (onPick) onPick(key);
    else onIdle?.();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") onClear?.();
    if (event.key !== "Enter" || !onConfirm || chosen.length === 0) return;
    event.preventDefault();
    onConfirm();
  }
  return (
    <Toolbar label={label} class={classNames("hand", many && "hand--many")}>
      {options.length === 0 && <p class="muted small">No cards in hand.</p>}
      {options.map((option, i) => {
        const key = keys[i] ?? "";

        return (
          <button
            type="button"
            key={key}
            class="hand-card"
            aria-pressed={onPick && !option.why ? chosen.includes(key) : undefined}
            aria-disabled={!!option.why || !onPick || undefined}
            title={option.why}
            onPointerDown={showPress}
            onClick={() => tap(option, key)}
            onKeyDown={onKeyDown}
          >
            <span class="sr-only">
              {[spokenCard(option.card), option.look, option.badge, option.why ?? option.note]
                .filter(Boolean)
                .join(", ")}
            </span>
            <CardFace option={option} small={many} badged={badged} />
          </button>
        );
      })}
    </Toolbar>
  );
}

/** A card with its badge and note. In a hand where any card has a badge, all keep room for one. */
function CardFace({ option, small, badged }: { option: CardOption; small: boolean; badged: boolean }) {
  const mods = option.why && option.look !== "blocked" ? ["off"] : lookClasses(option.look);
  const tone = option.why ? "off" : TONES[option.tone ?? ""];
  return (
    <span class="hand-card__face" aria-hidden="true">
      {badged && (
        <span class={classNames("odds", tone && `odds--${tone}`, !option.badge?.includes("%") && "odds--word")}>
          {option.badge}
        </span>
      )}
      <Card card={option.card} size={small ? "m" : undefined} modifiers={mods} />
      {option.note && <small>{option.note}</small>}
    </span>
  );
}
