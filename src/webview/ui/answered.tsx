import * as l10n from '@vscode/l10n';
import type { ComponentChildren } from 'preact';
import type { Answer, Input, Question } from '../../report/questions';
import type { Result } from '../state/answers';
import { Button } from './button';
import { Notice } from './notice';

/** Greys out what no longer matches the file or the options. */
export const Freshness = ({ stale, children }: { stale: boolean; children: ComponentChildren }) => (
  <div class={stale ? 'stack stale' : 'stack'} aria-busy={stale}>
    {children}
  </div>
);

export const Failure = ({ result }: { result: Pick<Result<Question>, 'error' | 'restart'> }) => (
  <Notice kind="error" actions={<Button onClick={result.restart}>{l10n.t('Try again')}</Button>}>
    {result.error}
  </Notice>
);

interface AnsweredProps<Q extends Question> {
  result: Result<Q>;
  /** Room to hold while waiting, so that the page does not jump. */
  height?: number;
  children(value: Answer<Q>, input: Input<Q>): ComponentChildren;
}

export function Answered<Q extends Question>({ result, height = 0, children }: AnsweredProps<Q>) {
  if (result.error) return <Failure result={result} />;
  if (result.value === undefined)
    return (
      <p class="note waiting" style={{ minHeight: `${height}px` }} aria-busy={result.pending}>
        {result.pending ? l10n.t('Working…') : l10n.t('Stopped before there was a result.')}
      </p>
    );
  return <Freshness stale={result.stale}>{children(result.value, result.input as Input<Q>)}</Freshness>;
}

export const ProgressBar = ({ label, fraction }: { label: string; fraction?: number }) => (
  <div
    class={fraction === undefined ? 'progress endless' : 'progress'}
    role="progressbar"
    aria-label={label}
    aria-valuenow={fraction === undefined ? undefined : Math.round(fraction * 100)}
  >
    <div style={{ width: fraction === undefined ? undefined : `${fraction * 100}%` }} />
  </div>
);

/** Progress and Stop for a long question, and the way to run it again once stopped. */
export function Running({ result, label }: { result: Omit<Result<Question>, 'value' | 'input'>; label: string }) {
  if (!result.pending && !result.stopped) return null;
  return result.pending ? (
    <div class="running">
      <p>{label}</p>
      <Button icon="stop" onClick={result.stop}>
        {l10n.t('Stop')}
      </Button>
      <ProgressBar label={label} />
    </div>
  ) : (
    <div class="running">
      <p>{l10n.t('Stopped. This is what had been found by then.')}</p>
      <Button icon="refresh" onClick={result.restart}>
        {l10n.t('Run again')}
      </Button>
    </div>
  );
}
