/** The list that every project appends its heartbeats to. */
export const HEARTBEAT_LIST_KEY = '项目心跳';

/** A producer's own key is its project name followed by one of these. */
export const LOG_LIST_SUFFIX = '_项目控制台';
export const LEGACY_HEARTBEAT_SUFFIX = '_项目心跳';
export const LEGACY_COMMAND_SUFFIX = '_控制';

export function logListKey(projectName: string): string {
  return projectName + LOG_LIST_SUFFIX;
}

export const MAX_PROJECT_NAME_LENGTH = 200;
