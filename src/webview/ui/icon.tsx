import descending from '@vscode/codicons/src/icons/arrow-small-down.svg';
import ascending from '@vscode/codicons/src/icons/arrow-small-up.svg';
import check from '@vscode/codicons/src/icons/check.svg';
import unfolded from '@vscode/codicons/src/icons/chevron-down.svg';
import folded from '@vscode/codicons/src/icons/chevron-right.svg';
import close from '@vscode/codicons/src/icons/close.svg';
import copy from '@vscode/codicons/src/icons/copy.svg';
import stop from '@vscode/codicons/src/icons/debug-stop.svg';
import camera from '@vscode/codicons/src/icons/device-camera.svg';
import error from '@vscode/codicons/src/icons/error.svg';
import hide from '@vscode/codicons/src/icons/eye-closed.svg';
import info from '@vscode/codicons/src/icons/info.svg';
import pass from '@vscode/codicons/src/icons/pass.svg';
import pin from '@vscode/codicons/src/icons/pin.svg';
import pinned from '@vscode/codicons/src/icons/pinned.svg';
import refresh from '@vscode/codicons/src/icons/refresh.svg';
import save from '@vscode/codicons/src/icons/save.svg';
import table from '@vscode/codicons/src/icons/table.svg';
import proved from '@vscode/codicons/src/icons/verified-filled.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';

/** Drawings, since the font of all the codicons would be over a third of the page's size. */
const ICONS = {
  ascending,
  camera,
  check,
  close,
  copy,
  descending,
  error,
  folded,
  hide,
  info,
  pass,
  pin,
  pinned,
  proved,
  refresh,
  save,
  stop,
  table,
  unfolded,
  warning,
};

export type IconName = keyof typeof ICONS;

/** With no label, it is hidden from a screen reader. */
export const Icon = ({ name, label }: { name: IconName; label?: string }) => (
  <span
    class={`glyph glyph-${name}`}
    role="img"
    aria-label={label}
    aria-hidden={!label}
    dangerouslySetInnerHTML={{ __html: ICONS[name] }}
  />
);
