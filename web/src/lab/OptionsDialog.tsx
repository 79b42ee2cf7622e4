import { useState } from "preact/hooks";
import { countOf } from "../lib/words";
import { Button } from "../ui/Button";
import { OptionPicker, Pills } from "../ui/Controls";
import { Dialog } from "../ui/Dialog";
import type { Choice, Info, Option } from "../wire.gen";

/** An option that is left out has its first choice. */
export type Options = Record<string, string>;

export const choiceOf = (option: Option, options: Options): Choice | undefined =>
  option.choices.find((choice) => choice.value === options[option.id]) ?? option.choices[0];

export const differences = (info: Info, a: Options, b: Options): Option[] =>
  info.options.filter((option) => choiceOf(option, a) !== choiceOf(option, b));

const presetOf = (info: Info, options: Options) =>
  info.presets.find((preset) => differences(info, preset.options ?? {}, options).length === 0);

export const optionsName = (info: Info, options: Options): string =>
  presetOf(info, options)?.label ?? countOf(differences(info, {}, options).length, "house rule");

interface OptionsDialogProps {
  title: string;
  info: Info;
  options: Options;
  onApply: (options: Options) => void;
  onClose: () => void;
}

export function OptionsDialog({ title, info, options, onApply, onClose }: OptionsDialogProps) {
  const [chosen, setChosen] = useState(options);
  function apply() {
    onApply(chosen);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Pills
        label="Presets"
        choices={info.presets.map(({ id, label, hint }) => ({ value: id, label, hint }))}
        chosen={[presetOf(info, chosen)?.id ?? ""]}
        onPick={(id) => setChosen(info.presets.find((preset) => preset.id === id)?.options ?? {})}
      />
      {info.options.map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={chosen[option.id]}
          onChange={(value) => setChosen({ ...chosen, [option.id]: value })}
        />
      ))}
      <div class="form__foot">
        <Button primary size="big" onClick={apply}>
          Try these
        </Button>
      </div>
    </Dialog>
  );
}
