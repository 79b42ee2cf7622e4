import { useState } from "preact/hooks";
import { Logo } from "../art";
import { Button } from "./Button";
import { DevicePrefs } from "./DevicePrefs";
import { Dialog } from "./Dialog";
import { OwnerLink } from "./OwnerLink";

export function SiteHeader() {
  const [settings, setSettings] = useState(false);
  return (
    <header class="page-header">
      <a class="brand" href="#/">
        <Logo />
        Deckhand
      </a>
      <span class="grow" />
      <nav class="row" aria-label="Site">
        <a class="btn btn--quiet" href="#/rules">
          Rules
        </a>
        <a class="btn btn--quiet homebrew-link" href="#/homebrew">
          Homebrew
        </a>
        <a class="btn btn--quiet" href="#/lab" aria-label="Balance lab">
          <span class="lab-link">
            <span>Balance </span>lab
          </span>
        </a>
        <Button quiet onClick={() => setSettings(true)}>
          Settings
        </Button>
      </nav>
      {settings && (
        <Dialog title="Settings" onClose={() => setSettings(false)}>
          <DevicePrefs />
          <h3>Your tables on another device</h3>
          <OwnerLink />
          <p class="small muted">
            Lost your tables? Run <code>deckhand link</code> on the computer that Deckhand runs on.
          </p>
        </Dialog>
      )}
    </header>
  );
}
