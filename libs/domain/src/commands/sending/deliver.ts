import type { Command, Project } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { commandUrl } from '../addresses/api-name.js';
import { requireSameRequest } from '../catalog/catalog.js';
import type { CommandPorts, Delivery } from '../ports.js';
import { listNames, type Target } from '../state/instances.js';
import { readyPodsOf, requireKnownPods } from '../state/pods.js';
import { secretHeaders, shownRequest } from '../state/outgoing-request.js';
import { withoutSecrets } from './echoed-secrets.js';

/** Makes one request to one target, by the config as it is now. Secrets are read here, and go no further. */
export async function deliver(
  command: Command,
  target: Target,
  replyLimit: number,
  { transport, rulesOf }: Pick<CommandPorts, 'transport' | 'rulesOf'>,
  findProject: () => Promise<Project | null>,
): Promise<Delivery> {
  const { apiBaseUrl } = target;
  const { method, path, headers, body } = shownRequest(command);
  const url = commandUrl(apiBaseUrl, path);
  if (!url)
    return { kind: 'not-sent', outcome: 'address-not-allowed', reason: `${apiBaseUrl} is no HTTP address.` };

  const rules = rulesOf(command.projectName);
  let secrets: Record<string, string>;
  try {
    if (target.podUids && readyPodsOf(target, requireKnownPods(await findProject(), rules)).length === 0) {
      const reason = `${listNames(target.instances)} is no longer Ready at this address, which another pod may now have.`;
      return { kind: 'not-sent', outcome: 'instance-left', reason };
    }
    secrets = secretHeaders(requireSameRequest(command, rules));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: 'not-sent', outcome: 'not-sent', reason: error.message };
  }
  const request = { commandId: command.commandId, method, headers: { ...headers, ...secrets }, body };
  return withoutSecrets(await transport.deliver(url, request, rules, replyLimit), Object.values(secrets));
}
