import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  onClick(): unknown;
  kind?: 'primary' | 'secondary' | 'link';
  icon?: IconName;
  disabled?: boolean;
  children: ComponentChildren;
}

export const Button = ({ onClick, kind = 'secondary', icon, disabled, children }: ButtonProps) => (
  <button type="button" class={kind} disabled={disabled} onClick={() => onClick()}>
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick(): unknown;
}

export const IconButton = ({ icon, label, pressed, onClick }: IconButtonProps) => (
  <button type="button" class="icon" title={label} aria-label={label} aria-pressed={pressed} onClick={() => onClick()}>
    <Icon name={icon} />
  </button>
);
