import { signal } from '@preact/signals';
import type { Theme } from '../../charts/theme';

/** A canvas cannot use CSS variables, so their values are read from the page. */
function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  const variable = (name: string) => style.getPropertyValue(`--${name}`).trim();
  return {
    font: style.fontFamily,
    text: variable('text'),
    muted: variable('muted'),
    grid: variable('grid'),
    faint: variable('faint-line'),
    background: variable('background'),
    tooltip: variable('raised'),
    calm: variable('calm'),
    alert: variable('alert'),
    severe: variable('severe'),
    series: variable('series').split(/\s+/),
  };
}

export const theme = signal(readTheme());

const observer = new MutationObserver(() => {
  const next = readTheme();
  if (JSON.stringify(next) !== JSON.stringify(theme.peek())) theme.value = next;
});
for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
