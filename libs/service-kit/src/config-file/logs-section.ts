export const logsSection = {};

export const logsProjectFields = {};
