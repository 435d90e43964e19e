import * as l10n from '@vscode/l10n';
import { inView, ruleName } from '../../charts/path';
import { brief, count, fixed2, measure, ratio, rSquared } from '../../report/format';
import { type Fit, interceptName, type Path, type PathOptions, type PenaltyMethod } from '../../stats/types';
import { PathChart, PathErrorChart } from '../charts/path-chart';
import { FoldsField } from '../selection/cross-validation';
import type { Analysis } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { setView, view } from '../state/view';
import { Answered } from '../ui/answered';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { NumberField, Select, Slider } from '../ui/fields';
import { Figures, Sentences } from '../ui/notice';
import { Coefficients, ModelSwitches } from './coefficients';
import { BinaryCaution, NeedsResponse } from './response';

const RULES = ['gcv', 'cv-min', 'cv-1se'] as const;

/** A λ means something else on another path, so it goes back to the chosen one. */
const setPath = (change: Partial<PathOptions>) =>
  setView({ path: { ...view.value.path, ...change }, lambda: undefined });
const setLambda = (lambda: number | undefined) => setView({ lambda });
const crossValidated = ({ choose = 'gcv' }: PathOptions) => choose !== 'gcv';

const PathFields = (options: PathOptions) => (
  <div class="fields">
    <Select<PenaltyMethod>
      label={l10n.t('Penalty')}
      value={options.method}
      options={[
        ['ridge', l10n.t('Ridge')],
        ['lasso', l10n.t('Lasso')],
        ['elastic-net', l10n.t('Elastic net')],
      ]}
      onChange={(method) => setPath({ method })}
    />
    {options.method === 'elastic-net' && (
      <NumberField
        label={l10n.t('Lasso share α')}
        min={0.01}
        max={1}
        value={options.alpha ?? 0.5}
        onChange={(alpha) => setPath({ alpha })}
      />
    )}
    <Select
      label={l10n.t('Choose λ by')}
      value={options.choose ?? 'gcv'}
      options={RULES.map((rule) => [rule, ruleName(rule)])}
      onChange={(choose) => setPath({ choose })}
    />
    {crossValidated(options) && <FoldsField />}
    <ModelSwitches options={options} onChange={setPath} />
  </div>
);

function LambdaField({ path, lambda }: { path: Path; lambda?: number }) {
  const value = lambda ?? path.best.lambda;
  return (
    <div class="fields lambda">
      <NumberField
        label={l10n.t('Penalty λ')}
        min={0}
        value={lambda ?? Number(value.toPrecision(4))}
        onChange={setLambda}
      >
        <Slider
          label={l10n.t('Penalty λ')}
          value={value}
          stops={inView(path)
            .lambdas.map((stop) => Number(stop.toPrecision(4)))
            .reverse()}
          text={brief(value)}
          onChange={setLambda}
        />
      </NumberField>
      <Button disabled={lambda === undefined} onClick={() => setLambda(undefined)}>
        {l10n.t('Reset')}
      </Button>
    </div>
  );
}

function AtLambda({ fit }: { fit: Fit }) {
  const slopes = fit.coefficients.filter(({ name }) => name !== interceptName);
  const { glmnet, glmnetAlpha, sklearn, mass = null } = fit.lambdaIn ?? {};
  return (
    <>
      <Figures
        items={[
          { label: 'R²', value: rSquared(fit.r2) },
          { label: l10n.t('Degrees of freedom'), value: fixed2(fit.df) },
          fit.method === 'ridge'
            ? { label: l10n.t('Largest ridge VIF'), value: ratio(Math.max(...slopes.map((row) => row.ridgeVif ?? 0))) }
            : { label: l10n.t('Not zero'), value: count(slopes.filter((row) => row.estimate !== 0).length) },
          { label: l10n.t('GCV'), value: measure(fit.gcv) },
        ]}
      />
      <Sentences
        of={[
          mass === null
            ? l10n.t('The same λ is {0} in glmnet and {1} in scikit-learn.', measure(glmnet), measure(sklearn))
            : l10n.t(
                'The same λ is {0} in glmnet, {1} in scikit-learn and {2} in MASS.',
                measure(glmnet),
                measure(sklearn),
                measure(mass),
              ),
          glmnetAlpha !== undefined &&
            fit.method === 'elastic-net' &&
            l10n.t('In glmnet, set alpha to {0}.', measure(glmnetAlpha)),
        ]}
      />
    </>
  );
}

function Paths({ response }: Analysis) {
  const { path: options, lambda, folds } = view.value;
  const path = useAnswer('path', crossValidated(options) ? { ...options, folds } : options);
  const { choose, ...model } = options;
  const fit = useAnswer(
    'fit',
    path.value && !path.stale ? { ...model, lambda: lambda ?? path.value.best.lambda } : undefined,
  );
  return (
    <div class="columns">
      <div>
        <Card id="path" title={l10n.t('Shrink the coefficients instead of selecting')}>
          <PathFields {...options} />
          <Answered result={path} height={380}>
            {(value) => (
              <PathChart path={value} lambda={lambda} onDrag={setLambda}>
                <LambdaField path={value} lambda={lambda} />
              </PathChart>
            )}
          </Answered>
          {!path.error && (
            <Answered result={fit} height={72}>
              {(value) => <AtLambda fit={value} />}
            </Answered>
          )}
          <BinaryCaution response={response} />
        </Card>
        {!path.error && (
          <Card id="path-error" title={l10n.t('Prediction error')}>
            <Answered result={path} height={218}>
              {(value) => <PathErrorChart path={value} lambda={lambda} onDrag={setLambda} />}
            </Answered>
          </Card>
        )}
      </div>
      {!path.error && !fit.error && (
        <Card id="at-lambda" title={l10n.t('Coefficients at this λ')}>
          <Answered result={fit}>{(value) => <Coefficients fit={value} />}</Answered>
        </Card>
      )}
    </div>
  );
}

export const PathsTab = (analysis: Analysis) => (analysis.response ? <Paths {...analysis} /> : <NeedsResponse />);
