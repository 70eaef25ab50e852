// A control for each row of the element's `SETTINGS`. A row without its words is a type error.
import { SETTINGS, type Setting } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Checkbox, Field, Select } from "../ui/fields.js";
import { Panel } from "../ui/panel.js";
import type { WordName } from "../words.js";
import { LanguageField } from "./language-field.js";
import { changeSetting } from "./saved-settings.js";
import { useAttribute } from "./use-attribute.js";

/** The names of the words for the values of every setting that is shown as a list. */
type ValueName<Each extends Setting = Setting> = Each extends { values: readonly (infer Value)[] }
  ? Each["values"] extends readonly ["on", "off"]
    ? never
    : `setting.${Each["attribute"]}.${Value & string}`
  : never;

const GROUPS = ["looks", "input", "game"] as const;

function groupOf({ attribute }: Setting): (typeof GROUPS)[number] {
  if (["theme", "palette", "numbers", "animation", "sound", "vibration"].includes(attribute))
    return "looks";
  return ["direction-buttons", "letter-keys"].includes(attribute) ? "input" : "game";
}

function SettingControl({ attribute, values }: Setting): VNode {
  const words = useWords();
  const [value, setValue] = useAttribute(attribute);

  function change(next: string | null): void {
    changeSetting(attribute, next);
    setValue(next);
  }

  if (values === "switch")
    return <Checkbox checked={value !== null} onChange={(on) => change(on ? "" : null)} />;
  if (values.join() === "on,off")
    return <Checkbox checked={value !== "off"} onChange={(on) => change(on ? null : "off")} />;
  return (
    <Select<string>
      options={values}
      value={values.find((each) => each === value) ?? values[0]}
      nameOf={(each) => words.text(`setting.${attribute}.${each}` as ValueName)}
      onChange={change}
    />
  );
}

export function SettingsPanel(): VNode {
  const words = useWords();
  const [palette] = useAttribute("palette");
  // A desktop's Chrome has the function, and no motor.
  const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
  const applies: Record<string, boolean> = { numbers: palette === "prism", vibration: canVibrate };
  const shown = SETTINGS.filter(({ attribute }) => applies[attribute] ?? true);

  /** Only some settings have one. */
  function noteOf({ attribute }: Setting): string | undefined {
    const name = `settingNote.${attribute}`;
    return name in words.words ? words.text(name as WordName) : undefined;
  }

  return (
    <Panel class="settings" title={words.text("settings")}>
      <LanguageField />
      {GROUPS.map((group) => (
        <section>
          <h3>{words.text(`settingGroup.${group}`)}</h3>
          {shown
            .filter((setting) => groupOf(setting) === group)
            .map((setting) => (
              <Field
                key={setting.attribute}
                label={words.text(`setting.${setting.attribute}`)}
                note={noteOf(setting)}
              >
                <SettingControl {...setting} />
              </Field>
            ))}
        </section>
      ))}
    </Panel>
  );
}
