import { mergeChoices } from '../../table/choices';
import type { Choices } from '../../table/types';
import { documentOf } from '../documents';
import { reopenIn } from '../encodings';
import type { Table } from './table';

/** Replaces a table's choices. An open document is read as the editor decoded it, so a new encoding reopens it. */
export async function choose(table: Table, choices: Choices) {
  const { encoding } = choices;
  const document = documentOf(table.uri);
  if (document && encoding && encoding !== table.choices.value.encoding) await reopenIn(document, encoding);
  await table.choices.set(choices);
}

export const addChoices = (table: Table, added: Choices) => choose(table, mergeChoices(table.choices.value, added));
