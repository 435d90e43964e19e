import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): unknown;
}

export type Options<Value> = [value: Value, text: string][];

function Labelled({ label, children }: { label: string; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

type SelectProps<Value> = FieldProps<Value> & { options: Options<Value>; id?: string };

/**
 * With no visible label, for table cells and sentences. Keys step through a closed list, and each step would pin
 * a column or replace the response, so what they reach takes effect on Enter or on leaving the box.
 */
export function BareSelect<Value>({ label, value, options, onChange, id }: SelectProps<Value>) {
  const chosen = options.findIndex(([option]) => option === value);
  const [draft, setDraft] = useState<number>();
  const isStepping = useRef(false);
  function commit(index: number) {
    setDraft(undefined);
    if (index !== chosen) onChange(options[index][0]);
  }
  function onKey(event: KeyboardEvent) {
    if (event.key === 'Escape') setDraft(undefined);
    if (event.key === 'Enter' && draft !== undefined) {
      event.preventDefault();
      commit(draft);
    }
    // A step is made in the key's own task, and a pick from the open list in a later one.
    isStepping.current = true;
    setTimeout(() => {
      isStepping.current = false;
    });
  }
  return (
    <select
      id={id}
      aria-label={id ? undefined : label}
      value={draft ?? Math.max(0, chosen)}
      onKeyDown={onKey}
      onKeyPress={onKey}
      onChange={(event) => (isStepping.current ? setDraft : commit)(event.currentTarget.selectedIndex)}
      onBlur={() => draft !== undefined && commit(draft)}
    >
      {options.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Select<Value>(props: SelectProps<Value>) {
  return <Labelled label={props.label}>{(id) => <BareSelect {...props} id={id} />}</Labelled>;
}

interface NumberProps extends FieldProps<number | undefined> {
  min: number;
  max?: number;
  whole?: boolean;
  /** What an empty box means. */
  placeholder?: string;
  /** Shown after the box. */
  children?: ComponentChildren;
}

/** Takes effect on Enter or on leaving the box, and says what is wrong with a value that it cannot take. */
export function NumberField({ label, value, min, max, whole, placeholder, onChange, children }: NumberProps) {
  // Progress redraws the page several times a second, which must not undo what is being typed.
  const [draft, setDraft] = useState<string>();
  function commit(input: HTMLInputElement) {
    if (!input.reportValidity()) return;
    setDraft(undefined);
    onChange(input.value === '' ? undefined : input.valueAsNumber);
  }
  return (
    <Labelled label={label}>
      {(id) => (
        <div class="joined">
          <input
            id={id}
            type="number"
            min={min}
            max={max}
            step={whole ? 1 : 'any'}
            placeholder={placeholder}
            value={draft ?? value ?? ''}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onChange={(event) => commit(event.currentTarget)}
            onBlur={() => setDraft(undefined)}
          />
          {children}
        </div>
      )}
    </Labelled>
  );
}

/** A list of texts that is added to one at a time, so that an entry may hold any character. */
export function AddField({
  label,
  placeholder,
  onAdd,
}: {
  label: string;
  placeholder: string;
  onAdd(text: string): unknown;
}) {
  function commit(input: HTMLInputElement) {
    if (input.value.trim()) onAdd(input.value.trim());
    input.value = '';
  }
  return (
    <input type="text" aria-label={label} placeholder={placeholder} onChange={(event) => commit(event.currentTarget)} />
  );
}

export const Check = ({ label, value, onChange }: FieldProps<boolean>) => (
  <label class="check">
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    {label}
  </label>
);

/** A range input over a list of values, at the one nearest to `value` on a log scale. */
export function Slider({
  label,
  value,
  stops,
  text,
  onChange,
}: FieldProps<number> & { stops: number[]; text: string }) {
  const distances = stops.map((stop) => (stop === value ? 0 : Math.abs(Math.log(stop / value))));
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      min={0}
      max={stops.length - 1}
      value={distances.indexOf(Math.min(...distances))}
      onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber])}
    />
  );
}
