import * as l10n from '@vscode/l10n';
import { interceptName } from '../../../stats/types';
import type { Recipe } from './recipe';
import type { Variable } from './variables';
import { isTidy, quoted, remarks, script, showsVifs, wrapped } from './writing';

const list = (texts: string[]) => `[${wrapped(texts.map(quoted))}]`;

function reading(recipe: Recipe) {
  const { path, delimiter, skipped, width } = recipe;
  const encoding = quoted(recipe.encoding === 'UTF-8' && skipped.length === 0 ? 'UTF-8-SIG' : recipe.encoding);
  const read = (source: string) => [
    `cells = pd.read_csv(${source},`,
    `    sep=${quoted(delimiter === ' ' ? '\\s+' : delimiter)}, header=None, names=range(${width}), dtype=str, na_filter=False, skipinitialspace=True)`,
  ];
  if (isTidy(recipe)) {
    return read(`${quoted(path)}, encoding=${encoding}, encoding_errors="replace", skiprows=${skipped.length}`);
  }
  const runs = skipped.map(([first, last]) => (first === last ? `${first}` : `*range(${first}, ${last + 1})`));
  return [
    remarks(recipe).skipped,
    `skipped = {${wrapped(runs)}}`,
    `with open(${quoted(path)}, encoding=${encoding}, errors="replace") as file:`,
    '    text = "".join(line for at, line in enumerate(file, 1) if at not in skipped)',
    ...read(`io.StringIO(text${recipe.hasNul ? '.replace("\\0", "")' : ''})`),
  ];
}

const numberHelper = (decorated: boolean) => [
  `def number(x, mark="."${decorated ? ', decorated=False' : ''}):`,
  '    def read(cell):',
  decorated && '        if decorated:',
  decorated && '            cell = ("-" if re.search("[-(]", cell) else "") + re.sub(f"[^0-9{mark}]", "", cell)',
  '        try:',
  '            return float(cell.replace(mark, "."))',
  '        except ValueError:',
  '            return np.nan',
  '    return x.map(read)',
];

function expression({ name, field, mark, decorated, levels, corrections }: Variable, { response }: Recipe) {
  const pairs = [...corrections].map((pair) => pair.map(quoted).join(': '));
  const text = `column(${field})${pairs.length > 0 ? `.replace({${wrapped(pairs)}})` : ''}`;
  if (mark) return `number(${text}${mark === ',' ? ', ","' : ''}${decorated ? ', decorated=True' : ''})`;
  if (name === response)
    return `${text}.map({${levels?.map((level, code) => `${quoted(level)}: ${code}`).join(', ')}})`;
  return `${text}.astype("category").cat.set_categories(${list(levels ?? [])})`;
}

/** pandas and statsmodels. There is no formula, since a formula runs the names in it as code. */
export function pythonScript(recipe: Recipe): string {
  const { variables, indicators, response, rows, score } = recipe;
  const remark = remarks(recipe);
  const decorated = variables.some((variable) => variable.decorated);
  const needs = l10n.t('Written by Collinearity Lens. It needs pandas 1.3 or later, and statsmodels.');
  return script(
    [
      `# ${needs}`,
      !isTidy(recipe) && 'import io',
      decorated && 'import re',
      'import numpy as np',
      'import pandas as pd',
      response !== undefined && 'import statsmodels.api as sm',
    ],
    reading(recipe),
    ['def column(field):', '    return cells[field].fillna("").str.strip(" \\t\\r\\n")'],
    numberHelper(decorated),
    [
      'data = pd.DataFrame({',
      ...variables.map((variable) => `    ${quoted(variable.name)}: ${expression(variable, recipe)},`),
      '})',
      ...indicators.map(
        ({ name, of, level }) => `data[${quoted(name)}] = (data[${quoted(of)}] == ${quoted(level)}) * 1.0`,
      ),
      remark.rows,
      'data = data.dropna()',
      `assert len(data) == ${rows}, ${remark.changed}`,
    ],
    [
      `predictors = ${list(score.selected)}`,
      'coded = [pd.get_dummies(data[[name]], prefix_sep="=", drop_first=True, dtype=float) for name in predictors]',
    ],
    response !== undefined && [
      remark.fit,
      remark.singular,
      `x = pd.concat([pd.Series(1.0, data.index, name=${quoted(interceptName)}), *coded], axis=1)`,
      `model = sm.OLS(data[${quoted(response)}], x).fit(${score.maxVif < Infinity ? 'method="qr"' : ''})`,
      'print(model.summary())',
    ],
    showsVifs(recipe) && [
      remark.vifs,
      'bases = [np.linalg.qr((term - term.mean()).to_numpy())[0] for term in coded]',
      'basis = np.hstack(bases)',
      'correlations = basis.T @ basis',
      'inverse = np.linalg.inv(correlations)',
      'blocks = np.split(np.arange(len(inverse)), np.cumsum([term.shape[1] for term in bases])[:-1])',
      'vif = pd.Series([np.linalg.det(inverse[np.ix_(k, k)]) ** (1 / len(k)) for k in blocks], predictors)',
      'condition = np.linalg.cond(correlations)',
      'print(vif.to_string())',
      'print(condition)',
    ],
  );
}
