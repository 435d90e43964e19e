import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { toggled } from '../state/lists';
import { holdScroll } from '../state/scroll';
import { setView, view, wantedCard } from '../state/view';
import { Icon } from './icon';

const HIGHLIGHT = [{ offset: 0, background: 'var(--highlight)', boxShadow: '0 0 0 8px var(--highlight)' }];

interface CardProps {
  id: string;
  title: string;
  children: ComponentChildren;
}

export function Card({ id, title, aside, children }: CardProps & { aside?: ComponentChildren }) {
  const section = useRef<HTMLElement>(null);
  const wanted = wantedCard.value === id;
  useEffect(() => {
    if (!wanted) return;
    wantedCard.value = undefined;
    holdScroll(() => section.current?.scrollIntoView({ block: 'nearest' }));
    section.current?.animate(HIGHLIGHT, 1500);
    if (document.hasFocus()) section.current?.focus({ preventScroll: true });
  }, [wanted]);
  return (
    <section class="card" id={id} ref={section} tabIndex={-1} aria-labelledby={`${id}-title`}>
      <div class="card-head">
        <h2 id={`${id}-title`}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A folded card. Its children exist only while it is open, so their questions are asked only then. */
export function Fold({ id, title, summary, children }: CardProps & { summary: string }) {
  const open = view.value.open.includes(id);
  return (
    <section class="fold" id={id}>
      <h2>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setView({ open: toggled(view.value.open, id, !open) })}
        >
          <Icon name={open ? 'unfolded' : 'folded'} />
          <span>{title}</span>
          <span class="note">{summary}</span>
        </button>
      </h2>
      {open && <div class="stack">{children}</div>}
    </section>
  );
}
