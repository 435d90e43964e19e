import * as l10n from '@vscode/l10n';
import type { Design } from '../design/design';
import { columnOf } from '../numeric/matrix';
import type { Dependency, Diagnosis, Limits, TermDiagnosis } from '../stats/types';
import type { TableSummary } from '../table/types';
import { rSquared } from './format';
import type { Finding } from './questions';
import { isWide, offenders } from './verdict';
import { above, growth, joinSentences, roughly, shortened } from './wording';

const MOST_FINDINGS = 10;
const MOST_PARTNERS = 8;
const MOST_LEVELS = 50;

interface Explanation {
  code: 'high-vif' | 'exact-dependency' | 'rounding-dependency' | 'product';
  message: string;
  partners: string[];
}

/** The equations that hold a term, those that explain it best first: by kind, then its own, then the shortest. */
export function dependenciesOf(name: string, { dependencies }: Diagnosis): Dependency[] {
  const kinds = ['exact', 'rounding', 'near'];
  return dependencies
    .filter(({ columns }) => columns.includes(name))
    .sort(
      (a, b) =>
        kinds.indexOf(a.kind) - kinds.indexOf(b.kind) ||
        Number(b.columns[0] === name) - Number(a.columns[0] === name) ||
        a.columns.length - b.columns.length,
    );
}

function inflation({ name, df, scaledVif }: TermDiagnosis, { maxVif }: Limits): string {
  const [vif, times] = [above(scaledVif, maxVif), growth(scaledVif)];
  return df > 1
    ? l10n.t('{0} has GVIF^(1/df) {1} (limit {2}): its standard errors are {3} times larger.', name, vif, maxVif, times)
    : l10n.t('{0} has VIF {1} (limit {2}): its standard error is {3} times larger.', name, vif, maxVif, times);
}

function explain(term: TermDiagnosis, design: Design, diagnosis: Diagnosis, limits: Limits): Explanation {
  const { name } = term;
  const [dependency] = dependenciesOf(name, diagnosis);
  const equation = shortened(dependency?.equation ?? '');
  const partners = dependency?.columns ?? term.partners.slice(0, 3).map((partner) => partner.name);

  if (term.vif === Infinity) {
    const effect = l10n.t('{0} has VIF ∞: its coefficient and standard error cannot be estimated.', name);
    const rows = design.factor.count;
    let cause = l10n.t('Other columns determine it exactly.');
    if (isWide(diagnosis, rows)) cause = l10n.t('{0} complete rows are too few for this many columns.', rows);
    if (dependency?.exact) cause = l10n.t('{0} holds exactly.', equation);
    return { code: 'exact-dependency', partners, message: joinSentences(effect, cause) };
  }

  const effect = inflation(term, limits);
  if (dependency?.kind === 'rounding') {
    const cause = l10n.t("{0} holds to the file's rounding.", equation);
    return { code: 'rounding-dependency', partners, message: joinSentences(effect, cause) };
  }

  const product = diagnosis.products.find((product) => product.name === name && product.centredVif < product.vif);
  if (product) {
    const [[first, second], centred] = [product.of, roughly(product.centredVif)];
    const cause =
      first === second
        ? l10n.t('It is the square of {0}; centring that first would make its VIF {1}.', first, centred)
        : l10n.t('It is {0} × {1}; centring those first would make its VIF {2}.', first, second, centred);
    return { code: 'product', partners: product.of, message: joinSentences(effect, cause) };
  }

  const cause = dependency
    ? l10n.t('{0} (R² {1}).', equation, rSquared(dependency.r2))
    : l10n.t('It is most correlated with {0}.', partners.join(', '));
  return { code: 'high-vif', partners, message: joinSentences(effect, cause) };
}

function couldBeFactor(name: string, { terms, sample }: Design): boolean {
  const term = terms.find((term) => term.name === name);
  if (!term || term.levels) return false;
  const [seen, most] = [new Set<number>(), Math.min(MOST_LEVELS, sample.rows / 2)];
  return columnOf(sample, term.columns[0]).every((value) => seen.add(value).size <= most);
}

/** The worst few that the user has not dismissed, and one more finding that counts the rest. */
function worstFew(all: Finding[], ignored: string[], id: string, count: (rest: number) => string): Finding[] {
  const findings = all.filter((finding) => !ignored.includes(finding.id));
  const rest = findings.length > MOST_FINDINGS + 1 ? findings.splice(MOST_FINDINGS) : [];
  if (rest.length > 0 && !ignored.includes(id)) {
    findings.push({
      code: 'more-findings',
      id,
      message: count(rest.length),
      span: rest[0].span,
      related: [],
      fixes: [],
    });
  }
  return findings.map((finding) => ({
    ...finding,
    fixes: [...finding.fixes, { title: l10n.t('Ignore this finding'), choices: { ignore: [finding.id] } }],
  }));
}

export const doubtFindings = ({ doubts }: TableSummary, ignored: string[]) =>
  worstFew(
    doubts.map((doubt) => ({ ...doubt, related: [] })),
    ignored,
    'more-findings:doubts',
    (rest) => l10n.t('There are {0} more doubts about how this file was read. The report lists them.', rest),
  );

export function collinearityFindings(
  table: TableSummary,
  design: Design,
  diagnosis: Diagnosis,
  limits: Limits,
  ignored: string[],
): Finding[] {
  const spans = new Map(table.columns.map(({ name, span }) => [name, span]));
  const located = (names: string[]) =>
    names.flatMap((name) => {
      const span = spans.get(name);
      return span ? [{ name, span }] : [];
    });

  const findings = offenders(diagnosis, limits).map((term): Finding => {
    const { name } = term;
    const { code, message, partners } = explain(term, design, diagnosis, limits);
    const fixes: Finding['fixes'] = [
      { title: l10n.t('Leave "{0}" out of the analysis', name), choices: { exclude: [name] } },
    ];
    if (term.df === 1) fixes.push({ title: l10n.t('Make "{0}" the response', name), choices: { response: name } });
    if (couldBeFactor(name, design)) {
      fixes.push({ title: l10n.t('Treat "{0}" as a factor', name), choices: { categorical: [name] } });
    }
    const related = located([...new Set(partners)].filter((partner) => partner !== name).slice(0, MOST_PARTNERS));
    return { code, id: `${code}:${name}`, message, span: located([name])[0].span, column: name, related, fixes };
  });
  return worstFew(findings, ignored, 'more-findings:columns', (rest) =>
    l10n.t('{0} more columns are collinear. The report lists them all.', rest),
  );
}
