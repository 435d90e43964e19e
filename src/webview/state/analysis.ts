import type { Report } from '../../report/questions';
import type { Selection, SelectOptions } from '../../search/types';
import type { Diagnosis, SubsetScore } from '../../stats/types';
import { columnsBehind, type Result, useAnswer } from './answers';
import { bestKnown } from './best-known';
import { context } from './host';
import { type CandidateId, limits, view } from './view';

export interface Candidate {
  id: CandidateId;
  result: Result<'select'> | Result<'score'>;
}

/** What every tab shares: the diagnosis, and the subsets on offer. */
export interface Analysis {
  report: Result<'report'>;
  response: Report['response'];
  diagnosis: Diagnosis;
  termNames: string[];
  options: SelectOptions;
  /** The exact search, or dropping the highest VIF where there is no response. */
  best: Result<'select'>;
  candidates: Candidate[];
  inUse: Candidate;
  /** The subset in use, unless there is none or it is stale. */
  subset?: SubsetScore | Selection;
  /** The same, once its search has ended: what costlier questions are asked about. */
  settled?: string[];
}

/** The second search is there for comparison, so it is brief unless the user has set a time limit. */
const RIVAL_SECONDS = 5;
const HEAD_START_SECONDS = 1;

export const isSelection = (score: SubsetScore): score is Selection => 'status' in score;
export const isFeasible = (score: SubsetScore) => !isSelection(score) || score.status !== 'infeasible';

/** All together, since one that went on could still change the others' answers. */
export function stopSearches(candidates: Candidate[]) {
  for (const { result } of candidates) result.stop();
}

export function restartSearches(candidates: Candidate[]) {
  for (const { result } of candidates) if (result.stopped || result.error) result.restart();
}

export function useAnalysis(report: Result<'report'>): Analysis | undefined {
  const { response, diagnosis } = report.value ?? {};
  const { criterion, maxSize, splitLevels, timeLimit = context.value.settings.timeLimit, own } = view.value;
  const termNames = diagnosis?.terms.map((term) => term.name) ?? [];
  const isTerm = (name: string) => termNames.includes(name) || termNames.includes(columnsBehind([name])[0]);
  const options: SelectOptions = {
    ...limits.value,
    method: response ? 'exact' : 'drop-vif',
    criterion: response ? criterion : 'rss',
    timeLimit,
    keep: context.value.choices.keep?.filter(isTerm),
    maxSize,
    splitLevels,
  };

  const search = useAnswer('select', options);
  const withResponse = (change: Partial<SelectOptions>) => response && { ...options, ...change };
  const dropVif = useAnswer('select', withResponse({ method: 'drop-vif', criterion: 'rss' }));
  const forward = useAnswer('select', withResponse({ method: 'forward', criterion: 'rss' }));
  const underWay = !search.pending || (!search.stale && (search.value?.seconds ?? 0) > HEAD_START_SECONDS);
  const rivalOptions = withResponse({
    criterion: criterion === 'rss' ? 'bic' : 'rss',
    timeLimit: view.value.timeLimit ?? Math.min(timeLimit, RIVAL_SECONDS),
  });
  const rival = useAnswer('select', rivalOptions, { held: !underWay });
  const pinnedSince = options.keep?.filter((name) => own && ![...own, ...columnsBehind(own)].includes(name)) ?? [];
  const ownScore = useAnswer('score', own && { terms: [...own.filter(isTerm), ...pinnedSince] });
  if (!diagnosis) return undefined;

  const found = [search, rival, forward, dropVif].flatMap(({ value, stale }) => (value && !stale ? [value] : []));
  const improved = (result: Result<'select'>) =>
    result.value && !result.stale ? { ...result, value: bestKnown(result.value, found) } : result;
  const best = improved(search);
  const candidates: Candidate[] = [{ id: 'best', result: best }];
  if (response) {
    candidates.push({ id: 'rival', result: improved(rival) }, { id: 'forward', result: forward });
    candidates.push({ id: 'drop-vif', result: dropVif });
  }
  if (own) candidates.push({ id: 'own', result: ownScore });
  const inUse = candidates.find(({ id }) => id === view.value.inUse) ?? candidates[0];
  const { value, stale, pending } = inUse.result;
  const subset = value && !stale && isFeasible(value) ? value : undefined;
  const settled = pending ? undefined : subset?.selected;
  return { report, response, diagnosis, termNames, options, best, candidates, inUse, subset, settled };
}
