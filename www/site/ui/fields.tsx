import type { ComponentChildren, VNode } from "preact";

interface FieldProps {
  label: string;
  note?: string;
  /** The control. */
  children: ComponentChildren;
}

export function Field({ label, note, children }: FieldProps): VNode {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      {children}
    </label>
  );
}

interface SelectProps<Value> {
  options: readonly Value[];
  value: Value;
  nameOf: (value: Value) => string;
  /** Of an option whose name is not in the page's language. */
  languageOf?: (value: Value) => string | undefined;
  onChange: (value: Value) => void;
  "aria-label"?: string;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): VNode {
  const { options, value, nameOf, languageOf, onChange, ...attributes } = props;
  return (
    <select
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
      value={value}
      {...attributes}
    >
      {options.map((option) => (
        <option key={option} value={option} lang={languageOf?.(option)}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ checked, onChange }: CheckboxProps): VNode {
  return (
    <input
      type="checkbox"
      checked={checked}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}
