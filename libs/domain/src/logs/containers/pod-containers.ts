import { containersOf, statusesOf, type Pod } from '../../kubernetes/index.js';
import { originOfPod, projectOf, type RoutingRules } from '../ingest/routing.js';

/** A container that has a log. */
export interface PodContainer {
  /** `namespace/pod/container`. A StatefulSet's next pod goes on under the same id. */
  id: string;
  names: { namespace: string; pod: string; container: string };
  /** Before the project's `namespaces` is applied, which can change at any time. */
  project: string;
  /** What each line is stored with, under the names that Fluent Bit uses. */
  kubernetes: Record<string, unknown>;
  isRunning: boolean;
  /** It has ended, and will not be started again. */
  isDone: boolean;
  /** Changes whenever it starts or ends. */
  run: string;
}

export function podContainers(object: Pod, routing: RoutingRules): PodContainer[] {
  const { namespace = '', name: pod = '', uid, labels, annotations } = object.metadata ?? {};
  const hasEnded = object.status?.phase === 'Succeeded' || object.status?.phase === 'Failed';
  return statusesOf(object).flatMap(({ name: container, restartCount, state, lastState }) => {
    if (!state?.running && !state?.terminated && !lastState?.terminated) return [];
    const names = { namespace, pod, container };
    const container_image = containersOf(object).find(({ name }) => name === container)?.image;
    return {
      id: `${namespace}/${pod}/${container}`,
      names,
      project: projectOf([originOfPod([annotations, labels], names)], routing),
      kubernetes: {
        namespace_name: namespace,
        pod_name: pod,
        container_name: container,
        container_image,
        labels,
      },
      isRunning: state?.running !== undefined,
      isDone: hasEnded || state?.terminated?.exitCode === 0,
      run: `${uid} ${restartCount} ${Object.keys(state ?? {}).join()}`,
    };
  });
}
