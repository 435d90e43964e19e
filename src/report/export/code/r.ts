import * as l10n from '@vscode/l10n';
import type { Recipe } from './recipe';
import type { Variable } from './variables';
import { ILL_CONDITIONED, isTidy, quoted, remarks, script, showsVifs, wrapped } from './writing';

const RESERVED = /^(if|else|repeat|while|function|for|next|break|in|TRUE|FALSE|NULL|Inf|NaN|NA|NA_\w+_)$/;
/** Names that mean something else in a formula or a model frame, even in backticks, or that R cannot print back. */
const UNUSABLE = /^(\.|\.\.\.|\.\.\d+|\((weights|offset|Intercept)\)|.{100,})$|(?! )[\p{C}\p{Z}`\\]/su;

const vector = (texts: string[]) => `c(${wrapped(texts.map(quoted))})`;

/** Returns a function from a column's name to its symbol: the same name wherever R allows it. */
function symbolsOf({ variables, indicators }: Recipe) {
  const names = [...variables, ...indicators].map(({ name }) => name);
  const taken = new Set(names);
  function usable(name: string) {
    if (!UNUSABLE.test(name)) return name;
    let alias = `X${name.slice(0, 60).replace(/[^\p{L}\p{N}]/gu, '.')}`;
    while (taken.has(alias)) alias += '_';
    taken.add(alias);
    return alias;
  }
  const symbol = (name: string) => (/^[a-z][\w.]*$/i.test(name) && !RESERVED.test(name) ? name : `\`${name}\``);
  const symbols = new Map(names.map((name) => [name, symbol(usable(name))]));
  return (name: string) => symbols.get(name) as string;
}

/** The script is in UTF-8, so R counts two characters in "é" just where its locale would garble the file's text. */
const utf8Locale = () => [
  'for (locale in c("C.UTF-8", "en_US.UTF-8", ".UTF-8"))',
  '  if (nchar("é") > 1) suppressWarnings(Sys.setlocale("LC_CTYPE", locale))',
  `if (nchar("é") > 1) stop(${quoted(l10n.t('This file needs a UTF-8 locale, and R found none.'))})`,
];

function reading(recipe: Recipe) {
  const { path, delimiter, skipped, width, hasStrayQuotes } = recipe;
  const encoding = quoted(recipe.encoding === 'UTF-8' && skipped.length === 0 ? 'UTF-8-BOM' : recipe.encoding);
  const read = (source: string) => [
    `cells <- read.csv(${source},`,
    `    sep = ${quoted(delimiter === ' ' ? '' : delimiter)}, header = FALSE, col.names = 1:${width}, colClasses = "character", na.strings = NULL)`,
  ];
  if (isTidy(recipe) && !hasStrayQuotes) {
    return read(`${quoted(path)}, fileEncoding = ${encoding}, skip = ${skipped.length}`);
  }
  const runs = skipped.map(([first, last]) => (first === last ? `${first}` : `${first}:${last}`));
  const quotedCell = `(?<![^\\n\\x${delimiter.charCodeAt(0).toString(16).padStart(2, '0')}]) *"(?:[^"]|"")*+"`;
  return [
    `input <- file(${quoted(path)}, encoding = ${encoding})`,
    `lines <- readLines(input, warn = FALSE${recipe.hasNul ? ', skipNul = TRUE' : ''})`,
    'close(input)',
    ...(runs.length > 0 ? [remarks(recipe).skipped, `lines <- lines[-c(${wrapped(runs)})]`] : []),
    hasStrayQuotes && `# ${l10n.t('A quote inside a cell is an ordinary character.')}`,
    hasStrayQuotes &&
      `lines <- gsub(r'{${quotedCell}(*SKIP)(*FAIL)|"}', '""""', paste(lines, collapse = "\\n"), perl = TRUE)`,
    ...read('text = lines'),
  ];
}

function helpers({ variables }: Recipe) {
  const has = (test: (variable: Variable) => unknown) => variables.some(test);
  return [
    'column <- function(field) trimws(cells[[field]])',
    has(({ corrections }) => corrections.size) &&
      'recode <- function(x, from, to) ifelse(x %in% from, to[match(x, from)], x)',
    `number <- function(x, mark = "."${has(({ decorated }) => decorated) ? ', decorated = FALSE' : ''}) {`,
    has(({ decorated }) => decorated) &&
      '  if (decorated) x <- paste0(ifelse(grepl("[-(]", x), "-", ""), gsub(paste0("[^0-9", mark, "]"), "", x, perl = TRUE))',
    '  suppressWarnings(as.numeric(chartr(mark, ".", x)))',
    '}',
  ];
}

function expression({ name, field, mark, decorated, levels, corrections }: Variable, { response }: Recipe) {
  const column = `column(${field + 1})`;
  const text =
    corrections.size > 0
      ? `recode(${column}, ${vector([...corrections.keys()])}, ${vector([...corrections.values()])})`
      : column;
  if (mark) return `number(${text}${mark === ',' ? ', ","' : ''}${decorated ? ', decorated = TRUE' : ''})`;
  const factor = `factor(${text}, levels = ${vector(levels ?? [])})`;
  return name === response ? `as.numeric(${factor}) - 1` : factor;
}

/** Base R, from version 4.0. */
export function rScript(recipe: Recipe): string {
  const { variables, indicators, response, rows, score } = recipe;
  const symbol = symbolsOf(recipe);
  const remark = remarks(recipe);
  const terms = wrapped(score.selected.map(symbol), ' +') || '1';
  const tolerance = score.conditionNumber >= ILL_CONDITIONED && score.maxVif < Infinity ? ', tol = 1e-14' : '';
  return script(
    [
      `# ${l10n.t('Written by Collinearity Lens. It needs R 4.0 or later, and no packages.')}`,
      ...(recipe.isAscii ? [] : utf8Locale()),
    ],
    reading(recipe),
    helpers(recipe),
    [
      'data <- list2DF(list(',
      variables.map((variable) => `  ${symbol(variable.name)} = ${expression(variable, recipe)}`).join(',\n'),
      '))',
      ...indicators.map(
        ({ name, of, level }) => `data$${symbol(name)} <- as.numeric(data$${symbol(of)} == ${quoted(level)})`,
      ),
      remark.rows,
      'data <- na.omit(data)',
      `if (nrow(data) != ${rows}) stop(${remark.changed})`,
    ],
    response !== undefined && [
      remark.fit,
      remark.singular,
      `model <- lm(${symbol(response)} ~ ${terms}, data = data${tolerance})`,
      'print(summary(model))',
    ],
    showsVifs(recipe) && [
      remark.vifs,
      response === undefined ? `predictors <- model.frame(~ ${terms}, data)` : 'predictors <- model.frame(model)[-1]',
      'bases <- lapply(predictors, function(x) qr.Q(qr(scale(model.matrix(~x)[, -1]))))',
      'correlations <- crossprod(do.call(cbind, unname(bases)))',
      'inverse <- solve(correlations)',
      'blocks <- split(seq_len(ncol(inverse)), rep(seq_along(bases), sapply(bases, ncol)))',
      'vif <- sapply(blocks, function(k) det(inverse[k, k, drop = FALSE])^(1 / length(k)))',
      'condition <- kappa(correlations, exact = TRUE)',
      'print(setNames(vif, names(bases)))',
      'print(condition)',
    ],
  );
}
