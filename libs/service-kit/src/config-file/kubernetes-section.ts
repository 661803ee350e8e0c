import { z } from 'zod';
import { onOff } from '../settings/value-kinds.js';
import { oneOrMany, text } from './text-fields.js';

const MAX_NAMESPACES = 100;

const namespaces = oneOrMany(
  text.refine(
    (name) => /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/.test(name),
    'must be the name of a namespace: lower-case letters, digits and -',
  ),
).refine(
  (names) => names.length > 0 && names.length <= MAX_NAMESPACES,
  `must name 1 to ${MAX_NAMESPACES} namespaces, or be left out`,
);

export const kubernetesSection = {
  kubernetes: z
    .strictObject({
      namespaces,
      labelSelector: text,
      kubeconfig: text,
      context: text,
      labels: oneOrMany(text),
      logs: onOff,
    })
    .partial()
    .optional(),
};

export const kubernetesProjectFields = { namespaces };
