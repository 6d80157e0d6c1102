import type { ComponentChildren, VNode } from "preact";
import type { Action } from "./use-action.ts";

interface ButtonProps {
  name: string;
  onClick(): unknown;
  disabled?: boolean;
  primary?: boolean;
  isLink?: boolean;
  /** Tells a screen reader which of many like buttons this is. */
  about?: string;
  children: ComponentChildren;
}

export function Button({ name, onClick, disabled, primary, isLink, about, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      name={name}
      class={primary ? "primary" : isLink ? "link" : undefined}
      disabled={disabled}
      aria-description={about}
      // The second half of a double click may land on another button that has taken this one's place.
      onClick={({ detail }) => detail > 1 || onClick()}
    >
      {children}
    </button>
  );
}

interface CheckboxProps {
  name: string;
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Checkbox({ name, label, bare, checked, onChange }: CheckboxProps): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class={bare ? "unseen" : undefined}>{label}</span>
    </label>
  );
}

export function Outcome({ of: { outcome } }: { of: Action }): VNode {
  return (
    <p role="status" class={outcome.failed ? "outcome error" : "outcome"}>
      {outcome.text}
    </p>
  );
}
