import { planAggregate, Refusal } from '@bls/domain';
import { LOG_LEVELS } from '@bls/protocol';
import { z } from 'zod';
import { choice, duration } from '../settings/value-kinds.js';
import { oneOrMany, text } from './text-fields.js';
import { checkStoredQuery } from './stored-query.js';

const namedSearch = z
  .strictObject({
    name: text,
    description: text.optional(),
    query: text.default(''),
    project: oneOrMany(text).default([]),
    level: oneOrMany(choice(LOG_LEVELS)).default([]),
    since: duration.optional(),
    by: oneOrMany(text).default([]),
    stat: oneOrMany(text).default([]),
    columns: oneOrMany(text).default([]),
  })
  .superRefine((search, context) => {
    try {
      checkStoredQuery(search.query);
      planAggregate(search);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.addIssue({ code: 'custom', path: [error.details.field ?? 'query'], message: error.message });
    }
  });

export const searchesSection = {
  searches: z
    .array(namedSearch)
    .superRefine((searches, context) => {
      const at = searches.findIndex(
        ({ name }, index) => searches.findIndex((other) => other.name === name) < index,
      );
      if (at >= 0)
        context.addIssue({ code: 'custom', path: [at, 'name'], message: 'is the name of an earlier search' });
    })
    .default([]),
};
