import * as vscode from 'vscode';
import type { Answer } from '../../report/questions';
import { roughly, shortened } from '../../report/wording';
import { rangeOf, tableSelector } from '../documents';
import { signalOf } from '../messages';
import { inMarkdown } from '../plain-text';
import { limitsFor } from '../settings';
import type { Checks } from './checks';

const MOST_EQUATIONS = 3;

export const registerHover = (checks: Checks) =>
  vscode.languages.registerHoverProvider(tableSelector, {
    async provideHover(document, { line, character }, token) {
      const table = checks.get(document.uri)?.table;
      if (!table) return undefined;
      const { version } = document;
      const at = { ...limitsFor(document.uri), line, character };
      // The status bar says why a table cannot be analysed.
      const column = await table.ask('column', at, { signal: signalOf(token) }).catch(() => null);
      if (!column || document.version !== version) return undefined;
      return new vscode.Hover(describe(column), rangeOf(column.span));
    },
  });

function describe({ term, dependencies }: NonNullable<Answer<'column'>>): vscode.MarkdownString {
  const vif =
    term.df > 1
      ? vscode.l10n.t(
          'GVIF {0} with {1} degrees of freedom, like a VIF of {2}',
          roughly(term.vif),
          term.df,
          roughly(term.scaledVif),
        )
      : vscode.l10n.t('VIF {0}', roughly(term.vif));
  const text = new vscode.MarkdownString(`**${inMarkdown(term.name)}** · ${vif}\n\n`);
  const partners = term.partners.map(
    ({ name, correlation }) => `${inMarkdown(name)} (${correlation.toFixed(2).replace('-', '−')})`,
  );
  if (partners.length > 0) text.appendMarkdown(vscode.l10n.t('Strongest correlations: {0}', partners.join(' · ')));
  // Last, as a long hover is cut off, and a squiggle's message above it gives the first equation already.
  for (const { equation } of dependencies.slice(0, MOST_EQUATIONS)) {
    text.appendCodeblock(shortened(equation), 'plaintext');
  }
  return text;
}
