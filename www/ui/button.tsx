// The buttons that the figure and the pages share. controls.css has their look.
import type { ButtonHTMLAttributes, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "onClick" | "class"> {
  onClick(): void;
  class?: string;
  icon?: IconName;
  /** The name and the tooltip of a button that shows only a picture. */
  label?: string;
  enabled?: boolean;
  pressed?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const {
    onClick,
    class: look = "",
    icon,
    label,
    enabled = true,
    pressed,
    children,
    ...rest
  } = props;
  return (
    <button
      type="button"
      part="button"
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      // Not `disabled`, which would drop the focus, and with it the figure's keys.
      aria-disabled={enabled ? undefined : true}
      onClick={() => enabled && onClick()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SegmentedProps<Value> {
  label: string;
  options: readonly Value[];
  nameOf(value: NoInfer<Value>): string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of buttons, of which one is chosen. */
export function Segmented<Value>(props: SegmentedProps<Value>): JSX.Element {
  const { label, options, nameOf, value, onChange } = props;
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option) => (
        <Button key={nameOf(option)} pressed={option === value} onClick={() => onChange(option)}>
          {nameOf(option)}
        </Button>
      ))}
    </fieldset>
  );
}
