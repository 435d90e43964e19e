import * as vscode from 'vscode';
import type { Finding } from '../../report/questions';
import { rangeOf } from '../documents';
import { severityFor } from '../settings';
import type { Checks } from './checks';
import { explanationLink } from './explain';

export function registerSquiggles(checks: Checks): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('collinearity');
  const listener = checks.onDidChange((uri) => {
    const findings = checks.get(uri)?.outcome?.findings;
    if (!findings?.length) return collection.delete(uri);
    const severity = severityFor(uri);
    collection.set(
      uri,
      findings.map((finding) => diagnosticOf(finding, uri, severity)),
    );
  });
  return vscode.Disposable.from(listener, collection);
}

export function diagnosticOf(finding: Finding, uri: vscode.Uri, severity = severityFor(uri)): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(rangeOf(finding.span), finding.message, severity);
  diagnostic.source = 'Collinearity';
  diagnostic.code = { value: finding.code, target: explanationLink(finding.code) };
  diagnostic.relatedInformation = finding.related.map(
    ({ name, span }) =>
      new vscode.DiagnosticRelatedInformation(
        new vscode.Location(uri, rangeOf(span)),
        vscode.l10n.t('Partner: {0}', name),
      ),
  );
  return diagnostic;
}
