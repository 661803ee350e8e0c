export const commanderSection = {};

export const commanderProjectFields = {};
