import { useState } from "preact/hooks";
import { Logo } from "../art";
import { ownerKeys } from "../lib/keys";
import { Button } from "./Button";
import { CopyField } from "./Controls";
import { DevicePrefs } from "./DevicePrefs";
import { Dialog } from "./Dialog";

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
          <p class="small muted">
            Whoever opens this link can run every table that you made. Keep it to yourself.
            {["127.0.0.1", "localhost"].includes(location.hostname) &&
              " On another device, put the address from your invites in place of this one."}
          </p>
          <CopyField label="Owner link" value={new URL(`#/owner/${ownerKeys()[0]}`, location.href).href} />
        </Dialog>
      )}
    </header>
  );
}
